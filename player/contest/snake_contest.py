#!/usr/bin/env python3
"""Builds one small C file for a contest from your sources and what they reach of libsnake."""

import argparse
import shlex
import sys
from dataclasses import replace
from pathlib import Path

from packer.pipeline import Request, generate
from packer.preprocess import BYTES, Compiler
from packer.tokens import Refusal

CONTEST_LIMIT = 50_000
LIBRARY = Path(__file__).resolve().parents[2] / "libsnake"
EXIT_REFUSED = 2


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="snake-contest", description=__doc__)
    add = parser.add_argument
    add("sources", nargs="+", type=Path, metavar="SOURCE.c", help="one of them defines main")
    add("-o", "--output", type=Path, required=True, metavar="FILE.c")
    add("-I", dest="folders", type=Path, action="append", default=[], metavar="FOLDER",
        help="where your headers are")
    add("--params", type=Path, metavar="FILE", help="make this parameter file the defaults")
    add("--limit", type=int, default=CONTEST_LIMIT, metavar="BYTES",
        help="refuse a larger file (default: %(default)s)")
    add("--keep-options", action="store_true", help="keep --time, --set and the other options")
    add("--readable", action="store_true",
        help="keep the names and use no macros, to see what is reached; has no size limit")
    add("--cc", default="cc", metavar="COMMAND", help="the C compiler (default: %(default)s)")
    return parser.parse_args()


def check_output(output: Path, sources: list[Path]) -> None:
    if output.resolve() in [source.resolve() for source in sources]:
        raise Refusal(f"{output} is a source file, and would be overwritten")


def fitted(request: Request, limit: int) -> str:
    text = generate(request)
    if len(text) > limit and not request.readable:
        text = generate(replace(request, keep_messages=False))
        if len(text) > limit:
            raise Refusal(f"the file would have {len(text):,} bytes, {len(text) - limit:,} over "
                          f"the limit of {limit:,}; --readable shows what is reached")
        print("snake-contest: left out the error messages, to fit", file=sys.stderr)
    return text


def main() -> int:
    arguments = parse_arguments()
    compiler = Compiler(shlex.split(arguments.cc),
                        [*arguments.folders, LIBRARY / "include", LIBRARY / "src"])
    sources = [path.absolute() for path in arguments.sources]
    library = sorted(LIBRARY.glob("src/*/*.c"))
    request = Request(sources, library, compiler, arguments.params,
                      keep_options=arguments.keep_options, readable=arguments.readable)
    try:
        check_output(arguments.output, sources + library)
        text = fitted(request, arguments.limit)
        arguments.output.write_text(text, BYTES)
    except (Refusal, OSError) as cause:
        print(f"snake-contest: {cause}", file=sys.stderr)
        return EXIT_REFUSED
    print(f"{arguments.output}: {len(text):,} bytes")
    return 0


if __name__ == "__main__":
    sys.exit(main())
