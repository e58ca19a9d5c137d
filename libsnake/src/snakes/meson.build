library_sources += files(
  'baseline.c',
  'board.c',
  'judge.c',
  'moves.c',
  'player.c',
  'policies.c',
  'program.c',
  'protocol.c',
  'regions.c',
  'text.c',
  'timer.c',
  'tuning.c',
)
