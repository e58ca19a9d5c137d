"""The program as data: types, symbols and the syntax tree.

Typedefs are resolved, enums are `int`, and `const` and `restrict` are gone.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Callable, Iterator, Optional, Union


@dataclass(frozen=True)
class Basic:
    """An arithmetic type, void, or a type from a system header."""

    name: str


@dataclass(frozen=True)
class Pointer:
    target: Type


@dataclass(frozen=True)
class Array:
    target: Type
    length: Optional[Node]


@dataclass(frozen=True)
class Function:
    result: Type
    parameters: tuple[Type, ...]
    variadic: bool


@dataclass(frozen=True)
class Alias:
    """A typedef that has to stay because it carries attributes, such as a vector type."""

    symbol: Symbol


@dataclass(eq=False)
class Record:
    keyword: str  # "struct" or "union"
    symbol: Symbol
    fields: list[Symbol] = field(default_factory=list)
    attributes: list[Node] = field(default_factory=list)
    serial: int = 0  # the order of definition; 0 while it is incomplete
    fixed: bool = False  # its layout matters, so every field stays

    def find(self, name: str) -> Optional[Symbol]:
        return next((member for member in self.members() if member.name == name), None)

    def members(self) -> Iterator[Symbol]:
        """The named fields, those of anonymous members included."""
        for member in self.fields:
            if member.name:
                yield member
            elif isinstance(member.type, Record):
                yield from member.type.members()


Type = Union[Basic, Pointer, Array, Function, Alias, Record]
UNKNOWN, VOID, BOOL, CHAR = Basic("?"), Basic("void"), Basic("_Bool"), Basic("char")
INT, SIZE, FLOAT, DOUBLE = Basic("int"), Basic("size_t"), Basic("float"), Basic("double")


@dataclass(eq=False)
class Symbol:
    name: str
    kind: str  # global, local, field, label, type, constant or system
    type: Type = UNKNOWN
    value: Optional[Node] = field(default=None, repr=False)  # an initialiser or a function body
    parameters: list[Symbol] = field(default_factory=list, repr=False)
    words: set[str] = field(default_factory=set)  # such as static, inline and volatile
    attributes: list[Node] = field(default_factory=list, repr=False)
    width: Optional[Node] = None  # of a bit-field
    source: str = ""  # the translation unit that defines a global
    parse_body: Optional[Callable[[], Node]] = None  # a body is parsed when it is first reached


@dataclass(eq=False, slots=True)
class Node:
    """An expression or a statement. The kinds, each with its kids:

    number; text (a string); name; type; member [object]; index [array, position];
    call [function, arguments...]; prefix, postfix, cast, sizeof [operand];
    binary, assign [left, right]; choice [condition, yes, no]; compound [braces];
    braces [entries...], where an entry is a value, field [value] or at [position, value];
    grouped [block], which ends in yield [value]; attribute [arguments...];
    block [statements...]; declare [initialiser?]; evaluate [expression];
    if [condition, yes, no]; for [start, condition, step, body]; do [body, condition];
    switch [value, body]; case [value?, last value?]; label; goto; jump; return [value?].
    An empty block stands for a part that is left out.
    """

    kind: str
    kids: list[Node] = field(default_factory=list)
    text: str = ""  # an operator, a keyword or a string literal
    type: Type = UNKNOWN
    symbol: Optional[Symbol] = None
    value: Union[int, float] = 0

    def walk(self) -> Iterator[Node]:
        pending = [self]
        while pending:
            node = pending.pop()
            yield node
            pending += node.kids

    def copy(self) -> Node:
        kids = [kid.copy() for kid in self.kids]
        return Node(self.kind, kids, self.text, self.type, self.symbol, self.value)

    @property
    def named(self) -> Symbol:
        assert self.symbol is not None
        return self.symbol

    @property
    def is_empty(self) -> bool:
        return self.kind == "block" and not self.kids


def block(*statements: Node) -> Node:
    return Node("block", list(statements))


def number(value: Union[int, float], of: Type = INT) -> Node:
    return Node("number", type=of, value=value)


def parts_of(whole: Type) -> Iterator[Type]:
    """`whole` and each type that spelling it mentions."""
    yield whole
    if isinstance(whole, (Pointer, Array)):
        yield from parts_of(whole.target)
    elif isinstance(whole, Function):
        for part in (whole.result, *whole.parameters):
            yield from parts_of(part)


PRECEDENCE = {
    operator: level
    for level, operators in enumerate(
        [",", "= += -= *= /= %= &= |= ^= <<= >>=", "?", "||", "&&", "|", "^", "&", "== !=",
         "< > <= >=", "<< >>", "+ -", "* / %"])
    for operator in operators.split()
}
COMMA, ASSIGNMENT, CHOICE = PRECEDENCE[","], PRECEDENCE["="], PRECEDENCE["?"]
PREFIX = PRECEDENCE["*"] + 1
POSTFIX = PREFIX + 1
