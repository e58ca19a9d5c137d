"""Runs the compiler's preprocessor, and learns what the system headers declare.

System headers are replaced by stubs, so that nothing of this machine enters the contest file.
"""

import re
import subprocess
import tempfile
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Iterable, Iterator

from . import tokens
from .syntax import UNKNOWN, VOID, Basic, Function, Pointer, Symbol, Type
from .tokens import Refusal

BYTES = "latin-1"  # maps bytes to characters one to one, so that any string literal survives
# Headers that are cheaper to expand than to include.
EXPANDED = {
    "stdbool.h": "#define bool _Bool\n#define true 1\n#define false 0\n",
    "stdalign.h": "#define alignas _Alignas\n#define alignof _Alignof\n",
    "assert.h": "#define assert(...) ((void)0)\n#define static_assert _Static_assert\n",
}
DEFINES = ["-DSNK_CONTEST", '-DSNK_VERSION="contest"']
# An old compiler for no CPU in particular, so that the portable branch of each #if is taken.
NEUTRAL = ["-undef", "-nostdinc", "-D__GNUC__=4", "-D__GNUC_MINOR__=8", "-DNULL=((void*)0)",
           "-Werror=undef"]
INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*<([\w/+-]+\.h)>', re.MULTILINE)
LINE_MARKER = re.compile(r'# (\d+) "(.*)"')
PROTOTYPE = re.compile(r"extern ([\w\s*]+?)\s*\b(\w+) \(([^()]*)\)")
TYPE_WORDS = frozenset("void char short int long float double signed unsigned _Bool".split())


@dataclass
class Compiler:
    command: list[str]
    include_folders: list[Path]

    def run(self, *arguments: str, text: str = "") -> str:
        includes = [f"-I{folder}" for folder in self.include_folders]
        command = [*self.command, "-std=gnu99", "-D_GNU_SOURCE", *includes, *arguments]
        done = subprocess.run(command, input=text.encode(BYTES), capture_output=True)
        if done.returncode:
            raise Refusal(f"the compiler reports:\n{done.stderr.decode(errors='replace').rstrip()}")
        return done.stdout.decode(BYTES)


@dataclass
class Declaration:
    """One top-level declaration or function definition."""

    tokens: list[str]
    path: str
    line: int


@dataclass
class Unit:
    path: str
    declarations: list[Declaration] = field(default_factory=list)
    headers: set[str] = field(default_factory=set)
    pragmas: list[str] = field(default_factory=list)


@dataclass
class System:
    """What the system headers hold."""

    names: set[str]
    types: set[str]
    tags: set[str]
    macros_with_arguments: set[str]
    functions: dict[str, Symbol]


def read_units(compiler: Compiler, sources: list[Path]) -> list[Unit]:
    with tempfile.TemporaryDirectory() as stubs:
        for header in included_headers(compiler, sources):
            stub = Path(stubs, header)
            stub.parent.mkdir(parents=True, exist_ok=True)
            stub.write_text(EXPANDED.get(header, f"#pragma header {header}\n"))
        flags = ["-E", *DEFINES, *NEUTRAL, f"-I{stubs}"]
        return [split_unit(str(path), compiler.run(*flags, str(path))) for path in sources]


def included_headers(compiler: Compiler, sources: list[Path]) -> set[str]:
    """Every <header> that the sources might include. The stubs come last in the search path."""
    listing = compiler.run("-M", "-MG", "-undef", "-nostdinc", "-w", *DEFINES, *map(str, sources))
    paths = (Path(word.replace("\\ ", " ")) for word in re.findall(r"(?:\\ |\S)+", listing))
    return {header for path in set(paths) if path.is_file()
            for header in INCLUDE.findall(path.read_text(BYTES))}


def split_unit(path: str, text: str) -> Unit:
    unit = Unit(path)
    words: list[str] = []
    places: list[tuple[str, int]] = []
    origin, number = path, 0
    for line in text.split("\n"):
        number += 1
        if marker := LINE_MARKER.match(line):
            origin, number = marker[2], int(marker[1]) - 1
        elif (line := line.strip()).startswith("#pragma"):
            note_pragma(unit, line, f"{origin}:{number}")
        elif line:
            words += tokens.split(line)
            places += [(origin, number)] * (len(words) - len(places))
    ends = tokens.declaration_ends(words)
    for start, end in zip([0, *ends], ends):
        unit.declarations.append(Declaration(words[start:end], *places[start]))
    return unit


def note_pragma(unit: Unit, line: str, place: str) -> None:
    if line.startswith("#pragma header "):
        unit.headers.add(line.split()[-1])
    elif line.startswith(("#pragma GCC optimize", "#pragma GCC target")):
        unit.pragmas.append(line)
    elif line.startswith(("#pragma pack", "#pragma GCC push_options")):
        raise Refusal(f"{place}: use an attribute in place of '{line}'")


def include_lines(headers: Iterable[str]) -> str:
    return "".join(f"#include<{header}>\n" for header in sorted(headers))


def read_system(compiler: Compiler, units: list[Unit]) -> System:
    headers = include_lines(set().union(*(unit.headers for unit in units)))
    text = compiler.run("-E", "-P", "-dD", "-O2", "-xc", "-", text=headers)
    code = re.sub(r"^#.*", "", text, flags=re.MULTILINE)
    words = tokens.split(code)
    return System(
        names={*words, *re.findall(r"^#define (\w+)", text, re.MULTILINE)},
        types=typedef_names(words),
        tags=set(re.findall(r"\b(?:struct|union) (\w+)", code)),
        macros_with_arguments=set(re.findall(r"^#define (\w+)\(", text, re.MULTILINE)),
        functions={name: system_function(name, result, parameters)
                   for result, name, parameters in PROTOTYPE.findall(code)},
    )


def typedef_names(words: list[str]) -> set[str]:
    """A typedef declares its first word outside braces that is not yet a type or a tag."""
    names: set[str] = set()
    for start, word in enumerate(words):
        if word == "typedef":
            fresh = (name for name in untagged_names(words, start + 1) if name not in names)
            names.update(islice(fresh, 1))
    return names


def untagged_names(words: list[str], start: int) -> Iterator[str]:
    depth = 0
    for at in range(start, len(words)):
        word = words[at]
        depth += (word == "{") - (word == "}")
        if depth == 0 and word == ";":
            break
        if (depth == 0 and tokens.is_name(word) and not word.startswith("__builtin")
                and word not in TYPE_WORDS | {"const", "volatile"}
                and not {word, words[at - 1]} & {"struct", "union", "enum"}):
            yield word


def system_function(name: str, result: str, parameters: str) -> Symbol:
    listed = [text for text in parameters.split(",") if text.strip() not in ("void", "...")]
    of = Function(plain_type(result), tuple(map(plain_type, listed)), "..." in parameters)
    return Symbol(name, "system", of)


def plain_type(text: str) -> Type:
    """Knows only the types that let a cast be dropped."""
    words = [word for word in tokens.split(text) if word != "const" and word[:2] != "__"]
    if words == ["void", "*"]:
        return Pointer(VOID)
    return Basic(words[0]) if words in (["int"], ["size_t"], ["float"], ["double"]) else UNKNOWN
