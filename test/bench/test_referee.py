"""Outside commands: their faults, their pinning, and that none outlives a run."""

import signal
from pathlib import Path

from benching import BASELINE, NO_HURRY, SNAKE_PLAYER, BenchCase, wait_until

# A grandchild that has left the process group and lost its parent, as a daemon does.
DAEMON = """(setsid sh -c 'echo $$ >> pids; exec sleep 999' &)
            echo $$ >> pids; until [ $(wc -l < pids) -ge 2 ]; do sleep 0.01; done; """


def is_alive(pid):
    return Path(f"/proc/{int(pid)}").exists()


class Referee(BenchCase):
    def play(self, script, *options, size=9):
        (self.folder / "r").unlink(missing_ok=True)
        self.bench("play", "--size", size, "--out", "r", *(options or NO_HURRY), "--", "sh", "-c",
                   script)
        return self.rows("r")

    def test_pipes_give_the_same_game_as_in_process(self):
        common = ["play", "--size", "25x18", "--seeds", "1-3"]
        self.bench(*common, "--out", "inside", *BASELINE)
        self.bench(*common, "--out", "outside", *NO_HURRY, "--", SNAKE_PLAYER, *BASELINE)
        self.assertEqual(*([(row["score"], row["moves"]) for row in self.games(name)]
                           for name in ("inside", "outside")))

    def test_each_fault_is_recorded_with_its_cause(self):
        for script, cause in [
            ("echo MOVE 1 1 1 2; sleep 999", "illegal move: line 1: impossible MOVE"),
            ("printf '\\377\\n'", "illegal move: line 1: byte 0xff"),
            ("kill -KILL $$", "crash: died of signal 9"),
            ("printf 'a\\noh \\377no\\n' >&2; exit 3", "crash: exited with status 3 .*: oh \\?no"),
            ("echo EXIT; exit 1", "crash: exited with status 1 after its last move"),
            ("sleep 999 & exit", "no move"),
            ("cat /dev/zero", "flood"),
            ("yes ''", "flood"),
            ("echo EXIT; yes", "flood"),
        ]:
            with self.subTest(script):
                row, = self.play(script)
                self.assertRegex(row["fault"], f"^{cause}")
                self.assertEqual(row["score"], 0)

    def test_a_time_out_does_not_stop_the_run(self):
        # This board does not fit in a pipe, so it is our write that would wait for ever.
        rows = self.play("sleep 999", "--limit", 0.05, "--seeds", "1-2", size=600)
        self.assertEqual([row["fault"] for row in rows], ["time-out: over 0.05 s (--limit)"] * 2)

    def test_a_command_s_own_time_and_threads_raise_its_limits(self):
        self.bench("play", "--size", 5, "--out", "r", "sh -c 'echo EXIT' - --time 8 --threads=2")
        self.assertIn(b'"limit":10.0,"threads":2', self.read("r"))

    def test_untidy_moves_are_no_fault(self):
        row, = self.play(r"printf '\r\n new 5,\t5 \r\n\nExit'")
        self.assertEqual((row.get("fault"), row["turns"]), (None, 1))

    def test_a_command_shares_one_core_with_its_judge(self):
        self.play("grep -h Cpus_allowed_list /proc/$$/status /proc/$PPID/status > cores; echo EXIT")
        self.assertRegex(self.read("cores").decode(), r"^(Cpus_allowed_list:\s+\d+\n)\1$")

    def test_no_descendant_outlives_its_game(self):
        self.play(DAEMON + "echo EXIT")
        self.assertEqual([is_alive(pid) for pid in self.read("pids").split()], [False, False])

    def test_no_descendant_outlives_a_stopped_run(self):
        for ending in (signal.SIGKILL, signal.SIGINT):
            (self.folder / "pids").unlink(missing_ok=True)
            process = self.start("play", "--limit", 9999, "--", "sh", "-c", DAEMON + "sleep 999")
            wait_until(lambda: len(self.read("pids").split()) == 2)
            pids = self.read("pids").split()
            self.assertTrue(all(map(is_alive, pids)))
            process.send_signal(ending)
            wait_until(lambda: not any(map(is_alive, pids)))

    def test_no_descendant_outlives_a_killed_worker(self):
        self.refuse("its worker died of signal 9", "play", *NO_HURRY, "--", "sh", "-c",
                    DAEMON + "kill -KILL $PPID; sleep 999", code=1)
        self.assertEqual([is_alive(pid) for pid in self.read("pids").split()], [False, False])

    def test_a_child_that_the_shell_left_us_is_spared(self):
        script = 'exec 3> >(exec setsid cat); exec "$@" >&3'
        report = self.bench("play", "--size", 5, *BASELINE, launcher=["bash", "-c", script, "-"])
        self.assertIn("games 1", report)

    def test_a_player_that_is_rebuilt_in_mid_run_stops_it(self):
        self.write("bot.sh", "echo EXIT; echo '#' >> bot.sh\n")
        self.refuse("bot.sh is not the file", "play", "--size", 5, "--seeds", "1-2", "--jobs", 1,
                    "sh bot.sh", "--out", "r")
        self.assertEqual(len(self.rows("r")), 1)
