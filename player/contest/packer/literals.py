"""Reading numbers and characters, and spelling numbers in the fewest bytes."""

import re
from typing import Optional

from .syntax import DOUBLE, FLOAT, INT, Basic, Node, Type, number

INT_LIMIT = 1 << 31
UNSIGNED, LONG_LONG, UNSIGNED_LONG_LONG = map(Basic, ("unsigned", "long long",
                                                      "unsigned long long"))
SUFFIXES: dict[Type, str] = {INT: "", UNSIGNED: "u", Basic("long"): "l", LONG_LONG: "ll",
                             UNSIGNED_LONG_LONG: "llu", DOUBLE: "", FLOAT: "f"}
INTEGER = re.compile(r"(0x[0-9a-f]+|0b[01]+|\d+)([ul]*)")
REAL = re.compile(r"(\d*\.?\d*(?:e[+-]?\d+)?)(f?)")
ESCAPES = {"\\n": 10, "\\t": 9, "\\r": 13, "\\0": 0, "\\\\": 92, "\\'": 39, '\\"': 34}


def read(token: str) -> Node:
    """A literal that has no one type and value on every machine stays as it was written."""
    known = read_character(token) if token[-1] == "'" else read_number(token.lower())
    return known or Node("text", text=token)


def read_character(token: str) -> Optional[Node]:
    inner = token[1:-1]
    if len(inner) == 1 and inner.isascii():
        return number(ord(inner))
    return number(ESCAPES[inner]) if inner in ESCAPES else None


def read_number(token: str) -> Optional[Node]:
    if found := INTEGER.fullmatch(token):
        digits, suffix = found[1], "".join(sorted(found[2]))
        value = int(digits, 8 if digits.isdigit() and digits[0] == "0" else 0)
        for of, limit in ((INT, INT_LIMIT), (UNSIGNED, 1 << 32), (Basic("long"), INT_LIMIT),
                          (LONG_LONG, 1 << 63), (UNSIGNED_LONG_LONG, 1 << 64)):
            if SUFFIXES[of] == suffix and value < limit:
                return number(value, of)
    elif found := REAL.fullmatch(token):
        return number(float(found[1]), FLOAT if found[2] else DOUBLE)
    return None


def spell(node: Node) -> Optional[str]:
    """The magnitude of a number, or None where its type has no suffix and needs a cast."""
    if node.type not in SUFFIXES:
        return None
    size = abs(node.value)
    if node.type in (FLOAT, DOUBLE):
        return spell_real(float(size)) + SUFFIXES[node.type]
    return min(str(size), hex(int(size)), key=len) + SUFFIXES[node.type]


def spell_real(size: float) -> str:
    mantissa, _, exponent = repr(size).partition("e")
    whole, _, fraction = mantissa.partition(".")
    digits = (whole + fraction).rstrip("0")
    power = int(exponent or 0) + len(whole) - len(digits)
    scientific = f"{digits.lstrip('0') or 0}e{power}"
    if exponent:
        return scientific
    plain = f"{whole.lstrip('0')}.{fraction.rstrip('0')}" if size else "0."
    return min(plain, scientific, key=len)
