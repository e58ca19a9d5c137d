"""play and match: result files, resuming, workers and ranks; and the small subcommands."""

import os
import resource
import signal
import subprocess
import unittest
from statistics import mean

from benching import (BASELINE, BENCH, BOXES_PLAYER, NO_HURRY, SNAKE_PLAYER, BenchCase, two_ranks,
                      wait_until)

SMALL = ["play", "--size", "20x30", *BASELINE]
SEARCHING = ["play", "--size", "14", "--simulations", 8, "--seeds", "1-6"]


class Results(BenchCase):
    def test_the_summary_is_that_of_the_rows(self):
        report = self.bench(*SMALL, "--seeds", "1-30", "--out", "r.jsonl")
        rows = self.games("r.jsonl")
        self.assertEqual([row["seed"] for row in rows], list(range(1, 31)))
        for row in rows:
            self.assertAlmostEqual(row["norm"], row["score"] / row["free"] ** 1.5, 5)
            self.assertAlmostEqual(row["share"], row["longest"] / row["free"], 5)
        self.assertIn(f"norm {mean(row['norm'] for row in rows):.4f} +- ", report)
        self.assertIn(f"worst seeds {min(rows, key=lambda row: row['norm'])['seed']} (", report)

    def test_workers_change_no_game(self):
        for jobs in (1, 3):
            self.bench(*SEARCHING, "--jobs", jobs, "--out", jobs)
        self.assertEqual(self.games("1"), self.games("3"))

    @unittest.skipUnless(two_ranks(), "built without MPI")
    def test_ranks_change_no_game(self):
        self.bench(*SEARCHING, "--out", "alone")
        report = self.bench(*SEARCHING, "--out", "ranks", launcher=two_ranks())
        self.assertEqual(self.games("alone"), self.games("ranks"))
        self.assertEqual(report.count("games 6"), 1)

    def test_wider_seeds_extend_a_file_with_half_a_line(self):
        self.bench(*SMALL, "--seeds", "1-4", "--jobs", 1, "--out", "r")
        torn = self.read("r")[:-40]
        (self.folder / "r").write_bytes(torn)
        self.assertIn("3 of the 6 seeds", self.bench(*SMALL, "--seeds", "1-6", "--out", "r"))
        self.assertTrue(self.read("r").startswith(torn[:torn.rindex(b"\n")]))
        self.assertEqual([row["seed"] for row in self.games("r")], [1, 2, 3, 4, 5, 6])

    def test_an_edited_file_is_extended(self):
        self.bench(*SMALL, "--seeds", "1-2", "--out", "r")
        edited = b"\xef\xbb\xbf" + self.read("r").replace(b"\n", b" \r\n").rstrip()
        (self.folder / "r").write_bytes(edited)
        self.bench(*SMALL, "--seeds", "1-3", "--out", "r")
        self.assertEqual([row["seed"] for row in self.games("r")], [1, 2, 3])

    def test_a_stopped_run_resumes_to_one_row_a_seed(self):
        for ending in (signal.SIGKILL, signal.SIGINT):
            before = len(self.read("r"))
            process = self.start(*SMALL, "--seeds", "1-1000000", "--out", "r")
            wait_until(lambda: len(self.read("r")) > before + 5000)
            self.refuse("another run", *SMALL, "--out", "r", code=1)
            process.send_signal(ending)
            self.assertEqual(process.wait(), -ending)
        self.assertIn(f"games {len(self.rows('r'))}", process.stdout.read())
        last = max(row["seed"] for row in self.rows("r")) + 3
        self.bench(*SMALL, "--seeds", f"1-{last}", "--out", "r")
        self.assertEqual([row["seed"] for row in self.games("r")], list(range(1, last + 1)))

    def test_other_settings_are_named_and_refused(self):
        self.bench(*SMALL, "--out", "r")
        before = self.read("r")
        self.refuse("baseline.cut (1.5, not 2)", *SMALL, "--set", "baseline.cut=2", "--out", "r")
        self.refuse("board.rows (20, not 9)", "play", "--size", "9x30", *BASELINE, "--out", "r")
        self.refuse("holds results", *SMALL, "--png", "r")
        self.assertEqual(self.read("r"), before)

    def test_a_changed_script_is_refused(self):
        self.write("bot.sh", "echo EXIT")
        self.bench("play", "--size", 5, "sh bot.sh", "--out", "r")
        self.write("bot.sh", "echo exit")
        self.refuse("player.files.bot.sh", "play", "--size", 5, "sh bot.sh", "--out", "r")

    def test_a_stranger_s_file_is_left_alone(self):
        self.write("notes", "no newline")
        self.refuse("notes: line 1", *SMALL, "--out", "notes")
        self.assertEqual(self.read("notes"), b"no newline")

    def test_a_failed_write_is_an_error_and_loses_no_game(self):
        self.refuse("No such file", *SMALL, "--out", "missing/r", code=1)
        self.refuse("No space left", *SMALL, "--out", "/dev/full", code=1)
        self.refuse("cannot write r", *SMALL, "--seeds", "1-99", "--out", "r", code=1,
                    preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (9000, 9000)))
        self.assertGreater(len(self.rows("r")), 3)

    def test_a_closed_stdout_is_an_error_and_loses_no_game(self):
        process = self.start(*SMALL, "--seeds", "1-3", "--out", "r")
        process.stdout.close()
        process.stdout = None
        self.assertEqual(process.wait(), 1)
        self.assertEqual(len(self.rows("r")), 3)

    def test_bad_usage_names_its_cause(self):
        self.refuse("not a subcommand", "plya")
        self.refuse("no option '--sides'", "play", "--sides", 3)
        self.refuse("from 1 to 4096", "play", "--size", "4097x1")
        self.refuse("no policy 'best'", "play", "--policy", "best")
        self.refuse("not a program", "play", "./nothing")
        self.refuse("sh -c", "play", "cat | cat")


class Matches(BenchCase):
    def test_seats_are_swapped_on_one_opening(self):
        report = self.bench("match", "--simulations", 30, "default", "--policy random --search off",
                            "--size", "3x4", "--seeds", "1-4", "--out", "r")
        for row in self.rows("r"):
            first, second = row["games"]
            self.assertEqual((first["seat"], second["seat"]), (1, 2))
            self.assertEqual(first["lines"].split()[:4], second["lines"].split()[:4])
            self.assertEqual(len(first["lines"].split()), 31)
            self.assertEqual(row["margin"], (first["margin"] + second["margin"]) / 2)
        self.assertRegex(report, r"games 8\nscore (1\.000|0\.[89]\d\d).*\n.*\nElo \+")

    def test_an_outside_command_plays_and_a_fault_forfeits(self):
        self.bench("match", f"{BOXES_PLAYER} --search off", "echo 0 0", "--size", 2, "--seeds", 1,
                   "--opening", 0, "--out", "r", *NO_HURRY)
        row, = self.rows("r")
        self.assertEqual((row["score"], row["margin"]), (1, 4))
        self.assertEqual([len(game["lines"].split()) for game in row["games"]], [1, 0])
        self.assertRegex(row["fault"], "opponent: illegal move: .*0 0 is no line")

    def test_a_person_plays_to_the_end(self):
        lines = [f"{row}, {column}" for row in range(5) for column in range(5)
                 if (row + column) % 2]
        typed = ["0 0", "hint", "0 1", "UNDO", "", *lines]
        shown = self.bench("challenge", "--size", 2, "--simulations", 20, text="\r\n".join(typed))
        self.assertIn("0 0 is no line", shown)
        self.assertIn("Try ", shown)
        self.assertNotIn("0 1 is drawn already", shown)
        self.assertRegex(shown, r"You \d, engine \d\n(You win|The engine wins|It is a tie)\.\n$")


class Others(BenchCase):
    def test_the_judge_alone_gives_the_same_game(self):
        self.bench(*SMALL, "--seeds", 7, "--out", "r")
        answers, to_judge = os.pipe()
        with subprocess.Popen([BENCH, "judge", "--size", "20x30", "--seed", "7"], stdin=answers,
                              stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as judge:
            subprocess.run([SNAKE_PLAYER, *BASELINE], stdin=judge.stdout, stdout=to_judge,
                           check=True)
            os.close(answers)
            os.close(to_judge)
            self.assertIn(f"score {self.rows('r')[0]['score']} ", judge.stderr.read())
        self.assertEqual(judge.returncode, 0)
        self.refuse("line 2: unknown word 'jump'", "judge", "--size", 3, text="\njump\n")

    def test_speed_signs_the_same_work_the_same(self):
        def signatures(scale, *more):
            lines = self.bench("speed", "--scale", scale, "--threads", 1, *more).splitlines()[1:]
            return [(line.split()[0], line.split()[-1]) for line in lines]

        first = signatures(0.001)
        self.assertEqual({game for game, _ in first}, {"snakes", "boxes", "connect4"})
        self.assertEqual(first, signatures(0.001))
        self.assertNotEqual(first[-1:], signatures(0.0005, "--game", "connect4"))
