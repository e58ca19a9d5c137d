# The library alone: xxHash's command-line tool is under the GPL.
project('xxhash', 'c', version: '0.8.3', license: 'BSD-2-Clause')

xxhash_dep = declare_dependency(
  link_with: static_library('xxhash', 'xxhash.c', build_by_default: false),
  include_directories: include_directories('.'),
)
