toy_games_dep = declare_dependency(
  sources: files('games.c'),
  include_directories: include_directories('../../libsnake/examples'),
  # The games are written as short tables.
  compile_args: '-Wno-missing-field-initializers',
  dependencies: dependency('threads'),
)

suites += {
  'search': {
    'sources': files(
      'test_games.c',
      'test_inspection.c',
      'test_leaves.c',
      'test_memory.c',
      'test_mistakes.c',
      'test_proofs.c',
      'test_running.c',
      'test_selection.c',
    ),
    'dependencies': [
      toy_games_dep,
      declare_dependency(link_args: '-Wl,--wrap=malloc,--wrap=calloc'),
    ],
    'programs': [connect4, nim, game_2048],
  },
}

test(
  'races',
  executable('races', 'races.c', dependencies: [test_dep, toy_games_dep]),
  env: test_env + {'TSAN_OPTIONS': 'ignore_noninstrumented_modules=1:halt_on_error=1'},
  timeout: test_timeout,
)
