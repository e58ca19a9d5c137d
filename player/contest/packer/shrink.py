"""Removes what the whole program shows to be needless, until nothing more can go.

A variable, parameter or field that only ever holds one constant is replaced by it, and one that is
never read is dropped. An option that is never set so takes with it all the code that it guards.
"""

from dataclasses import replace
from itertools import compress
from typing import Optional

from . import fold, inline, tidy, typed
from .survey import Survey, stored_to, survey
from .syntax import INT, Function, Node, Symbol, block


class Pass:
    def __init__(self, facts: Survey) -> None:
        self.facts = facts
        self.changed = False
        self.constants = {symbol: value for symbol in [*facts.reads, *facts.stored]
                          if symbol.kind != "system" and (value := facts.constant(symbol))}
        self.kept_arguments: dict[Optional[Symbol], list[bool]] = {}

    def is_needless(self, symbol: Symbol) -> bool:
        return symbol.kind != "system" and (symbol in self.constants
                                            or not self.facts.reads[symbol])

    def run(self) -> bool:
        for record in self.facts.records:
            kept = [member for member in record.fields if not self.is_needless(member)]
            # An empty struct has no size, and an allocation of none may fail.
            record.fields = kept or [replace(member, type=INT) for member in record.fields[:1]]
        for symbol in self.facts.globals:
            self.drop_parameters(symbol)
        for symbol in self.facts.globals:
            if symbol.value:
                symbol.value = self.rewrite(symbol.value)
                if not isinstance(symbol.type, Function):
                    symbol.value = fold.converted(symbol.value, symbol.type)
                elif "pure" not in symbol.words and changes_nothing(symbol.value):
                    symbol.words.add("pure")
                    self.changed = True
        return self.changed

    def drop_parameters(self, function: Symbol) -> None:
        kept = [not self.is_needless(parameter) for parameter in function.parameters]
        if isinstance(function.type, Function) and not all(kept):
            self.kept_arguments[function] = kept
            function.parameters = list(compress(function.parameters, kept))
            types = tuple(parameter.type for parameter in function.parameters)
            function.type = replace(function.type, parameters=types)

    def rewrite(self, node: Node) -> Node:
        shorter = self.without_needless(node)
        if shorter is not node:
            self.changed = True
            return self.rewrite(shorter)
        if not node.kids:
            return node
        if node.kind == "call" and (kept := self.kept_arguments.get(node.kids[0].symbol)):
            function, *arguments = node.kids
            variadic = arguments[len(kept):]
            node.kids = [typed.name(function.named), *compress(arguments, kept), *variadic]
            self.changed = True
        node.kids = [self.rewrite(kid) for kid in node.kids]
        return tidy.top(fold.top(node))

    def without_needless(self, node: Node) -> Node:
        kind = node.kind
        if kind in ("name", "member"):
            if value := self.constants.get(node.named):
                effects = [kid for kid in node.kids if not typed.is_pure(kid)]
                return typed.binary(",", effects[0], value.copy()) if effects else value.copy()
        elif kind == "declare" and self.is_needless(node.named):
            return block(*(Node("evaluate", [value]) for value in node.kids))
        elif kind == "evaluate":
            target = stored_to(node.kids[0])
            if target and self.is_needless(target.named):
                return block(*(Node("evaluate", [value]) for value in node.kids[0].kids[1:]))
        elif kind == "braces":
            kept = [kid for kid in node.kids if kid.kind != "field"
                    or not self.is_needless(kid.named)]
            if len(kept) < len(node.kids):
                return replace(node, kids=kept)
        return node


def changes_nothing(body: Node) -> bool:
    for node in body.walk():
        if node.kind == "call":
            if not node.kids[0].symbol or "pure" not in node.kids[0].named.words:
                return False
        elif node.kind == "assign" or typed.is_step(node):
            target = node.kids[0]
            if target.kind != "name" or not inline.is_automatic(target.named):
                return False
    return True


def size_of(facts: Survey) -> tuple[int, int]:
    return len(facts.globals), sum(facts.reads.values())


def shrink(main: Symbol) -> Survey:
    """Returns the survey of what is left."""
    facts = survey(main)
    while True:
        before = size_of(facts)
        changed = Pass(facts).run()
        facts = survey(main)
        if inline.calls(facts):
            changed, facts = True, survey(main)
        if not changed and size_of(facts) == before:
            return facts
