suites += {'boxes': {'sources': files('boards.c', 'solver.c')}}
