python_suites += {
  'players': {'module': 'end_to_end/test_players.py', 'programs': [snake_player, boxes_player]},
}
