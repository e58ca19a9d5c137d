public_include = include_directories('include')
private_include = include_directories('src')

openmp_dep = dependency('openmp', required: get_option('openmp'))
if not openmp_dep.found()
  add_project_arguments('-Wno-unknown-pragmas', language: 'c')
endif
math_dep = cc.find_library('m', required: false)
# xxHash is compiled in from its header, so users of the archive need not link it.
xxhash_dep = dependency('libxxhash', version: '>=0.8.1', include_type: 'system').partial_dependency(
  compile_args: true,
  includes: true,
)
library_deps = [math_dep, openmp_dep, xxhash_dep]

library_sources = []
foreach layer : ['base', 'search', 'snakes', 'boxes']
  subdir('src' / layer)
endforeach

libsnake = static_library(
  'snake',
  library_sources,
  # Neither flag changes a result. Without them a loop with sqrtf or a comparison stays scalar.
  c_args: ['-DSNK_VERSION="@0@"'.format(meson.project_version()), '-fno-math-errno', '-fno-trapping-math'],
  include_directories: [public_include, private_include],
  dependencies: library_deps,
  install: not meson.is_subproject(),
)
libsnake_dep = declare_dependency(
  link_with: libsnake,
  include_directories: public_include,
  dependencies: [math_dep, openmp_dep],
)
meson.override_dependency('libsnake', libsnake_dep)

if not meson.is_subproject()
  install_subdir('include/snake', install_dir: get_option('includedir'))
  import('pkgconfig').generate(
    name: 'libsnake',
    description: 'Parallel Monte Carlo tree search, with players of SNAKGAME and Dots and Boxes',
    libraries: ['-L${libdir}', '-lsnake', math_dep, openmp_dep.found() ? '-fopenmp' : []],
  )
endif
