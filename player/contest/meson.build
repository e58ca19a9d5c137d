python = find_program('python3')
generator = files('snake_contest.py')
generator_modules = files(
  'packer/__init__.py',
  'packer/contest.py',
  'packer/emit.py',
  'packer/emit_program.py',
  'packer/fold.py',
  'packer/inline.py',
  'packer/literals.py',
  'packer/macros.py',
  'packer/names.py',
  'packer/parse.py',
  'packer/parse_expressions.py',
  'packer/parse_types.py',
  'packer/pipeline.py',
  'packer/preprocess.py',
  'packer/shrink.py',
  'packer/survey.py',
  'packer/syntax.py',
  'packer/tidy.py',
  'packer/tokens.py',
  'packer/typed.py',
)

contest_files = {}
foreach game : ['snake', 'boxes']
  packed = custom_target(
    input: '..' / game + '_player.c',
    output: game + '.c',
    command: [python, '-B', generator, '--cc', ' '.join(cc.cmd_array()), '-o', '@OUTPUT@', '@INPUT@'],
    depends: libsnake,
    depend_files: generator_modules,
    build_by_default: true,
  )
  contest_files += {game: packed}
endforeach

# The generator compiles this by itself; the target lets the linter see it.
executable('read_params', 'read_params.c', dependencies: libsnake_dep, build_by_default: false)

# The generator finds the library's sources beside itself, so it is installed in the same layout.
shared_root = get_option('datadir') / 'libsnake'
install_subdir('.', install_dir: shared_root / 'player/contest', strip_directory: true,
               exclude_files: 'meson.build', exclude_directories: 'packer/__pycache__')
foreach folder : ['include', 'src']
  install_subdir('../../libsnake' / folder, install_dir: shared_root / 'libsnake')
endforeach
install_symlink(
  'snake-contest',
  install_dir: get_option('bindir'),
  pointing_to: get_option('prefix') / shared_root / 'player/contest/snake_contest.py',
)
