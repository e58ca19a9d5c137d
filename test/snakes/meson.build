suites += {
  'snakes': {
    'sources': files(
      'decoy.c',
      'drawing.c',
      'harvest.c',
      'judge.c',
      'plan.c',
      'planner.c',
      'player.c',
      'policies.c',
      'regions.c',
      'rules.c',
      'scene.c',
      'threat.c',
      'timer.c',
    ),
  },
}

test('snake-trial', snake_trial, env: test_env, timeout: test_timeout)
