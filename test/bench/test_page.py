"""The replay page, in a browser."""

import html
import json
import os
import re
import shutil
import unittest

from benching import AWKWARD, BASELINE, SAMPLES, BenchCase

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
