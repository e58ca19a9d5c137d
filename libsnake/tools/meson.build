# Writes src/boxes/weights.c. It reaches into the library, so it is not installed.
executable(
  'train-boxes',
  'train_boxes.c',
  include_directories: private_include,
  dependencies: [libsnake_dep, xxhash_dep],
)
