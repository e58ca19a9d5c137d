"""Rewrites a statement into a shorter one of the same meaning."""

from typing import Callable

from . import fold, typed
from .syntax import UNKNOWN, VOID, Node, Pointer, block

LEAVING = ("return", "jump", "goto")
LANDING = ("label", "case")


def top(node: Node) -> Node:
    """Tidies a statement whose kids are tidy."""
    rule = RULES.get(node.kind)
    return rule(node) if rule else node


def statements(node: Node) -> list[Node]:
    return node.kids if node.kind == "block" else [node]


def can_be_entered(node: Node, landings: tuple[str, ...] = LANDING) -> bool:
    """True when a goto, or a switch outside it, can jump into `node`."""
    inner = ("label",) if node.kind == "switch" else landings
    return node.kind in landings or any(can_be_entered(kid, inner) for kid in node.kids)


def jumps_out(node: Node) -> bool:
    """True when `node` holds a break or continue that may belong to the loop around it."""
    return node.kind == "jump" or (node.kind not in ("for", "do")
                                   and any(map(jumps_out, node.kids)))


def evaluate(value: Node) -> Node:
    """A statement that has the effects of `value`."""
    if typed.is_pure(value):
        return block()
    if value.kind == "cast" or (value.kind == "binary" and value.text == ","):
        return top(block(*map(evaluate, value.kids)))
    if typed.is_step(value):
        value.kind = "postfix"
    return Node("evaluate", [value])


def tidy_block(node: Node) -> Node:
    """Every symbol is distinct by now, so inner blocks need no braces."""
    flat = [statement for kid in node.kids for statement in statements(kid)]
    kept: list[Node] = []
    for at, statement in enumerate(flat):
        if kept and kept[-1].kind in LEAVING and not any(map(can_be_entered, flat[at:])):
            break
        kept.append(statement)
        while len(kept) > 1 and (joined := joined_returns(kept[-2], kept[-1])):
            kept[-2:] = joined
    return kept[0] if len(kept) == 1 and kept[0].kind not in ("declare", *LANDING) else block(*kept)


def joined_returns(first: Node, second: Node) -> list[Node]:
    """`if (c) return a; return b;` becomes `return c ? a : b;`."""
    if first.kind != "if" or not first.kids[2].is_empty:
        return []
    returns = (first.kids[1], second)
    if not all(each.kind == "return" and each.kids for each in returns):
        return []
    yes, no = (each.kids[0] for each in returns)
    alike = typed.promoted(yes.type) == typed.promoted(no.type) != UNKNOWN
    if not alike or yes.type == VOID or (isinstance(second.type, Pointer)
                                         and not fold.is_address(yes)):
        return []
    return [Node("return", [fold.top(typed.choice(first.kids[0], yes, no))], type=second.type)]


def tidy_if(node: Node) -> Node:
    test, yes, no = node.kids
    test = fold.condition(test)
    if test.kind == "number" and not can_be_entered(no if test.value else yes):
        return yes if test.value else no
    if yes.is_empty and no.is_empty:
        return evaluate(test)
    if yes.is_empty or (test.kind == "prefix" and test.text == "!" and not no.is_empty):
        test, yes, no = fold.condition(fold.negated(test)), no, yes
    if no.is_empty and yes.kind == "if" and yes.kids[2].is_empty:
        test, yes = fold.top(typed.binary("&&", test, yes.kids[0])), yes.kids[1]
    node.kids = [test, yes, no]
    return node


def tidy_for(node: Node) -> Node:
    start, test, _, body = node.kids
    test = node.kids[1] = fold.condition(test)
    if len({each.kind for each in statements(start)}) > 1:  # no longer one declaration
        node.kids[0] = block()
        return block(*statements(start), node)
    if test.kind == "number" and test.value:
        node.kids[1] = block()
    elif test.kind == "number" and not can_be_entered(body):
        return start
    return node


def tidy_do(node: Node) -> Node:
    body, test = node.kids
    node.kids[1] = fold.condition(test)
    return body if fold.is_number(test, 0) and not jumps_out(body) else node


def tidy_switch(node: Node) -> Node:
    """A switch on a constant keeps one case, which lets the others be dropped."""
    value, body = node.kids[0], statements(node.kids[1])
    cases = [each for each in body if each.kind == "case"]
    plain = all(len(case.kids) < 2 and all(kid.kind == "number" for kid in case.kids)
                for case in cases)
    others = [each for each in body if each.kind != "case"]
    if value.kind != "number" or not plain or any(
            each.kind == "declare" or can_be_entered(each) for each in others):
        return node
    taken = ([case for case in cases if case.kids and case.kids[0].value == value.value]
             or [case for case in cases if not case.kids])
    rest = body[body.index(taken[0]):] if taken else []
    kept = statements(top(block(*(each for each in rest if each.kind != "case"))))
    if kept and kept[-1].text == "break":
        kept = kept[:-1]
    return node if any(map(jumps_out, kept)) else top(block(*kept))


def tidy_declare(node: Node) -> Node:
    node.kids = [fold.converted(value, node.named.type) for value in node.kids]
    return node


def tidy_return(node: Node) -> Node:
    node.kids = [fold.converted(value, node.type) for value in node.kids]
    return node


RULES: dict[str, Callable[[Node], Node]] = {
    "block": tidy_block, "if": tidy_if, "for": tidy_for, "do": tidy_do, "switch": tidy_switch,
    "declare": tidy_declare, "return": tidy_return, "evaluate": lambda node: evaluate(node.kids[0]),
}
