# Small drivers, each one file.
snake_policy = executable('snake_policy', 'snake_policy.c', dependencies: libsnake_dep)
connect4 = executable('connect4', 'connect4.c', dependencies: libsnake_dep)
nim = executable('nim', 'nim.c', dependencies: libsnake_dep)
game_2048 = executable('2048', '2048.c', dependencies: libsnake_dep)
snake_trial = executable('snake_trial', 'snake_trial.c', dependencies: libsnake_dep)
