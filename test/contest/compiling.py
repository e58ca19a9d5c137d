"""Running the generator, and compiling its output as a contest does."""

import platform
import sys

from support import SOURCE, Case, run

GENERATOR = SOURCE / "player/contest/snake_contest.py"
PROGRAMS = SOURCE / "test/contest/programs"
CONTEST_LIMIT = 50_000
WORD_SIZES = ["-m64", "-m32"] if platform.machine() == "x86_64" else ["-pipe"]


class CompilingCase(Case):
    def try_generate(self, *arguments):
        return run(sys.executable, "-B", GENERATOR, "-o", self.folder / "packed.c", *arguments)

    def generate(self, *arguments):
        done = self.try_generate(*arguments)
        self.assertEqual(done.returncode, 0, done.stderr)
        return self.folder / "packed.c"

    def compile(self, source, *flags):
        program = self.folder / f"{source.stem}{len(list(self.folder.iterdir()))}"
        self.succeed("gcc", "-std=gnu99", "-O2", "-Werror", source, *flags, "-lm", "-o", program)
        return program

    def packed_and_plain(self, main):
        """The same program twice: through the generator, and straight from its sources."""
        library = SOURCE / "libsnake"
        plain = self.compile(main, *library.glob("src/*/*.c"), "-std=gnu11", "-O1", "-D_GNU_SOURCE",
                             "-DSNK_CONTEST", '-DSNK_VERSION=""', f"-I{library}/include",
                             f"-I{library}/src")
        return self.compile(self.generate(main)), plain
