wrapped = []
foreach function : ['malloc', 'calloc', 'aligned_alloc', 'posix_memalign', 'realloc', 'free']
  wrapped += '-Wl,--wrap=' + function
endforeach
suites += {
  'allocations': {
    'sources': files('allocations.c'),
    'dependencies': declare_dependency(link_args: wrapped),
  },
}

python_suites += {
  'players': {'module': 'end_to_end/test_players.py', 'programs': [snake_player, boxes_player]},
}
