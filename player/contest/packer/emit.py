"""Spells types and expressions as pieces, with no needless parenthesis.

A piece is a token, a Symbol that is yet to be named, or a Mark.
"""

from abc import ABC, abstractmethod
from enum import Enum
from typing import Iterable, Union

from . import literals, typed
from .preprocess import System
from .syntax import (ASSIGNMENT, CHOICE, COMMA, POSTFIX, PRECEDENCE, PREFIX, VOID, Alias, Array,
                     Basic, Function, Node, Pointer, Record, Symbol, Type)


class Mark(Enum):
    OPEN_SCOPE = 1
    CLOSE_SCOPE = 2
    DECLARES = 3  # the next piece is a local symbol's declaration
    OPEN_MACRO = 4  # a system macro must see its own parentheses and commas
    CLOSE_MACRO = 5


Piece = Union[str, Symbol, Mark]
Pieces = list[Piece]
# The functions of older C libraries that were macros too. `(name)(...)` calls the function.
FORMER_MACROS = ("str", "memset", "getc", "putc", "tolower", "toupper")


def listed(items: Iterable[Pieces]) -> Pieces:
    return [piece for item in items for piece in (",", *item)][1:]


class ExpressionWriter(ABC):
    def __init__(self, system: System) -> None:
        self.system = system

    @abstractmethod
    def statement(self, node: Node) -> Pieces: ...

    def declarator(self, of: Type, inner: Pieces) -> tuple[Pieces, Pieces]:
        """The base type, and `inner` wrapped in pointers, arrays and parameter lists."""
        if isinstance(of, Basic):
            return list(of.name.split()), inner
        if isinstance(of, (Record, Alias)):
            return [of.symbol], inner
        if isinstance(of, Pointer):
            return self.declarator(of.target, ["*", *inner])
        if inner[:1] == ["*"]:
            inner = ["(", *inner, ")"]
        if isinstance(of, Array):
            length = self.expression(of.length, CHOICE) if of.length else []
            return self.declarator(of.target, [*inner, "[", *length, "]"])
        parameters = self.parameter_list(of, [self.type_name(each) for each in of.parameters])
        return self.declarator(of.result, [*inner, *parameters])

    @staticmethod
    def parameter_list(of: Function, parameters: list[Pieces]) -> Pieces:
        return ["(", *listed(parameters + [["..."]] * of.variadic), ")"]

    def type_name(self, of: Type) -> Pieces:
        base, rest = self.declarator(of, [])
        return base + rest

    def expression(self, node: Node, lowest: int = COMMA) -> Pieces:
        level, pieces = self.spelled(node)
        return pieces if level >= lowest else ["(", *pieces, ")"]

    def spelled(self, node: Node) -> tuple[int, Pieces]:
        kind, kids = node.kind, node.kids
        if kind == "number":
            return self.number(node)
        if kind in ("binary", "assign"):
            level = PRECEDENCE[node.text]
            left, right = (PREFIX, level) if kind == "assign" else (level, level + 1)
            if node.text in ("&&", "||", ","):
                right = level
            return level, [*self.expression(kids[0], left), node.text,
                           *self.expression(kids[1], right)]
        if kind == "choice":
            return CHOICE, [*self.expression(kids[0], CHOICE + 1), "?", *self.expression(kids[1]),
                            ":", *self.expression(kids[2], CHOICE)]
        if kind == "prefix":
            return PREFIX, [node.text, *self.expression(kids[0], PREFIX)]
        if kind == "cast":
            return PREFIX, ["(", *self.type_name(node.type), ")", *self.expression(kids[0], PREFIX)]
        if kind == "sizeof":
            bare = kids[0].kind in ("name", "member", "index", "prefix")
            return PREFIX, [node.text, *self.expression(kids[0], PREFIX if bare else POSTFIX + 1)]
        return POSTFIX, self.postfix(node)

    def number(self, node: Node) -> tuple[int, Pieces]:
        sign: Pieces = ["-"] * (node.value < 0)
        if digits := literals.spell(node):
            return PREFIX if sign else POSTFIX, [*sign, digits]
        return PREFIX, ["(", *self.type_name(node.type), ")", str(node.value)]

    def postfix(self, node: Node) -> Pieces:
        kind, kids = node.kind, node.kids
        if kind == "name":
            return [piece_of(node.named)]
        if kind == "text":
            return [node.text]
        if kind == "type":
            return self.type_name(node.type)
        if kind == "braces":
            return ["{", *listed(self.entries(node)), "}"]
        if kind == "compound":
            return ["(", *self.type_name(node.type), ")", *self.expression(kids[0])]
        if kind == "grouped":
            return ["(", "{", Mark.OPEN_SCOPE, *self.statement(kids[0]), Mark.CLOSE_SCOPE, "}", ")"]
        if kind == "call":
            return self.call(kids[0], kids[1:])
        operand = self.expression(kids[0], POSTFIX)
        if kind == "index":
            return [*operand, "[", *self.expression(kids[1]), "]"]
        return [*operand, node.text, *([piece_of(node.named)] if kind == "member" else [])]

    def call(self, function: Node, arguments: list[Node]) -> Pieces:
        name = function.named.name if function.symbol and function.named.kind == "system" else ""
        if name in ("qsort", "bsearch"):  # the comparison has lost its `const`
            arguments = [*arguments[:-1], typed.cast(Pointer(VOID), arguments[-1])]
        inner = ["(", *listed(self.expression(each, ASSIGNMENT) for each in arguments), ")"]
        if name in self.system.macros_with_arguments:
            return [Mark.OPEN_MACRO, name, *inner, Mark.CLOSE_MACRO]
        if name.startswith(FORMER_MACROS) and function.kind == "name":
            return ["(", name, ")", *inner]
        return [*self.expression(function, POSTFIX), *inner]

    def entries(self, braces: Node) -> Iterable[Pieces]:
        """Names a field only where it is not the next one."""
        following = iter(braces.type.fields if isinstance(braces.type, Record) else [])
        for entry in braces.kids:
            if entry.kind not in ("field", "at"):
                yield self.expression(entry, ASSIGNMENT)
                continue
            value = self.expression(entry.kids[-1], ASSIGNMENT)
            if entry.kind == "at":
                yield ["[", *self.expression(entry.kids[0], CHOICE), "]", "=", *value]
            elif next(following, None) is entry.symbol:
                yield value
            else:
                yield [".", piece_of(entry.named), "=", *value]
                fields = braces.type.fields if isinstance(braces.type, Record) else []
                after = fields.index(entry.named) + 1 if entry.symbol in fields else len(fields)
                following = iter(fields[after:])

    def attributes(self, attributes: list[Node]) -> Pieces:
        spelled = [[each.text, *(["(", *listed(map(self.expression, each.kids)), ")"]
                                 if each.kids else [])] for each in attributes]
        return ["__attribute__", "(", "(", *listed(spelled), ")", ")"] if spelled else []


def piece_of(symbol: Symbol) -> Piece:
    return symbol.name if symbol.kind == "system" else symbol
