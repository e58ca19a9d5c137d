"""tune: recovering strength, resuming, and outside commands."""

import re
import unittest

from benching import BASELINE, NO_HURRY, SAMPLES, SNAKE_PLAYER, BenchCase, two_ranks

BAD = ["--set", "baseline.cut=0", "--set", "baseline.exits=-2", "--set", "baseline.outward=0"]
BRIEF = ["tune", "--size", 12, *BASELINE, "--tune", "baseline.*", "--scouts", 2, "--confirm", 2,
         "--window", 4]


class Tune(BenchCase):
    def test_bad_parameters_recover(self):
        report = self.bench("tune", "--size", 40, *BASELINE, *BAD, "--seeds", "1-150",
                            "--tune", "baseline.cut,baseline.exits,baseline.outward",
                            "--scouts", 16, "--confirm", 30, "--out", "p")
        self.assertIn("the tuned values are stronger", report)
        report = self.bench("compare", "default", "--params p", "--size", 40, *BASELINE,
                            "--seeds", "100001-100060")
        usual, tuned = map(float, re.findall(r"^[AB] norm (\S+)", report, re.M))
        self.assertGreater(tuned, 0.9 * usual)

    def test_resuming_and_workers_change_nothing(self):
        self.bench(*BRIEF, "--seeds", "1-30", "--jobs", 1, "--out", "straight")
        self.bench(*BRIEF, "--seeds", "1-20", "--jobs", 3, "--out", "resumed")
        self.assertNotEqual(self.read("resumed"), self.read("straight"))
        journal = self.read("resumed.jsonl")
        (self.folder / "resumed.jsonl").write_bytes(journal[:len(journal) * 3 // 4])
        self.bench(*BRIEF, "--seeds", "1-30", "--jobs", 3, "--out", "resumed")
        self.assertEqual(self.read("resumed"), self.read("straight"))
        self.refuse("tune.first_seed", *BRIEF, "--seeds", "2-30", "--out", "resumed")

    @unittest.skipUnless(two_ranks(), "built without MPI")
    def test_ranks_change_nothing(self):
        self.bench(*BRIEF, "--seeds", "1-30", "--out", "alone")
        self.bench(*BRIEF, "--seeds", "1-30", "--out", "ranks", launcher=two_ranks())
        self.assertEqual(self.games("ranks.jsonl"), self.games("alone.jsonl"))

    def test_an_outside_command_is_tuned_through_set(self):
        self.write("bot.sh", f"""echo "$@" >> words
            exec {SNAKE_PLAYER} {' '.join(BASELINE)} --set baseline.exits=${{2#Greed=}}""")
        self.bench("tune", "sh bot.sh", "--tune", "Greed=1:0:4", "--size", 12, "--seeds", "1-3",
                   "--scouts", 0, "--confirm", 0, "--jobs", 1, "--out", "p", *NO_HURRY)
        self.assertEqual(set(self.read("words").splitlines()[:2]),
                         {b"--set Greed=0.6", b"--set Greed=1.4"})
        self.assertRegex(self.read("p"), rb"^libsnake-parameters 1\nGreed [\d.]+\n$")

    def test_a_command_that_always_fails_stops_it(self):
        self.refuse("in a row had a fault", "tune", "false", "--size", 5, "--out", "p")

    def test_boxes_are_tuned_by_the_same_code(self):
        self.bench("tune", "--game", "boxes", "--size", 2, "--simulations", 10, "--seeds", "1-3",
                   "--scouts", 0, "--confirm", 2, "--out", "p")
        self.assertIn("games 2", self.bench("play", "--game", "boxes", "--size", 2, "--params p"))

    def test_a_file_that_no_tuning_wrote_is_kept(self):
        self.write("p", "mine")
        self.refuse("no tuning wrote it", *BRIEF, "--out", "p")
        self.assertEqual(self.read("p"), b"mine")

    def test_a_version_1_parameter_file_opens(self):
        self.bench("play", "--size", 5, *BASELINE, "--params", SAMPLES / "v1.params", "--out", "r")
        self.assertIn(b'"baseline.cut":3.1154,"baseline.exits":2.9748', self.read("r"))
