project(
  'libsnake',
  'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>=1.0.1',
  default_options: ['c_std=c11', 'buildtype=release', 'warning_level=3'],
)

cc = meson.get_compiler('c')

# On top of -Wall -Wextra -Wpedantic. CI makes them errors with --werror.
strict_warnings = cc.get_supported_arguments(
  '-Wconversion',
  '-Wno-sign-conversion',
  '-Wformat=2',
  '-Wimplicit-fallthrough',
  '-Wmissing-prototypes',
  '-Wold-style-definition',
  '-Wpointer-arith',
  '-Wshadow',
  '-Wstrict-prototypes',
  '-Wundef',
  '-Wvla',
)
add_project_arguments('-D_GNU_SOURCE', strict_warnings, language: 'c')

# As a subproject, only the library is built unless the parent asks for more.
programs_option = get_option('programs').disable_auto_if(meson.is_subproject())
bench_option = get_option('bench').disable_auto_if(not programs_option.allowed())
tests_option = get_option('tests').disable_auto_if(not programs_option.allowed())

subdir('libsnake')
if programs_option.allowed()
  subdir('libsnake/examples')
  subdir('libsnake/tools')
  subdir('player')
endif
if bench_option.allowed()
  subdir('bench')
endif
if tests_option.allowed()
  subdir('test')
endif
