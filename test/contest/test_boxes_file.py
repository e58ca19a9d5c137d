"""The contest file of Dots and Boxes, compiled and played."""

import random

from compiling import CONTEST_LIMIT, PROGRAMS, WORD_SIZES, CompilingCase
from support import BUILD, BoxesGame

LINES_LEFT_TO_PLAY = 24  # few enough to be solved at once, where each move would use its clock


class BoxesFile(CompilingCase):
    def test_opens_and_finishes_a_game(self):
        packed = BUILD / "player/contest/boxes.c"
        self.assertLessEqual(packed.stat().st_size, CONTEST_LIMIT)
        for word_size in WORD_SIZES:
            program, game, dice = self.compile(packed, word_size), BoxesGame(), random.Random(1)
            game.draw(game.ask(program))
            while lines := game.free_lines():
                game.draw(dice.choice(lines) if len(lines) > LINES_LEFT_TO_PLAY
                          else game.ask(program))
            self.assertEqual(game.boxes_of(1) + game.boxes_of(2), 25)

    def test_beats_random_play_with_the_moves_of_its_sources(self):
        packed, plain = self.packed_and_plain(PROGRAMS / "fixed_boxes.c")
        game, dice = BoxesGame(), random.Random(2)
        while lines := game.free_lines():
            line = dice.choice(lines)
            if game.mover == 1:
                line = game.ask(packed)
                self.assertEqual(line, game.ask(plain), game.text())
            game.draw(line)
        self.assertGreater(game.boxes_of(1), game.boxes_of(2))
