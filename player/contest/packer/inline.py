"""Writes a function's body in place of its call, where that is shorter."""

from typing import Optional

from . import fold, tidy, typed
from .survey import Survey
from .syntax import VOID, Array, Function, Node, Record, Symbol, Type, block

Bindings = dict[Symbol, Node]


def is_automatic(symbol: Symbol) -> bool:
    return symbol.kind == "local" and "static" not in symbol.words


def substituted(node: Node, bindings: Bindings) -> Node:
    if node.kind == "name" and node.named in bindings:
        return bindings[node.named].copy()
    node.kids = [substituted(kid, bindings) for kid in node.kids]
    return node


def as_type(value: Node, to: Type) -> Node:
    return value if typed.decayed(value.type) == to else fold.top(typed.cast(to, value))


def size(node: Node) -> int:
    return sum(1 for _ in node.walk())


def returns_in(body: Node) -> int:
    return sum(node.kind == "return" for node in body.walk())


class Inliner:
    def __init__(self, facts: Survey) -> None:
        self.facts = facts
        self.finished: set[Symbol] = set()  # only these are inlined, which rules out recursion
        self.changed = False

    def is_stable(self, value: Node) -> bool:
        """True when nothing that a called function does can change `value`."""
        if value.kind == "name":
            return isinstance(value.type, (Array, Function)) or (
                is_automatic(value.named) and value.named not in self.facts.escaped
                and not isinstance(value.type, Record))
        if value.kind == "prefix" and value.text == "&":
            return value.kids[0].kind == "name"
        return value.kind in ("number", "text")

    def callee(self, call: Node) -> Optional[Symbol]:
        function = call.kids[0].symbol if call.kind == "call" else None
        if function in self.finished and function and isinstance(function.type, Function):
            has_attributes = any(each.text != "always_inline" for each in function.attributes)
            return None if function.type.variadic or has_attributes else function
        return None

    def is_only_call(self, function: Symbol) -> bool:
        return self.facts.calls[function] == 1 and function not in self.facts.escaped

    def is_unchanged(self, parameter: Symbol) -> bool:
        return parameter not in self.facts.assigned and not isinstance(parameter.type, Record)

    def expression(self, call: Node) -> Optional[Node]:
        """Inlines a function that is a single `return`."""
        function = self.callee(call)
        if not (function and function.value and function.value.kind == "return"
                and function.value.kids):
            return None
        result = function.value.kids[0]
        if any(node.kind in ("grouped", "compound") for node in result.walk()):
            return None
        tiny = size(result) <= size(call) and not any(n.kind == "call" for n in result.walk())
        if not tiny and not self.is_only_call(function):
            return None
        bindings = {}
        for parameter, argument in zip(function.parameters, call.kids[1:]):
            uses = sum(node.symbol is parameter for node in result.walk())
            movable = uses <= 1 and typed.is_pure(argument) and typed.is_pure(result)
            if not self.is_unchanged(parameter) or not (movable or self.is_stable(argument)):
                return None
            bindings[parameter] = as_type(argument, parameter.type)
        return as_type(substituted(result.copy(), bindings), call.type)

    def statement(self, node: Node) -> Optional[Node]:
        """Inlines the only call of a function, as a whole statement or the value of one."""
        holder = node.kids[0] if node.kind == "evaluate" and node.kids[0].text == "=" else node
        call = holder.kids[-1]
        function = self.callee(call)
        if not function or not function.value or not self.is_only_call(function):
            return None
        if holder is not node and holder.kids[0].kind != "name":
            return None
        body = list(tidy.statements(function.value))
        if node.kind == "return":
            return self.entered(function, call, body) if node.type == call.type != VOID else None
        last = body.pop() if body and body[-1].kind == "return" else None
        if returns_in(block(*body)) or (call.type != VOID and not last):
            return None
        if last and last.kids:
            holder.kids[-1] = as_type(last.kids[0], call.type)
            body.append(node)
        return self.entered(function, call, body)

    def entered(self, function: Symbol, call: Node, body: list[Node]) -> Node:
        bindings, copies = {}, []
        for parameter, argument in zip(function.parameters, call.kids[1:]):
            if (self.is_unchanged(parameter) and self.is_stable(argument)
                    and typed.decayed(argument.type) == parameter.type):
                bindings[parameter] = argument
            else:
                copies.append(Node("declare", [argument], symbol=parameter))
        return substituted(block(*copies, *body), bindings)

    def rewrite(self, node: Node, whole_statement: bool = True) -> Node:
        for at, kid in enumerate(node.kids):
            in_header = node.kind == "for" and at < 3
            node.kids[at] = self.rewrite(kid, whole_statement and not in_header)
        shorter = None
        if node.kind == "call":
            shorter = self.expression(node)
        elif node.kind in ("evaluate", "return", "declare") and node.kids and whole_statement:
            shorter = self.statement(node)
        self.changed |= shorter is not None
        return shorter or node


def calls(facts: Survey) -> bool:
    """Returns whether any call was replaced."""
    inliner = Inliner(facts)
    for function in facts.globals:
        if function.value and isinstance(function.type, Function):
            function.value = inliner.rewrite(function.value)
            inliner.finished.add(function)
    return inliner.changed
