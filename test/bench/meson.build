if not is_variable('snake_bench')
  subdir_done()
endif

suites += {
  'bench': {
    'sources': files('parsers.c', 'records.c', 'statistics.c'),
    'dependencies': bench_dep,
  },
}
foreach name : ['play', 'referee', 'compare', 'tune', 'replay']
  python_suites += {
    'bench-' + name: {
      'module': 'bench/test_@0@.py'.format(name),
      'programs': [snake_bench, snake_player, boxes_player],
    },
  }
endforeach
