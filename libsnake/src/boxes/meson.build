library_sources += files('rules.c', 'symmetry.c', 'text.c')
