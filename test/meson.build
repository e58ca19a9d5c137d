criterion_dep = dependency('criterion', required: tests_option, include_type: 'system')
if not criterion_dep.found()
  subdir_done()
endif

fs = import('fs')

# What every suite gets: the library with its private headers, and where the built programs
# (BUILD_DIR "/player/snake-player") and the checkout are.
test_dep = declare_dependency(
  dependencies: [libsnake_dep, xxhash_dep],
  include_directories: [private_include, include_directories('.')],
  compile_args: [
    '-DBUILD_DIR="@0@"'.format(meson.project_build_root()),
    '-DSOURCE_DIR="@0@"'.format(meson.project_source_root()),
  ],
)
# Criterion's macros do not pass the strictest warnings.
criterion_args = ['-Wno-conversion', '-Wno-pedantic', '-Wno-format-nonliteral', '-Wno-vla']
# Without these a leak or undefined behaviour under Criterion still exits 0. Clang 14's leak check
# crashes now and then on the thread-local storage of OpenMP's runtime, unless told to skip it.
test_env = {
  # A thread that spins at a barrier holds up the others on a busy machine.
  'OMP_WAIT_POLICY': 'passive',
  'ASAN_OPTIONS': 'abort_on_error=1:intercept_tls_get_addr=0',
  'UBSAN_OPTIONS': 'halt_on_error=1:abort_on_error=1:print_stacktrace=1',
}
test_timeout = 600

# Each folder adds its Criterion suites:
#   suites += {'NAME': {'sources': files(...), 'dependencies': [...], 'programs': [...]}}
# `programs` are the targets that the suite runs. Only `sources` is required.
suites = {}
# And its Python suites, which name a `module` in place of `sources`, and may name a Meson `suite`.
python_suites = {}
foreach folder : ['base', 'search', 'snakes', 'boxes', 'bench', 'contest', 'end_to_end', 'fuzz']
  subdir(folder)
endforeach

foreach name, suite : suites
  test(
    name,
    executable(
      'test-' + name,
      suite['sources'],
      c_args: criterion_args,
      dependencies: [test_dep, criterion_dep, suite.get('dependencies', [])],
    ),
    depends: suite.get('programs', []),
    env: test_env,
    timeout: test_timeout,
  )
endforeach

foreach name, suite : python_suites
  module = meson.current_source_dir() / suite['module']
  test(
    name,
    python,
    args: ['-B', '-m', 'unittest', fs.stem(module)],
    workdir: fs.parent(module),
    depends: suite.get('programs', []),
    env: test_env + {
      'BUILD_DIR': meson.project_build_root(),
      'SANITIZED': get_option('b_sanitize') == 'none' ? '' : 'yes',
      'PYTHONPATH': ':'.join(
        meson.current_source_dir() / 'end_to_end',
        meson.project_source_root() / 'player/contest',
      ),
    },
    suite: suite.get('suite', []),
    timeout: test_timeout,
  )
endforeach
