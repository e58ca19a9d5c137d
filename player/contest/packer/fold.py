"""Rewrites an expression into a shorter one of the same meaning."""

import math
import operator
from typing import Any, Callable, Optional, Union

from . import literals, typed
from .syntax import (BOOL, DOUBLE, FLOAT, INT, UNKNOWN, VOID, Array, Node, Pointer, Record, Type,
                     number)
from .typed import ARITHMETIC, COMPARISONS, REAL, SMALL, is_pure

OPERATIONS: dict[str, Callable[[Any, Any], Union[int, float]]] = {
    "+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.floordiv,
    "%": operator.mod, "&": operator.and_, "|": operator.or_, "^": operator.xor,
    "<<": operator.lshift, ">>": operator.rshift, "==": operator.eq, "!=": operator.ne,
    "<": operator.lt, ">": operator.gt, "<=": operator.le, ">=": operator.ge,
}
OPPOSITES = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
RIGHT_IDENTITIES = {"+": 0, "-": 0, "|": 0, "^": 0, "<<": 0, ">>": 0, "*": 1, "/": 1}
INT_BITS = 32
EXACT_IN_ANY_TYPE = range(128)
EXACT_IN_FLOAT = 1 << 24


def tree(node: Node) -> Node:
    node.kids = [tree(kid) for kid in node.kids]
    return top(node)


def top(node: Node) -> Node:
    """Folds a node whose kids are folded."""
    rule = RULES.get(node.kind)
    return rule(node) if rule else node


def is_number(node: Node, value: int) -> bool:
    return node.kind == "number" and node.value == value


def is_truth(node: Node) -> bool:
    """True when the value is 0 or 1."""
    return node.type == BOOL or (node.kind in ("binary", "prefix") and node.text in typed.TRUTHS)


def negated(node: Node) -> Node:
    return top(typed.prefix("!", node))


def as_truth(node: Node) -> Node:
    return node if is_truth(node) else top(typed.binary("!=", node, number(0)))


def condition(node: Node) -> Node:
    """Shortens a value of which only the truth is used."""
    if node.kind == "binary" and node.text == "!=" and is_number(node.kids[1], 0):
        return condition(node.kids[0])
    if node.kind == "cast" and node.type == BOOL:
        return condition(node.kids[0])
    return node


def as_int(node: Node) -> Node:
    """Drops a number's suffix, for a place that converts it back."""
    if abs(node.value) < EXACT_IN_FLOAT and node.value == int(node.value):
        if math.copysign(1, node.value) > 0 or node.value:
            return number(int(node.value))
    return node


def converted(node: Node, to: Type) -> Node:
    """Shortens a value that is about to be converted to `to` anyway."""
    if to == BOOL:
        return condition(node)
    if node.kind == "number" and (to in ARITHMETIC or isinstance(to, Pointer)):
        return as_int(node)
    if node.kind == "cast" and node.type == to:
        operand = node.kids[0]
        if isinstance(to, Pointer):
            return operand if Pointer(VOID) in (to, operand.type) and is_address(operand) else node
        # The compiler warns when a constant changes its value without a cast.
        if (to in ARITHMETIC and not is_address(operand)
                and any(part.symbol and part.named.kind != "system" for part in operand.walk())):
            return operand
    return node


def is_address(node: Node) -> bool:
    return isinstance(typed.decayed(node.type), Pointer)


def fold_cast(node: Node) -> Node:
    operand, to = node.kids[0], node.type
    if operand.type == to:
        return operand
    if operand.kind != "number":
        return node
    value = operand.value
    if to == BOOL:
        return number(int(value != 0))
    if isinstance(to, Pointer):
        return node if value else number(0, to)
    if to == DOUBLE and operand.type != FLOAT:
        return number(float(value), to)
    if to in SMALL:
        return number(int(value)) if value in EXACT_IN_ANY_TYPE else node
    if to in ARITHMETIC and value == int(value) and 0 <= value < EXACT_IN_FLOAT:
        return number(float(value) if to in REAL else int(value), to)
    return node


def fold_prefix(node: Node) -> Node:
    operand = node.kids[0]
    if node.text == "!":
        operand = node.kids[0] = condition(operand)
        if operand.kind == "number":
            return number(int(not operand.value))
        if operand.kind == "prefix" and operand.text == "!":
            return as_truth(operand.kids[0])
        # With a NaN, `!(a < b)` is not `a >= b`.
        if operand.kind == "binary" and operand.text in OPPOSITES:
            if operand.text in ("==", "!=") or all(is_whole(kid) for kid in operand.kids):
                return top(typed.binary(OPPOSITES[operand.text], *operand.kids))
    elif operand.kind == "number" and operand.type in (INT, DOUBLE, FLOAT):
        if node.text == "-" and (operand.value or operand.type == INT):
            return number(-operand.value, operand.type)
        if node.text == "~":
            return number(~int(operand.value))
    elif node.text == "&" and operand.kind == "index" and is_address(operand.kids[0]):
        return typed.binary("+", *operand.kids)
    elif operand.kind == "prefix" and {node.text, operand.text} == {"&", "*"}:
        if not isinstance(operand.kids[0].type, Array) or node.text == "*":
            return operand.kids[0]
    return node


def is_whole(node: Node) -> bool:
    return node.type in ARITHMETIC and node.type not in REAL


def computed(symbol: str, left: Node, right: Node, result: Type) -> Optional[Node]:
    plain = {left.type, right.type} <= {INT, DOUBLE}
    if symbol in COMPARISONS:
        exact = plain or {left.value, right.value} <= set(EXACT_IN_ANY_TYPE)
        return number(int(OPERATIONS[symbol](left.value, right.value))) if exact else None
    if not plain or (symbol in ("/", "%") and (left.value < 0 or right.value <= 0)):
        return None
    if result == DOUBLE:
        real = {**OPERATIONS, "/": operator.truediv}[symbol](left.value, right.value)
        short = len(repr(real)) <= len(f"{left.value}/{right.value}")
        return number(float(real), DOUBLE) if short and 0 < abs(real) < math.inf else None
    if symbol in ("<<", ">>") and not 0 <= right.value < INT_BITS - 1:
        return None
    value = OPERATIONS[symbol](left.value, right.value)
    return number(value) if abs(value) < literals.INT_LIMIT else None


def fold_logic(node: Node) -> Node:
    left, right = node.kids = [condition(kid) for kid in node.kids]
    decisive = node.text == "||"
    if left.kind == "number":
        return number(int(decisive)) if bool(left.value) == decisive else as_truth(right)
    if right.kind == "number":
        if bool(right.value) != decisive:
            return as_truth(left)
        if is_pure(left):
            return number(int(decisive))
    return node


def without_implied_cast(side: Node, other: Node) -> Node:
    """Arithmetic with `other` converts `side` to the type of `other`, if that is the wider."""
    if side.type != other.type or side.type not in ARITHMETIC or side.type in SMALL:
        return side
    if side.kind == "number":
        return as_int(side)
    if side.kind == "cast" and typed.common(side.kids[0].type, side.type) == side.type:
        return side.kids[0]
    return side


def fold_binary(node: Node) -> Node:
    symbol, (left, right) = node.text, node.kids
    if symbol in ("&&", "||"):
        return fold_logic(node)
    if symbol == ",":
        return right if is_pure(left) else node
    if left.kind == right.kind == "number":
        return computed(symbol, left, right, node.type) or node
    if symbol in ("==", "!=") and is_number(right, 0):
        node.kids[1] = number(0)
        if symbol == "==":
            return negated(left)
        return left if is_truth(left) else node
    if symbol not in ("<<", ">>"):
        right = without_implied_cast(right, left)
        left = without_implied_cast(left, right)
        node.kids = [left, right]
    if right.kind == "number" and right.type == INT and left.type == node.type:
        if right.value == RIGHT_IDENTITIES.get(symbol):
            return left
    if symbol == "+" and is_number(left, 0) and left.type == INT and right.type == node.type:
        return right
    return node


def fold_choice(node: Node) -> Node:
    test, yes, no = node.kids
    test = condition(test)
    if test.kind == "number":
        taken = yes if test.value else no
        if typed.decayed(taken.type) == node.type or node.type == VOID:
            return taken
        if node.type != UNKNOWN:
            return top(typed.cast(node.type, taken))
    if test.kind == "prefix" and test.text == "!":
        test, yes, no = test.kids[0], no, yes
    if isinstance(node.type, Pointer) and is_number(yes, 0) != is_number(no, 0):
        yes, no = converted(yes, node.type), converted(no, node.type)
    no = without_implied_cast(no, yes)
    node.kids = [test, without_implied_cast(yes, no), no]
    return node


def fold_assign(node: Node) -> Node:
    target, value = node.kids
    if node.text == "=":
        node.kids[1] = converted(value, target.type)
    elif node.text in ("+=", "-=") and is_number(value, 1):
        return typed.prefix(node.text[0] * 2, target)
    elif node.text not in ("<<=", ">>="):
        node.kids[1] = without_implied_cast(value, target)
    return node


def fold_call(node: Node) -> Node:
    for at, to in enumerate(typed.signature(node.kids[0]).parameters, 1):
        if at < len(node.kids):
            node.kids[at] = converted(node.kids[at], to)
    return node


def fold_index(node: Node) -> Node:
    array, position = node.kids
    return typed.prefix("*", array) if is_number(position, 0) and is_address(array) else node


def fold_member(node: Node) -> Node:
    owner = node.kids[0]
    if owner.kind == "prefix" and (owner.text, node.text) in (("*", "."), ("&", "->")):
        node.kids, node.text = owner.kids, "->" if node.text == "." else "."
    return node


def fold_braces(node: Node) -> Node:
    of = node.type
    if isinstance(of, Array):
        node.kids = [converted(kid, of.target) for kid in node.kids]
    elif isinstance(of, Record):
        for entry in node.kids:
            entry.kids = [converted(entry.kids[0], entry.named.type)]
        if not of.fixed:
            node.kids = [entry for entry in node.kids if not is_zero(entry.kids[0])]
    return node


def is_zero(value: Node) -> bool:
    return is_number(value, 0) or (value.kind == "braces" and not value.kids)


RULES: dict[str, Callable[[Node], Node]] = {
    "cast": fold_cast, "prefix": fold_prefix, "binary": fold_binary, "choice": fold_choice,
    "assign": fold_assign, "call": fold_call, "index": fold_index, "member": fold_member,
    "braces": fold_braces,
}
