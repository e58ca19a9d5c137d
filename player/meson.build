# The players and their contest files.
snake_player = executable('snake-player', 'snake_player.c', dependencies: libsnake_dep, install: true)
boxes_player = executable('boxes-player', 'boxes_player.c', dependencies: libsnake_dep, install: true)
subdir('contest')
