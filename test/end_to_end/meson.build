wrapped = []
foreach function : ['malloc', 'calloc', 'aligned_alloc', 'posix_memalign', 'realloc', 'free']
  wrapped += '-Wl,--wrap=' + function
endforeach
suites += {
  'allocations': {
    'sources': files('allocations.c', 'games.c'),
    'dependencies': declare_dependency(link_args: wrapped),
  },
}

soak = executable('soak', 'soak.c', 'games.c', dependencies: test_dep)
test('soak', soak, args: ['500', '50'], env: test_env, timeout: test_timeout)

python_suites += {
  'players': {'module': 'end_to_end/test_players.py', 'programs': [snake_player, boxes_player]},
}
