# With -Dfuzzers=true each is a libFuzzer program, and a test replays its corpus.
fuzzers = {'boxes': [], 'options': [], 'params': [], 'snakes': []}
if is_variable('bench_dep')
  fuzzers += {'lists': bench_dep, 'results': bench_dep}
endif

foreach name, dependencies : fuzzers
  fuzzer = executable(
    'fuzz-' + name,
    name + '.c',
    link_args: '-fsanitize=fuzzer',
    dependencies: [test_dep, dependencies],
    build_by_default: get_option('fuzzers'),
  )
  if get_option('fuzzers')
    corpus = meson.current_source_dir() / 'corpus' / name
    test('fuzz-' + name, fuzzer, args: ['-runs=0', corpus], env: test_env, timeout: test_timeout)
  endif
endforeach
