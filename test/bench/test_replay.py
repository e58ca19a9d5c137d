"""replay: the stored formats, the picture, and the page in a browser."""

import html
import json
import os
import re
import shutil
import struct
import unittest

from benching import BASELINE, NO_HURRY, SAMPLES, BenchCase

AWKWARD = "</script><!--<script>document.title='run'</script><b id=\"x\">'\\ &amp; \u00e9"

# Runs after the page's own script, uses it as a person would, and reports what it then shows.
DRIVER = """<script>
const seen = { title: document.title, bold: document.querySelectorAll("b").length };
const look = (name) => {
  render();
  const { data } = board.getContext("2d").getImageData(0, 0, board.width, board.height);
  seen[name] = {
    turn: element("slider").valueAsNumber, scale: camera.scale, button: element("play").textContent,
    figures: [...document.querySelectorAll("dd")].map((node) => node.textContent),
    player: element("player").textContent, moments: element("moments").children.length,
    warmPixels: new Uint32Array(data.buffer).filter((pixel) => (pixel & 255) > 230).length,
  };
};
const press = (...names) =>
  names.forEach((key) => dispatchEvent(new KeyboardEvent("keydown", { key })));
look("opened");
press("Home"); look("start");
press("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"); look("stepped");
press("+"); look("zoomed");
press(" "); advance(1); look("playing");
press("Home", "n"); look("moment");
document.body.replaceChildren(make("pre", {}, JSON.stringify(seen)));
</script>"""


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


@unittest.skipUnless(shutil.which("chromium"), "needs Chromium")
class Page(BenchCase):
    def browse(self, results):
        self.bench("replay", results, "--seed", 1, "--out", "page.html")
        page = self.write("driven.html", self.read("page.html").decode() + DRIVER)
        self.assertNotRegex(page.read_text(), r"https?:|src=")
        dom = self.succeed(
            "chromium", "--headless", "--disable-gpu", "--no-first-run", "--disable-quic",
            "--disable-background-networking", "--disable-component-update", "--disable-sync",
            "--host-resolver-rules=MAP * ~NOTFOUND", f"--user-data-dir={self.folder}/profile",
            *(["--no-sandbox"] if os.geteuid() == 0 else []), "--window-size=1200,800",
            "--dump-dom", page.as_uri())
        seen = json.loads(html.unescape(re.search("<pre>(.*)</pre>", dom)[1]))
        self.assertEqual((seen["start"]["turn"], seen["stepped"]["turn"]), (0, 2))
        self.assertGreater(seen["opened"]["warmPixels"], seen["start"]["warmPixels"] + 1000)
        self.assertGreater(seen["zoomed"]["scale"], seen["stepped"]["scale"])
        self.assertEqual((seen["playing"]["button"], seen["moment"]["button"]), ("Pause", "Play"))
        self.assertGreater(seen["playing"]["turn"], 2)
        self.assertGreater(seen["moment"]["turn"], 0)
        return seen

    def test_snakes(self):
        self.bench("play", "--size", 600, *BASELINE, "--name", AWKWARD, "--out", "r")
        row, = self.rows("r")
        seen = self.browse("r")
        self.assertEqual(seen["opened"]["turn"], row["turns"])
        self.assertEqual(seen["opened"]["figures"][:2], [f"{row['score']:,}", f"{row['norm']:.4f}"])
        self.assertEqual((seen["opened"]["player"], seen["bold"]), (AWKWARD, 0))
        self.assertEqual(seen["title"], "SNAKGAME, Seed 1, 600 \u00d7 600")

    def test_boxes(self):
        sample = SAMPLES / "boxes-v1.jsonl"
        game = json.loads(sample.read_text().splitlines()[1])["games"][0]
        ours, theirs = map(int, self.browse(sample)["opened"]["figures"][:2])
        self.assertEqual((ours + theirs, ours - theirs), (25, game["margin"]))
