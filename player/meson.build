# The players and their contest files.
