jansson_dep = dependency('jansson', version: '>=2.14', required: bench_option,
                         include_type: 'system')
png_dep = dependency('libpng', required: bench_option, include_type: 'system')
if not jansson_dep.found() or not png_dep.found()
  subdir_done()
endif
mpi_dep = dependency('mpi', language: 'c', required: get_option('mpi'), include_type: 'system')

assets = custom_target(
  input: files(
    'page/page.html',
    'page/page.css',
    'page/page.js',
    'page/chart.js',
    'page/snakes_game.js',
    'page/snakes.js',
    'page/boxes.js',
  ),
  output: 'assets.c',
  command: [find_program('page/embed.py'), '@OUTPUT@', '@INPUT@'],
)

# All but main, so that tests and fuzzers can call the parsers.
bench_deps = [libsnake_dep, jansson_dep, png_dep, mpi_dep]
bench_library = static_library(
  'bench',
  assets,
  files(
    'arguments.c',
    'boxes/boxes.c',
    'boxes/challenge.c',
    'boxes/record.c',
    'boxes/speed.c',
    mpi_dep.found() ? 'cluster_mpi.c' : 'cluster_alone.c',
    'compare.c',
    'experiment.c',
    'game.c',
    'output.c',
    'play.c',
    'player.c',
    'pool.c',
    'process.c',
    'progress.c',
    'referee.c',
    'replay.c',
    'report.c',
    'results.c',
    'seeds.c',
    'settings.c',
    'snakes/judge.c',
    'snakes/picture.c',
    'snakes/record.c',
    'snakes/snakes.c',
    'snakes/speed.c',
    'snakes/table.c',
    'speed.c',
    'spsa.c',
    'statistics.c',
    'support.c',
    'tunables.c',
    'tune.c',
    'tuner.c',
    'worker.c',
  ),
  include_directories: include_directories('../libsnake/examples'),
  dependencies: bench_deps,
)
bench_dep = declare_dependency(
  link_with: bench_library,
  include_directories: include_directories('.'),
  dependencies: bench_deps,
)
snake_bench = executable('snake-bench', 'main.c', dependencies: bench_dep, install: true)
