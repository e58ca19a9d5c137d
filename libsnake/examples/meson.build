# Small drivers, each one file.
snake_policy = executable('snake_policy', 'snake_policy.c', dependencies: libsnake_dep)
