"""What the bench's Python suites share."""

import json
import os
import shutil
import subprocess
import time
from pathlib import Path

from support import BUILD, PATIENCE, Case, run

BENCH = BUILD / "bench/snake-bench"
SNAKE_PLAYER = BUILD / "player/snake-player"
BOXES_PLAYER = BUILD / "player/boxes-player"
SAMPLES = Path(__file__).parent / "samples"
# No clock takes part, so that a busy machine changes no result.
BASELINE = ["--policy", "baseline", "--search", "off", "--simulations", "1"]
NO_HURRY = ["--limit", PATIENCE]
AWKWARD = "</script><!--<script>document.title='run'</script><b id=\"x\">'\\ &amp; \u00e9"


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.002)


def two_ranks():
    """The words that start two ranks on this host, or None without MPI."""
    if "with MPI" not in run(BENCH, "--version").stdout or not shutil.which("mpirun"):
        return None
    as_root = ["--allow-run-as-root"] if os.geteuid() == 0 else []
    return ["mpirun", *as_root, "-n", 2, "--oversubscribe", "--bind-to", "none",
            "--mca", "pml", "ob1", "--mca", "btl", "self,vader"]


class BenchCase(Case):
    def bench(self, *words, launcher=(), **options):
        done = run(*launcher, BENCH, *words, cwd=self.folder, **options)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertNotIn("Sanitizer", done.stderr)  # a worker's leak shows nowhere else
        return done.stdout

    def refuse(self, cause, *words, code=2, **options):
        done = run(BENCH, *words, cwd=self.folder, **options)
        self.assertIn(cause, done.stderr)
        self.assertEqual(done.returncode, code)

    def start(self, *words):
        process = subprocess.Popen([BENCH, *map(str, words)], cwd=self.folder, text=True,
                                   stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        return process

    def read(self, name):
        path = self.folder / name
        return path.read_bytes() if path.exists() else b""

    def rows(self, name):
        return [json.loads(line) for line in self.read(name).splitlines()[1:]]

    def games(self, name):
        """The rows by seed, without their timings."""
        rows = sorted(self.rows(name), key=lambda row: row["seed"])
        for entry in rows + [game for row in rows for game in row.get("games", [])]:
            for timing in ("seconds", "cpu", "slowest"):
                entry.pop(timing, None)
        return rows
