suites += {
  'boxes': {'sources': files('boards.c', 'player.c', 'policy.c', 'rules.c', 'solver.c', 'text.c')},
}

test(
  'races',
  executable('races', 'races.c', dependencies: test_dep),
  suite: 'boxes',
  env: test_env + {'TSAN_OPTIONS': 'ignore_noninstrumented_modules=1:halt_on_error=1'},
  timeout: test_timeout,
)
