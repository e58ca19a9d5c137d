"""Finds what `main` reaches, and how each variable, parameter and field is used there."""

from collections import Counter, defaultdict
from typing import Optional

from . import fold, typed
from .syntax import (DOUBLE, INT, VOID, Alias, Array, Function, Node, Pointer, Record, Symbol,
                     Type, number, parts_of)
from .tokens import Refusal

# The system functions that may see a struct as bytes without depending on its layout.
LAYOUT_BLIND = frozenset("free realloc qsort bsearch".split())


class Survey:
    def __init__(self, main: Symbol) -> None:
        self.globals: list[Symbol] = []  # each after those it needs, but for cycles
        self.records: set[Record] = set()
        self.aliases: list[Symbol] = []
        self.system_names: set[str] = set()
        self.reads: Counter[Symbol] = Counter()
        self.calls: Counter[Symbol] = Counter()
        self.assigned: set[Symbol] = set()  # changed after its initialiser, or may be
        self.escaped: set[Symbol] = {main}  # its address is taken
        self.stored: dict[Symbol, set[Optional[float]]] = defaultdict(set)  # None: no constant
        self.seen: set[Symbol] = set()
        self.seen_types: set[int] = set()
        self.reach(main)

    def constant(self, symbol: Symbol) -> Optional[Node]:
        """The one value that `symbol` ever has. Any field may have been filled with zeros."""
        values = self.stored.get(symbol, set())
        if symbol.kind == "field":
            values = values | {0}
        scalar = symbol.type in typed.ARITHMETIC or isinstance(symbol.type, Pointer)
        if len(values) != 1 or not scalar or (value := next(iter(values))) is None:
            return None
        written = number(value, DOUBLE if isinstance(value, float) else INT)
        found = fold.top(typed.cast(symbol.type, written))
        return found if found.kind == "number" else None

    def reach(self, symbol: Symbol) -> None:
        if symbol in self.seen:
            return
        self.seen.add(symbol)
        if not symbol.source:
            raise Refusal(f"{symbol.name} is used but never defined: name its source file")
        if symbol.parse_body:
            symbol.value, symbol.parse_body = symbol.parse_body(), None
        if isinstance(symbol.type, Function) and symbol.type.variadic:
            self.pin(symbol.parameters[-1])  # `...` needs a parameter before it
        self.declare(symbol, symbol.value)
        self.globals.append(symbol)

    def declare(self, symbol: Symbol, value: Optional[Node]) -> None:
        self.visit_type(symbol.type)
        for attribute in symbol.attributes:
            self.visit(attribute)
        if "volatile" in symbol.words:
            self.pin(symbol)
        if value:
            self.initialise(symbol, value)
            self.visit(value)
        elif symbol.kind == "global" or "static" in symbol.words:
            self.stored[symbol].add(0)

    def initialise(self, symbol: Symbol, value: Node) -> None:
        self.store(symbol, value)
        if value.kind == "braces" and symbol.kind == "local" and not typed.is_pure(value):
            self.reads[symbol] += 1

    def store(self, symbol: Symbol, value: Optional[Node]) -> None:
        if value and value.kind == "member" and value.symbol is symbol:
            return  # a copy of the same field brings no new value
        if value and value.kind == "number" and (value.type in (INT, DOUBLE) or not value.value):
            self.stored[symbol].add(value.value)
        else:
            self.stored[symbol].add(None)

    def pin(self, symbol: Symbol) -> None:
        """Leaves `symbol` exactly as it is."""
        self.reads[symbol] += 1
        self.stored[symbol].add(None)
        self.assigned.add(symbol)
        self.escaped.add(symbol)

    def visit_type(self, whole: Type) -> None:
        if id(whole) in self.seen_types:
            return
        self.seen_types.add(id(whole))
        for part in parts_of(whole):
            if isinstance(part, Array) and part.length:
                self.visit(part.length)
                for node in part.length.walk():
                    if node.symbol:
                        self.pin(node.symbol)
            elif isinstance(part, Alias) and part.symbol not in self.aliases:
                self.declare(part.symbol, None)
                self.aliases.append(part.symbol)
            elif isinstance(part, Record) and part not in self.records:
                self.records.add(part)
                for member in part.fields:
                    self.declare(member, None)

    def visit(self, node: Node) -> None:
        kind = node.kind
        kids = node.kids
        if kind in ("name", "member"):
            self.mention(node.named)
            self.reads[node.named] += 1
            if kind == "name" and (isinstance(node.type, Function) or node.named.kind == "field"):
                self.pin(node.named)  # a callback, or a field in offsetof
        elif kind == "evaluate" and (target := stored_to(kids[0])):
            self.change(kids[0], target.named)
            self.mention(target.named)
            kids = target.kids + kids[0].kids[1:]
        elif kind == "assign" or typed.is_step(node):
            if kids[0].symbol:
                self.stored[kids[0].named].add(None)
                self.assigned.add(kids[0].named)
        elif kind == "declare":
            return self.declare(node.named, kids[0] if kids else None)
        elif kind == "field":
            self.store(node.named, kids[0])
            self.reads[node.named] += not typed.is_pure(kids[0])
        elif kind == "call":
            kids = self.visit_call(node)
        elif kind in ("cast", "compound", "type", "number"):
            self.visit_type(node.type)
            if kind == "cast" and isinstance(node.type, Pointer) and node.type.target != VOID:
                fix_layout(typed.target_of(kids[0].type))
        elif kind == "sizeof" or (kind == "prefix" and node.text == "&"):
            if kids[0].symbol:
                self.pin(kids[0].symbol)
        for kid in kids:
            self.visit(kid)

    def mention(self, symbol: Symbol) -> None:
        if symbol.kind == "global":
            self.reach(symbol)
        elif symbol.kind == "system":
            self.system_names.add(symbol.name)

    def change(self, change: Node, symbol: Symbol) -> None:
        self.store(symbol, change.kids[1] if change.text == "=" else None)
        self.assigned.add(symbol)

    def visit_call(self, node: Node) -> list[Node]:
        """Returns the kids that are still to be visited."""
        function, *arguments = node.kids
        callee = function.symbol if function.kind == "name" else None
        if depends_on_layout(callee, arguments):
            parameters = typed.signature(function).parameters
            for at, argument in enumerate(arguments):
                while argument.kind == "cast":
                    argument = argument.kids[0]
                if argument.type not in parameters[at:at + 1]:
                    fix_layout(typed.target_of(argument.type))
        if not callee or callee.kind != "global" or not isinstance(callee.type, Function):
            return node.kids
        self.reach(callee)
        self.calls[callee] += 1
        for parameter, argument in zip(callee.parameters, arguments):
            self.store(parameter, argument)
            if not typed.is_pure(argument):
                self.reads[parameter] += 1
        return arguments

    def finish(self) -> "Survey":
        """Applies what is known only once everything has been seen."""
        for record in self.records:
            if record.fixed:
                fix_layout(record)
        for record in self.records:
            # A first field that is a struct may be reached through a cast pointer.
            first = [member for member in record.fields[:1] if isinstance(member.type, Record)]
            for member in record.fields if record.fixed else first:
                self.pin(member)
        for function in self.escaped & self.seen:
            for parameter in function.parameters:
                self.reads[parameter] += 1
                self.stored[parameter].add(None)
        return self


def stored_to(change: Node) -> Optional[Node]:
    """The variable or field that a whole statement changes, if dropping it loses nothing else."""
    if change.kind == "assign" or typed.is_step(change):
        target = change.kids[0]
        if target.symbol and target.symbol.kind != "system" and typed.is_pure(target):
            return target
    return None


def depends_on_layout(callee: Optional[Symbol], arguments: list[Node]) -> bool:
    """True for calls that treat a struct as bytes, such as a hash or memset to -1."""
    if callee is None or callee.kind != "system":
        return any(argument.kind == "sizeof" for argument in arguments)
    if callee.name == "memset":
        return not fold.is_number(arguments[1], 0)
    if callee.name in ("memcpy", "memmove"):
        return typed.decayed(arguments[0].type) != typed.decayed(arguments[1].type)
    return callee.name not in LAYOUT_BLIND


def fix_layout(of: Type) -> None:
    if isinstance(of, Array):
        fix_layout(of.target)
    elif isinstance(of, Record):
        of.fixed = True
        for member in of.fields:
            fix_layout(member.type)


def survey(main: Symbol) -> Survey:
    return Survey(main).finish()
