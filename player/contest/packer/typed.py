"""Builds expression nodes together with their types.

A type is UNKNOWN where it depends on the system or on the word size, and no step relies on it then.
"""

from .syntax import (INT, UNKNOWN, Array, Basic, Function, Node, Pointer, Record, Symbol, Type)

COMPARISONS = frozenset("== != < > <= >=".split())
TRUTHS = COMPARISONS | {"&&", "||", "!"}
SMALL = frozenset(map(Basic, ["_Bool", "char", "signed char", "unsigned char", "short",
                              "unsigned short", "int8_t", "uint8_t", "int16_t", "uint16_t"]))
REAL = frozenset(map(Basic, ["float", "double"]))
# In each chain, arithmetic on two types gives the later one, on 32 and on 64 bits alike.
CHAINS = [[Basic(name) for name in chain.split(",")] for chain in (
    "int,unsigned,size_t,uint64_t,unsigned long long,float,double",
    "int,long,int64_t,long long,unsigned long long,float,double",
    "int,unsigned,int64_t,uint64_t",
)]
ARITHMETIC = SMALL.union(*CHAINS)


def promoted(of: Type) -> Type:
    return INT if of in SMALL else of


def decayed(of: Type) -> Type:
    if isinstance(of, Array):
        return Pointer(of.target)
    return Pointer(of) if isinstance(of, Function) else of


def target_of(of: Type) -> Type:
    of = decayed(of)
    return of.target if isinstance(of, Pointer) else UNKNOWN


def common(left: Type, right: Type) -> Type:
    """The usual arithmetic conversions."""
    left, right = promoted(left), promoted(right)
    if left == right:
        return left
    for chain in CHAINS:
        if isinstance(left, Basic) and isinstance(right, Basic) and {left, right} <= set(chain):
            return max(left, right, key=chain.index)
    return UNKNOWN


def name(symbol: Symbol) -> Node:
    return Node("name", type=symbol.type, symbol=symbol)


def cast(to: Type, operand: Node) -> Node:
    return Node("cast", [operand], type=to)


def prefix(operator: str, operand: Node) -> Node:
    result: Type = operand.type
    if operator == "*":
        result = target_of(result)
    elif operator == "&":
        result = Pointer(result)
    elif operator == "!":
        result = INT
    elif operator in ("+", "-", "~"):
        result = promoted(result)
    return Node("prefix", [operand], operator, result)


def binary(operator: str, left: Node, right: Node) -> Node:
    pointers = [of for of in (decayed(left.type), decayed(right.type)) if isinstance(of, Pointer)]
    result: Type
    if operator == ",":
        result = decayed(right.type)
    elif operator in TRUTHS:
        result = INT
    elif operator in ("<<", ">>"):
        result = promoted(left.type)
    elif pointers:
        result = pointers[0] if len(pointers) == 1 else Basic("ptrdiff_t")
    else:
        result = common(left.type, right.type)
    return Node("binary", [left, right], operator, result)


def choice(condition: Node, yes: Node, no: Node) -> Node:
    # A null constant takes the type of the other side.
    sides = [decayed(side.type) for side in sorted((yes, no), key=lambda s: s.kind == "number")]
    result = sides[0] if isinstance(sides[0], Pointer) else common(*sides)
    return Node("choice", [condition, yes, no], type=result)


def index(array: Node, position: Node) -> Node:
    return Node("index", [array, position], type=target_of(array.type))


def field_of(owner: Type, field_name: str) -> Symbol:
    """A field of a system's struct keeps its name."""
    found = owner.find(field_name) if isinstance(owner, Record) else None
    return found or Symbol(field_name, "system")


def member(operator: str, owner: Node, field_name: str) -> Node:
    found = field_of(target_of(owner.type) if operator == "->" else owner.type, field_name)
    return Node("member", [owner], operator, found.type, found)


def signature(function: Node) -> Function:
    called = target_of(function.type)
    return called if isinstance(called, Function) else Function(UNKNOWN, (), True)


def call(function: Node, arguments: list[Node]) -> Node:
    return Node("call", [function, *arguments], type=signature(function).result)


def is_step(node: Node) -> bool:
    return node.text in ("++", "--")


def is_pure(node: Node) -> bool:
    """True when evaluating `node` changes nothing."""
    if node.kind == "call":
        callee = node.kids[0].symbol
        if not callee or "pure" not in callee.words:
            return False
    elif node.kind in ("assign", "grouped") or is_step(node):
        return False
    return all(map(is_pure, node.kids))
