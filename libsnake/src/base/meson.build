library_sources += files('clock.c', 'hash.c', 'options.c', 'params.c', 'reader.c', 'status.c')
