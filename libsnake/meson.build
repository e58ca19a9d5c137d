public_include = include_directories('include')
private_include = include_directories('src')
openmp_dep = dependency('openmp', required: false)
library_deps = [cc.find_library('m', required: false), openmp_dep, dependency('libxxhash')]

library_sources = []
subdir('src/base')

libsnake = static_library(
  'snake',
  library_sources,
  c_args: '-DSNK_VERSION="@0@"'.format(meson.project_version()),
  include_directories: [public_include, private_include],
  dependencies: library_deps,
)
libsnake_dep = declare_dependency(
  link_with: libsnake,
  include_directories: public_include,
  dependencies: library_deps,
)

subdir('examples')
