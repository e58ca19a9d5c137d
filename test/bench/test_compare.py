"""compare: pairing, stopping early, files and saved positions."""

import re
import unittest
from statistics import mean, stdev

from benching import BASELINE, BenchCase, two_ranks

COMMON = ["--size", 30, *BASELINE]
WEAK = "--policy random"


class Compare(BenchCase):
    def test_the_interval_is_that_of_the_paired_rows(self):
        report = self.bench("compare", WEAK, "default", *COMMON, "--seeds", "1-11",
                            "--out", "r.jsonl")
        pairs = zip(self.games("r-a.jsonl"), self.games("r-b.jsonl"))
        gains = [b["norm"] - a["norm"] for a, b in pairs]
        shown = re.search(r"B - A: norm (\S+), 95% interval (\S+) to (\S+)", report).groups()
        radius = 2.228 * stdev(gains) / 11 ** 0.5
        for number, offset in zip(shown, (0, -radius, radius)):
            self.assertAlmostEqual(float(number), mean(gains) + offset, delta=0.0001)
        self.assertIn("verdict: B is stronger", report)

        self.assertEqual(self.bench("compare", "r-a.jsonl", "r-b.jsonl"), report)
        self.assertEqual(self.bench("compare", "r-a.jsonl", "default", *BASELINE), report)
        self.assertIn("verdict: A is stronger", self.bench("compare", "r-b.jsonl", "r-a.jsonl"))
        self.refuse("board.rows (30, not 31)", "compare", "r-a.jsonl", "default", "--size", 31)

    def test_stopping_early_is_the_same_at_any_number_of_workers(self):
        words = ["compare", "default", WEAK, *COMMON, "--stop-early"]
        report = self.bench(*words, "--jobs", 1)
        self.assertRegex(report, r"(?s)pairs \d\d, stopped early.*verdict: A is stronger")
        self.assertEqual(self.bench(*words, "--jobs", 4), report)

    @unittest.skipUnless(two_ranks(), "built without MPI")
    def test_stopping_early_is_the_same_on_two_ranks(self):
        words = ["compare", "default", WEAK, *COMMON, "--stop-early"]
        self.assertEqual(self.bench(*words, launcher=two_ranks()), self.bench(*words))

    def test_another_seed_is_seldom_called_stronger(self):
        """With one stream for all games, a quarter of these would claim a difference."""
        reports = [self.bench("compare", f"--seed {trial}", f"--seed {trial + 100}", "--size", 8,
                              *BASELINE, *WEAK.split(), "--seeds", "1-100") for trial in range(12)]
        self.assertLessEqual(sum("is stronger" in report for report in reports), 2)

    def test_equal_players_are_shown_to_be_close(self):
        report = self.bench("compare", "default", "default", *COMMON, "--within", 0.001)
        self.assertIn("verdict: they differ by less than 0.001", report)

    def test_games_start_from_saved_positions(self):
        self.bench("play", *COMMON, "--seeds", "5-7", "--out", "saved")
        self.bench("compare", "default", WEAK, *BASELINE, "--from", "saved", "--at", 101,
                   "--out", "a", "--out", "b")
        opening = 5 + 100 // 2  # a NEW, and 100 steps
        for saved, a, b in zip(*map(self.games, ("saved", "a", "b"))):
            self.assertEqual(a["moves"][:opening], saved["moves"][:opening])
            self.assertEqual(b["moves"][:opening], saved["moves"][:opening])
            self.assertNotEqual(b["moves"][:opening + 10], saved["moves"][:opening + 10])
        self.assertEqual(len(self.games("b")), 3)
        self.refuse("no game with seed 4", "play", "--from", "saved", "--seeds", "4-7")
        self.refuse("cannot start in mid-game", "play", "--from", "saved", "cat")

    def test_boxes_players_meet_or_share_an_opponent(self):
        words = ["compare", "--game", "boxes", "--size", 3, "--search", "off", "--seeds", "1-12",
                 WEAK, "default"]
        self.assertRegex(self.bench(*words), r"B's Elo \+.*\nverdict: B is stronger")
        self.assertIn("verdict: B is stronger", self.bench(*words, "--opponent", "--search off"))
