"""The steps from source files to the text of a contest file."""

import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Optional

from . import contest, emit_program, macros, names, parse, preprocess, tokens
from .preprocess import Compiler, System, Unit
from .shrink import shrink
from .survey import Survey, survey
from .tokens import Refusal

LINE_WIDTH = 200
LETTERS_FOR_SYMBOLS = 22  # the other one-letter names go to macros
RECURSION_LIMIT = 20000  # a chain of calls is followed as deep as it goes


@dataclass
class Request:
    sources: list[Path]  # the user's, one of them with `main`
    library: list[Path]
    compiler: Compiler
    parameters: Optional[Path] = None
    keep_options: bool = False
    keep_messages: bool = True
    readable: bool = False


def generate(request: Request) -> str:
    sys.setrecursionlimit(RECURSION_LIMIT)
    compiler = request.compiler
    compiler.run("-fsyntax-only", *preprocess.DEFINES, *map(str, request.sources))
    units = preprocess.read_units(compiler, request.sources + request.library)
    system = preprocess.read_system(compiler, units)
    for name in contest.PURE_SYSTEM_FUNCTIONS & system.functions.keys():
        system.functions[name].words.add("pure")
    externals = parse.link(units, system)
    main = externals.get("main")
    if not main:
        raise Refusal("no source file defines main")

    if not request.keep_options:
        contest.drop_options(externals)
    reached = survey(main)
    if request.parameters:
        base = [path for path in request.library if path.parent.name == "base"]
        contest.bake_parameters(reached, request.parameters, compiler, base)
    if not request.keep_messages:
        contest.drop_messages(reached)
    text = preamble(reached, units) + body(shrink(main), system, request.readable)
    check(text, compiler)
    return text


def check(text: str, compiler: Compiler) -> None:
    try:
        compiler.run("-fsyntax-only", "-Werror=implicit-function-declaration", "-U_GNU_SOURCE",
                     "-xc", "-", text=text)
    except Refusal as cause:
        raise Refusal(f"the sources use C that does not survive packing; --readable shows where. "
                      f"Of the packed file, {cause}") from None


def preamble(facts: Survey, units: list[Unit]) -> str:
    sources = {symbol.source for symbol in facts.seen}
    used = [unit for unit in units if unit.path in sources]
    pragmas = dict.fromkeys(f"{pragma}\n" for unit in used for pragma in unit.pragmas)
    headers = set().union(*(unit.headers for unit in used))
    return "".join(pragmas) + "#define _GNU_SOURCE\n" + preprocess.include_lines(headers)


def body(facts: Survey, system: System, readable: bool) -> str:
    pieces = emit_program.program(facts, system)
    if readable:
        return tokens.join(names.spell(pieces, names.unshortened(pieces)), 1) + "\n"
    taken = system.names | facts.system_names
    symbol_letters, macro_letters = (names.LETTERS[:LETTERS_FOR_SYMBOLS],
                                     names.LETTERS[LETTERS_FOR_SYMBOLS:])
    chosen = names.choose(pieces, facts.records, names.short_names(symbol_letters, taken))
    program = names.spell(pieces, chosen)
    return macros.pack(program, names.short_names(macro_letters, taken), LINE_WIDTH)
