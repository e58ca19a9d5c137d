if not is_variable('snake_bench')
  subdir_done()
endif

suites += {
  'bench': {
    'sources': files('parsers.c', 'records.c', 'statistics.c'),
    'dependencies': bench_dep,
  },
}
# A browser is slow to start, and sanitizers see nothing of the page.
in_browser = get_option('b_sanitize') == 'none' ? ['page'] : []
foreach name : ['play', 'referee', 'compare', 'tune', 'replay'] + in_browser
  python_suites += {
    'bench-' + name: {
      'module': 'bench/test_@0@.py'.format(name),
      'programs': [snake_bench, snake_player, boxes_player],
    },
  }
endforeach
