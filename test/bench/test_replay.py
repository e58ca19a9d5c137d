"""replay: the stored formats, and the picture."""

import json
import os
import re
import struct

from benching import AWKWARD, BASELINE, NO_HURRY, SAMPLES, BenchCase
from support import GIGABYTE, cap_memory


class Formats(BenchCase):
    def test_version_1_results_give_version_1_replays(self):
        """The judge's moves come from the seed, so this fails if its stream ever changes."""
        for game in ("snakes", "boxes"):
            self.bench("replay", SAMPLES / f"{game}-v1.jsonl", "--seed", 1, "--out", "r.json")
            self.assertEqual(json.loads(self.read("r.json")),
                             json.loads((SAMPLES / f"{game}-replay-v1.json").read_text()))

    def test_a_type_s_board_still_comes_from_its_seed(self):
        self.bench("replay", SAMPLES / "snakes-type-1-v1.jsonl", "--out", "r.json")
        replay = json.loads(self.read("r.json"))
        self.assertEqual((replay["rows"], replay["columns"], len(replay["blocked"]) // 5),
                         (232, 283, 232 * 283 - 62938))

    def test_moves_that_do_not_fit_their_row_are_refused(self):
        header, row = (SAMPLES / "snakes-v1.jsonl").read_text().splitlines()[:2]
        for change, cause in [({"seed": 99}, "impossible"), ({"score": 1}, "not the row's 1")]:
            self.write("r", f"{header}\n{json.dumps(json.loads(row) | change)}\n")
            self.refuse(cause, "replay", "r", "--out", "page.html")
        self.assertEqual(os.listdir(self.folder), ["r"])

    def test_a_file_larger_than_memory_is_refused_at_its_first_fault(self):
        header = (SAMPLES / "snakes-v1.jsonl").read_text().splitlines()[0]
        for text, cause in [("", "line 2: not the JSON"),
                            (" " * (2 << 20), "line 2: over 1048576 bytes without a row"),
                            ('{"a":[' + "{}," * (1 << 20), "line 2: a row has over"),
                            ('{"a":' + " " * (64 << 20), "line 2: a row has over")]:
            os.truncate(self.write("r", f"{header}\n{text}"), 4 * GIGABYTE)
            self.refuse(cause, "replay", "r", preexec_fn=cap_memory)

    def test_the_picture_has_the_board_s_shape(self):
        self.bench("play", "--size", "10x20", *BASELINE, "--png", "board.png")
        picture = self.read("board.png")
        self.assertEqual(picture[:4], b"\x89PNG")
        self.assertEqual(struct.unpack(">II", picture[16:24]), (20 * 24 + 6, 10 * 24 + 6))

    def test_awkward_commands_stay_text(self):
        command = ["sh", "-c", "echo EXIT", AWKWARD]
        self.bench("play", "--size", 5, "--out", "r", *NO_HURRY, "--", *command)
        header = json.loads(self.read("r").splitlines()[0])
        self.assertEqual(header["settings"]["player"]["command"], command)
        self.bench("replay", "r")
        data = re.search(r'application/json">([^<]*)</script>', self.read("replay-1.html").decode())
        self.assertEqual(json.loads(data[1])["player"], " ".join(command))
