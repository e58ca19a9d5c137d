"""SNAKGAME's contest file, and one made from a user's policy, compiled and played."""

from compiling import CONTEST_LIMIT, PROGRAMS, WORD_SIZES, CompilingCase
from support import BUILD, SOURCE, SnakesGame


class SnakeFile(CompilingCase):
    def check_plays(self, packed, word_size):
        self.assertLessEqual(packed.stat().st_size, CONTEST_LIMIT)
        game = SnakesGame(14, 17, seed=1).play(self.compile(packed, word_size))
        self.assertGreater(max(game.lengths), 10)

    def test_plays_whole_games(self):
        for word_size in WORD_SIZES:
            self.check_plays(BUILD / "player/contest/snake.c", word_size)

    def test_a_users_policy_plays(self):
        packed = self.generate(SOURCE / "libsnake/examples/snake_policy.c")
        self.check_plays(packed, WORD_SIZES[0])

    def test_packing_changes_no_move(self):
        games = [SnakesGame(30, 40, seed=2).play(program)
                 for program in self.packed_and_plain(PROGRAMS / "fixed_snakes.c")]
        self.assertGreater(len(games[0].moves), 300)
        self.assertEqual(games[0].moves, games[1].moves)
