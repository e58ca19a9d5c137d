"""Spells statements, declarations and the whole program, with no needless brace."""

from itertools import groupby
from typing import Iterable, Optional

from .emit import ExpressionWriter, Mark, Pieces, listed
from .preprocess import System
from .survey import Survey
from .syntax import ASSIGNMENT, CHOICE, Function, Node, Record, Symbol, block
from .tidy import LANDING, statements

Declared = tuple[Symbol, Optional[Node]]


def ends_in_open_if(node: Node) -> bool:
    """True when an `else` after `node` would be taken by an `if` inside it."""
    if node.kind == "if":
        return node.kids[2].is_empty or ends_in_open_if(node.kids[2])
    return node.kind in ("for", "switch") and ends_in_open_if(node.kids[-1])


def scoped(pieces: Pieces) -> Pieces:
    return [Mark.OPEN_SCOPE, *pieces, Mark.CLOSE_SCOPE]


class Writer(ExpressionWriter):
    def split_declaration(self, symbol: Symbol, value: Optional[Node]) -> tuple[Pieces, Pieces]:
        """The specifiers, which neighbours may share, and the declarator."""
        name: Pieces = [Mark.DECLARES, symbol] if symbol.kind == "local" else [symbol]
        if symbol.kind == "field" and not symbol.name:
            if isinstance(symbol.type, Record):
                return [symbol.type.keyword, *self.record_body(symbol.type)], []
            name = []
        base, rest = self.declarator(symbol.type, name)
        if symbol.width:
            rest += [":", *self.expression(symbol.width, CHOICE)]
        if value:
            rest += ["=", *self.expression(value, ASSIGNMENT)]
        return self.storage(symbol) + base, rest

    def storage(self, symbol: Symbol) -> Pieces:
        # With everything static, the compiler inlines across what were separate files.
        words = symbol.words | ({"static"} if symbol.kind == "global" else set())
        kept: Pieces = [word for word in ("static", "inline", "volatile") if word in words]
        return kept + self.attributes(symbol.attributes)

    def declarations(self, declared: Iterable[Declared]) -> Pieces:
        pieces: Pieces = []
        split = [self.split_declaration(symbol, value) for symbol, value in declared]
        for base, group in groupby(split, key=lambda each: each[0]):
            pieces += [*base, *listed(rest for _, rest in group), ";"]
        return pieces

    def sequence(self, nodes: list[Node]) -> Pieces:
        pieces: Pieces = []
        for kind, run in groupby(nodes, key=lambda node: node.kind):
            if kind != "declare":
                pieces += [piece for node in run for piece in self.statement(node)]
                continue
            if pieces[-1:] == [":"]:
                pieces.append(";")
            pieces += self.declarations((node.named, next(iter(node.kids), None)) for node in run)
        return pieces + [";"] * (pieces[-1:] == [":"])

    def commas(self, node: Node) -> Pieces:
        return listed(self.expression(each.kids[0]) for each in statements(node))

    def body(self, node: Node, before_else: bool = False) -> Pieces:
        inner = statements(node)
        if all(each.kind == "evaluate" for each in inner):
            return [*self.commas(node), ";"]
        if (len(inner) == 1 and inner[0].kind not in ("declare", *LANDING)
                and not (before_else and ends_in_open_if(inner[0]))):
            return self.statement(inner[0])
        return ["{", *scoped(self.sequence(inner)), "}"]

    def statement(self, node: Node) -> Pieces:
        kind, kids = node.kind, node.kids
        if kind == "block":
            return self.sequence(kids)
        if kind in ("evaluate", "yield"):
            return [*self.expression(kids[0]), ";"]
        if kind == "return":
            return ["return", *listed(map(self.expression, kids)), ";"]
        if kind == "jump":
            return [node.text, ";"]
        if kind == "goto":
            return ["goto", node.named, ";"]
        if kind == "label":
            return [node.named, ":"]
        if kind == "case":
            values = [piece for kid in kids for piece in ("...", *self.expression(kid, CHOICE))]
            return ["case" if kids else "default", *values[1:], ":"]
        return self.control(node)

    def control(self, node: Node) -> Pieces:
        kids = node.kids
        if node.kind == "do":
            return ["do", *self.body(kids[0]), "while", "(", *self.expression(kids[1]), ")", ";"]
        if node.kind == "for":
            start = statements(kids[0])
            declares = bool(start) and start[0].kind == "declare"
            return scoped([
                "for", "(", *(self.sequence(start) if declares else [*self.commas(kids[0]), ";"]),
                *([] if kids[1].is_empty else self.expression(kids[1])), ";",
                *self.commas(kids[2]), ")", *self.body(kids[3])])
        otherwise = kids[2] if node.kind == "if" else block()
        pieces = [node.kind, "(", *self.expression(kids[0]), ")",
                  *self.body(kids[1], not otherwise.is_empty)]
        return pieces if otherwise.is_empty else [*pieces, "else", *self.body(otherwise)]

    def record_body(self, record: Record) -> Pieces:
        members = self.declarations((member, None) for member in record.fields)
        return ["{", *members, "}", *self.attributes(record.attributes)]

    def records(self, records: set[Record]) -> Pieces:
        """In the order of their definitions. Only one that is mentioned early needs a tag."""
        anonymous = {member.type for record in records for member in record.fields
                     if not member.name}
        pieces: Pieces = []
        known: set[Symbol] = set()
        named = [record for record in records if record not in anonymous]
        for record in sorted(named, key=lambda each: (each.serial, each.symbol.name)):
            body = self.record_body(record)
            mentioned = [each for each in body if isinstance(each, Symbol) and each.kind == "type"]
            for symbol in mentioned + [record.symbol] * (not record.serial):
                if symbol not in known and isinstance(symbol.type, Record):
                    pieces += ["typedef", symbol.type.keyword, symbol, symbol, ";"]
                    known.add(symbol)
            if record.symbol not in known:
                pieces += ["typedef", record.keyword, *body, record.symbol, ";"]
            elif record.serial:
                pieces += [record.keyword, record.symbol, *body, ";"]
            known.add(record.symbol)
        return pieces

    def function(self, function: Symbol) -> Pieces:
        assert isinstance(function.type, Function) and function.value
        parameters = [self.declarations([(each, None)])[:-1] for each in function.parameters]
        is_main = function.name == "main"
        head: Pieces = ["main" if is_main else function, Mark.OPEN_SCOPE,
                        *self.parameter_list(function.type, parameters)]
        base, rest = self.declarator(function.type.result, head)
        body = self.sequence(statements(function.value))
        return [*([] if is_main else self.storage(function)), *base, *rest,
                "{", *body, "}", Mark.CLOSE_SCOPE]

    def globals(self, symbols: list[Symbol]) -> Pieces:
        pieces: Pieces = []
        known: set[Symbol] = set()
        for are_functions, run in groupby(symbols, lambda each: isinstance(each.type, Function)):
            for group in ([each] for each in run) if are_functions else [list(run)]:
                spelled = (self.function(group[0]) if are_functions
                           else self.declarations((each, each.value) for each in group))
                known.update(group)
                early = [each for each in dict.fromkeys(spelled) if isinstance(each, Symbol)
                         and each.kind == "global" and each not in known]
                known.update(early)
                pieces += self.declarations((each, None) for each in early) + spelled
        return pieces


def program(facts: Survey, system: System) -> Pieces:
    writer = Writer(system)
    aliases = [piece for alias in facts.aliases
               for piece in ("typedef", *writer.declarations([(alias, None)]))]
    return [*aliases, *writer.records(facts.records), *writer.globals(facts.globals)]
