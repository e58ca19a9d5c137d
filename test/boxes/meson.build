suites += {
  'boxes': {'sources': files('boards.c', 'player.c', 'policy.c', 'rules.c', 'solver.c', 'text.c')},
}
