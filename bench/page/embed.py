#!/usr/bin/env python3
"""embed.py OUTPUT.c FILE...: defines each file as a C string, so page.css becomes page_css."""

import sys
from pathlib import Path


def definition(path: Path) -> str:
    # An array, since C promises string literals of only 4095 characters.
    letters = ",".join(f"'\\{byte:o}'" for byte in path.read_bytes() + b"\0")
    return f"const char {path.name.replace('.', '_')}[] = {{{letters}}};\n"


def main() -> None:
    output, *inputs = map(Path, sys.argv[1:])
    output.write_text('#include "assets.h"\n' + "".join(map(definition, inputs)))


if __name__ == "__main__":
    main()
