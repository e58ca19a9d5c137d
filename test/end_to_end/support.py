"""What the Python suites share: where things are, and a plain judge of each game."""

import os
import random
import resource
import subprocess
import tempfile
import unittest
from math import isqrt
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("BUILD_DIR", SOURCE / "build"))
PATIENCE = 300  # seconds: only a hang takes this long
GIGABYTE = 1 << 30


def cap_memory():
    if not os.environ.get("SANITIZED"):  # a sanitizer reserves terabytes of addresses
        resource.setrlimit(resource.RLIMIT_AS, (GIGABYTE, GIGABYTE))


def run(*command, text="", **options):
    return subprocess.run(list(map(str, command)), input=text, capture_output=True, text=True,
                          timeout=PATIENCE, **options)


class Case(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name, text):
        (self.folder / name).write_text(text)
        return self.folder / name

    def succeed(self, *command, **options):
        done = run(*command, **options)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout


def neighbours(cell):
    row, column = cell
    return [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]


class SnakesGame:
    """Checks every move of a player, against a judge that wanders and sometimes freezes."""

    def __init__(self, rows, columns, seed):
        self.random = random.Random(seed)
        cells = [(row + 1, column + 1) for row in range(rows) for column in range(columns)]
        blocked = self.random.sample(cells, len(cells) // 20)
        self.opening = f"{rows} {columns} {len(blocked)}\n" + "".join(
            f"{row} {column}\n" for row, column in blocked)
        self.empty = set(cells) - set(blocked)
        self.ends, self.judge, self.frozen = [], None, 0
        self.lengths, self.moves = [], []

    def score(self):
        return sum((length - 1) * isqrt(length) for length in self.lengths)

    def take(self, line):
        word, *numbers = line.split()
        cells = list(zip(map(int, numbers[::2]), map(int, numbers[1::2])))
        assert (word, len(cells)) in (("NEW", 1), ("MOVE", 2)) and cells[-1] in self.empty, line
        self.empty.remove(cells[-1])
        if word == "NEW":
            self.ends = cells * 2
            self.lengths.append(1)
        else:
            assert cells[0] in self.ends and cells[1] in neighbours(cells[0]), line
            self.ends[self.ends.index(cells[0])] = cells[1]
            self.lengths[-1] += 1

    def answer(self):
        if not self.empty:
            return "EXIT"
        if self.frozen or self.random.random() < 0.02:
            turns = self.frozen or self.random.randint(1, 5)
            self.frozen = turns - 1
            return f"FREEZE {turns}"
        start = self.judge
        exits = [cell for cell in neighbours(start) if cell in self.empty] if start else []
        self.judge = self.random.choice(exits or sorted(self.empty))
        self.empty.remove(self.judge)
        return "MOVE %d %d %d %d" % (*start, *self.judge) if exits else "NEW %d %d" % self.judge

    def play(self, *command):
        with subprocess.Popen(list(map(str, command)), stdin=subprocess.PIPE,
                              stdout=subprocess.PIPE, text=True) as player:
            line = self.opening.rstrip()
            while True:
                try:
                    os.write(player.stdin.fileno(), f"{line}\n".encode())
                except BrokenPipeError:
                    assert line == "EXIT", "the player left in mid-game"
                move = "EXIT" if line == "EXIT" else player.stdout.readline().strip()
                if move == "EXIT":
                    break
                self.moves.append(move)
                self.take(move)
                line = self.answer()
        assert player.returncode == 0, f"the player exited with {player.returncode}"
        return self


class BoxesGame:
    """A board of 5x5 boxes as the contest's matrix, on which every move is checked."""

    SIDE = 11

    def __init__(self):
        self.matrix = [[0] * self.SIDE for _ in range(self.SIDE)]
        self.mover = 1

    def text(self):
        return f"{self.mover}\n" + "".join(" ".join(map(str, row)) + "\n" for row in self.matrix)

    def cells(self):
        return [(row, column) for row in range(self.SIDE) for column in range(self.SIDE)]

    def free_lines(self):
        return [(row, column) for row, column in self.cells()
                if (row + column) % 2 and not self.matrix[row][column]]

    def draw(self, line):
        assert line in self.free_lines(), f"{line} is no free line of\n{self.text()}"
        self.matrix[line[0]][line[1]] = 1
        closed = [(row, column) for row, column in set(neighbours(line)) & set(self.cells())
                  if row % 2 and column % 2
                  and all(self.matrix[r][c] for r, c in neighbours((row, column)))]
        for row, column in closed:
            self.matrix[row][column] = self.mover
        self.mover = self.mover if closed else 3 - self.mover

    def ask(self, *command):
        done = run(*command, text=self.text())
        assert done.returncode == 0, done.stderr
        return tuple(map(int, done.stdout.split()))

    def boxes_of(self, player):
        return sum(row[1::2].count(player) for row in self.matrix[1::2])
