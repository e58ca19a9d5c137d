suites += {'base': {'sources': files('options.c', 'params.c', 'reader.c')}}
