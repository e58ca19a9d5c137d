python_suites += {'generator': {'module': 'contest/test_generator.py', 'suite': 'compiles'}}
foreach game, file : contest_files
  python_suites += {
    game + '-file': {
      'module': 'contest/test_@0@_file.py'.format(game),
      'programs': file,
      'suite': 'compiles',
    },
  }
endforeach

# The tests compile these by themselves; the targets let the linter see them.
foreach name : ['expressions', 'statements', 'structs', 'fixed_snakes', 'fixed_boxes']
  static_library(name, 'programs' / name + '.c', dependencies: libsnake_dep, build_by_default: false)
endforeach
