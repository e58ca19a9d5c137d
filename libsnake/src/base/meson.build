library_sources += files('clock.c', 'hash.c', 'status.c')
