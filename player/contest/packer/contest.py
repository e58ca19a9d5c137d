"""What a contest lets us leave out of the library, and what it makes us bake in."""

import subprocess
import tempfile
from pathlib import Path

from . import fold
from .parse_expressions import Scope
from .preprocess import DEFINES, Compiler
from .survey import Survey
from .syntax import DOUBLE, Function, Node, Record, Symbol, number
from .tokens import Refusal

PURE_SYSTEM_FUNCTIONS = frozenset(
    "abs labs fabs sqrt cbrt log log2 exp pow floor ceil fmin fmax strlen strcmp strcasecmp "
    "strerror memcmp".split())
PARAMETER_READER = Path(__file__).resolve().parent.parent / "read_params.c"


def make_return(function: Symbol, result: Node) -> None:
    assert isinstance(function.type, Function)
    function.parse_body = None
    function.value = Node("return", [result], type=function.type.result)


def drop_options(externals: Scope) -> None:
    """A contest passes no arguments, so parsing them succeeds and changes nothing."""
    if function := externals.get("snk_options_parse"):
        make_return(function, number(0))


def drop_messages(facts: Survey) -> None:
    """Every failure keeps its status, and has the same message."""
    for symbol in facts.globals:
        for node in symbol.value.walk() if symbol.value else ():
            callee = node.kids[0].symbol if node.kind == "call" else None
            if callee and callee.name in ("snk_fail", "snk_reader_fail"):
                if symbol.name != "snk_reader_fail":
                    node.kids[3:] = [Node("text", text='"failed"')]


def parameter_entries(facts: Survey) -> list[dict[str, Node]]:
    """The initialiser of each snk_param that the program reaches, as its entries by field."""
    found = []
    for symbol in facts.globals:
        for node in symbol.value.walk() if symbol.value else ():
            if node.kind == "braces" and isinstance(node.type, Record):
                entries = {entry.named.name: entry for entry in node.kids}
                if node.type.symbol.name == "snk_param" and {"name", "value"} <= entries.keys():
                    found.append(entries)
    return found


def bake_parameters(facts: Survey, path: Path, compiler: Compiler, base: list[Path]) -> None:
    """Makes the file's values the defaults. The library's own parser reads and checks it."""
    table = {entry["name"].kids[0].text.strip('"'): entry for entry in parameter_entries(facts)}
    words = [word for name, entry in table.items()
             for word in (name, *(real(entry, each) for each in ("value", "low", "high")))]
    with tempfile.TemporaryDirectory() as folder:
        reader = str(Path(folder, "read_params"))
        sources = map(str, [PARAMETER_READER, *base])
        compiler.run("-std=gnu11", *DEFINES, "-o", reader, *sources, "-lm")
        done = subprocess.run([reader, str(path), *words], capture_output=True, text=True,
                              errors="replace")
    if done.returncode:
        raise Refusal(done.stderr.rstrip())
    values = dict(zip(table, done.stdout.split()))
    for entry in parameter_entries(facts):
        entry["value"].kids = [number(float(values[entry["name"].kids[0].text.strip('"')]), DOUBLE)]


def real(entry: dict[str, Node], field: str) -> str:
    value = fold.tree(entry[field].kids[0].copy()) if field in entry else number(0)
    if value.kind != "number":
        raise Refusal(f"the {field} of parameter {entry['name'].kids[0].text} is no plain number")
    return repr(value.value)
