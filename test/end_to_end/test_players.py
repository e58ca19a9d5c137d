"""Both players as programs: untidy input, input past the limits, and a judge that goes away."""

import random
import signal
import subprocess

from support import BUILD, PATIENCE, BoxesGame, Case, SnakesGame, cap_memory, neighbours, run

SNAKES = [BUILD / "player/snake-player", "--threads", "1", "--simulations", "10"]
BOXES = [BUILD / "player/boxes-player", "--threads", "1", "--simulations", "200"]
EXIT_FAILURE, EXIT_BAD_INPUT = 1, 2
UNTIDY = {
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "tabs": lambda text: text.replace(" ", "\t"),
    "commas": lambda text: text.replace(" ", ", "),
    "blank lines": lambda text: "\n" + text.replace("\n", "\n\n"),
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "no last newline": str.rstrip,
    "letter case": str.swapcase,
    "BOM": lambda text: "\ufeff" + text,
}


class PlayerCase(Case):
    def start(self, command, text, **options):
        """Leaves stdin open, so a player that waits for the end of its input hangs."""
        player = subprocess.Popen(list(map(str, command)), bufsize=0, stdin=subprocess.PIPE,
                                  stdout=subprocess.PIPE, stderr=subprocess.PIPE, **options)
        self.addCleanup(player.__exit__, None, None, None)
        self.addCleanup(player.kill)
        try:
            player.stdin.write(text.encode())
        except BrokenPipeError:
            pass  # refused before the end
        return player

    def check_ends(self, player, code, message):
        self.assertEqual(player.wait(PATIENCE), code)
        self.assertIn(message, player.stderr.read().decode())

    def check_refusals(self, command, cases):
        for text, message in cases:
            with self.subTest(text[:20]):
                self.check_ends(self.start(command, text, preexec_fn=cap_memory), EXIT_BAD_INPUT,
                                message)

    def check_untidy(self, command, text):
        expected = self.succeed(*command, text=text)
        for name, change in UNTIDY.items():
            with self.subTest(name):
                self.assertEqual(self.succeed(*command, text=change(text)), expected)


class Snakes(PlayerCase):
    def test_thin_boards_play_out(self):
        for rows, columns in [(1, 1), (1, 60), (60, 1), (3, 40)]:
            game = SnakesGame(rows, columns, seed=rows).play(*SNAKES)
            # Lone cells score nothing, so the player may leave them.
            self.assertFalse([cell for cell in game.empty if game.empty & set(neighbours(cell))])

    def test_untidy_input(self):
        self.check_untidy(SNAKES, "9 9 2\n1 1\n9 8\nFREEZE 2\nFREEZE 1\nNEW 1 9\nEXIT\n")

    def test_past_the_limits(self):
        self.check_refusals(SNAKES, [
            ("4097 5 0\n", "line 1"), ("5 99999999999999999999 0\n", "line 1"),
            ("5 5 26\n", "line 1"), ("4096 4096 1\n0 0\n", "line 2"),
            ("5 5 0\nFREEZE 51\n", "line 2"), ("7" * 100, "characters long"),
            (" " * (2 << 20), "without a word")])

    def test_a_judge_that_stops_talking(self):
        player = self.start(SNAKES, "9 9 0\n")
        player.stdin.close()
        self.check_ends(player, EXIT_BAD_INPUT, "input ends")

    def test_a_judge_that_stops_listening(self):
        player = self.start(SNAKES, "")
        player.stdout.close()
        player.stdin.write(b"9 9 0\n")
        self.check_ends(player, EXIT_FAILURE, "cannot write")

    def test_ctrl_c(self):
        player = self.start(SNAKES, "9 9 0\n",
                            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
        self.assertIn(b"NEW", player.stdout.readline())
        player.send_signal(signal.SIGINT)
        self.assertEqual(player.wait(PATIENCE), -signal.SIGINT)

    def test_bad_usage(self):
        for words in (["--threads", "257"], ["--time", "0"], ["--set", "no=1"], ["--policy", "no"]):
            done = run(*SNAKES, *words)
            self.assertEqual((done.returncode, done.stdout), (EXIT_BAD_INPUT, ""), words)
            self.assertIn(words[1][:2], done.stderr)


class Boxes(PlayerCase):
    def setUp(self):
        self.game, dice = BoxesGame(), random.Random(3)
        for _ in range(40):
            self.game.draw(dice.choice(self.game.free_lines()))

    def test_answers_with_stdin_open(self):
        player = self.start(BOXES, self.game.text())
        self.assertEqual(player.wait(PATIENCE), 0)
        self.assertIn(tuple(map(int, player.stdout.read().split())), self.game.free_lines())

    def test_untidy_input(self):
        self.check_untidy(BOXES, self.game.text())

    def test_past_the_limits(self):
        self.check_refusals(BOXES, [("3\n", "line 1"), ("1\n" + "0 " * 1000, "line 2"),
                                    ("1\n" + "0" * 100, "line 2"),
                                    ("\n" * (2 << 20), "without a word")])

    def test_a_closed_pipe(self):
        player = self.start(BOXES, "")
        player.stdout.close()
        player.stdin.write(self.game.text().encode())
        self.check_ends(player, EXIT_FAILURE, "cannot write")
