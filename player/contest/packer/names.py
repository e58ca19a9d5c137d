"""Gives the shortest names to the symbols that are spelled most often.

Two symbols share a name unless one is mentioned within the other's scope, or both are fields of one
struct. Symbols that had the same name get the same short one where they can, so that equal source
text stays equal and the packer finds it.
"""

import string
from collections import Counter, defaultdict
from itertools import chain, product
from typing import Iterable, Iterator

from . import tokens
from .emit import Mark, Pieces
from .syntax import Record, Symbol

LETTERS = string.ascii_lowercase + "_$" + string.ascii_uppercase
RESERVED = frozenset("do if asm for int y0 y1 yn j0 j1 jn".split())

Conflicts = dict[Symbol, set[Symbol]]


def short_names(first_letters: str, taken: Iterable[str]) -> list[str]:
    """All the free names of up to three characters that start with one of `first_letters`."""
    later = LETTERS + string.digits
    spelled = chain(first_letters, map("".join, product(first_letters, later)),
                    map("".join, product(first_letters[:2], later, later)))
    avoided = RESERVED.union(taken)
    return [name for name in spelled if name not in avoided and (name == "_" or name[0] != "_")]


def find_conflicts(pieces: Pieces, records: set[Record]) -> Conflicts:
    conflicts: Conflicts = defaultdict(set)
    scopes: list[list[Symbol]] = [[]]
    for previous, piece in zip(["", *pieces], pieces):
        if piece is Mark.OPEN_SCOPE:
            scopes.append([])
        elif piece is Mark.CLOSE_SCOPE:
            scopes.pop()
        elif isinstance(piece, Symbol) and piece.kind not in ("field", "label"):
            # A local may hide an outer one, but not one of its own block.
            for other in scopes[-1] if previous is Mark.DECLARES else hiding(scopes, piece):
                conflicts[piece].add(other)
                conflicts[other].add(piece)
            if previous is Mark.DECLARES:
                scopes[-1].append(piece)
    for record in records:
        members = set(record.members())
        for member in members:
            conflicts[member] |= members
    return conflicts


def hiding(scopes: list[list[Symbol]], symbol: Symbol) -> Iterator[Symbol]:
    """The locals in scope that were declared after `symbol`."""
    for scope in reversed(scopes):
        for local in reversed(scope):
            if local is symbol:
                return
            yield local


def choose(pieces: Pieces, records: set[Record], available: list[str]) -> dict[Symbol, str]:
    conflicts = find_conflicts(pieces, records)
    uses = Counter(piece for piece in pieces if isinstance(piece, Symbol))
    families: dict[tuple[str, str], list[Symbol]] = defaultdict(list)
    for symbol in uses:
        families[symbol.kind, symbol.name].append(symbol)
    chosen: dict[Symbol, str] = {}
    exclusive: dict[str, set[str]] = {"file": set(), "label": set()}

    def weight(family: list[Symbol]) -> tuple[bool, int]:
        return family[0].kind in ("local", "field"), sum(uses[symbol] for symbol in family)

    for family in sorted(families.values(), key=weight, reverse=True):
        preferred: list[str] = []
        for symbol in family:
            space = {"global": "file", "type": "file", "label": "label"}.get(symbol.kind, "")
            blocked = {chosen.get(other) for other in conflicts[symbol]}
            reserved = exclusive.get(space, set())
            name = next(name for name in chain(preferred, available)
                        if name not in blocked and name not in reserved)
            chosen[symbol] = name
            reserved.add(name)
            if len(name) == 1 and name not in preferred:
                preferred.append(name)
    return chosen


def spell(pieces: Pieces, names: dict[Symbol, str]) -> list[str]:
    """The final tokens. A system macro with its arguments is one, so that it is never split."""
    levels: list[list[str]] = [[]]
    for piece in pieces:
        if piece is Mark.OPEN_MACRO:
            levels.append([])
        elif piece is Mark.CLOSE_MACRO:
            whole = tokens.join(levels.pop())
            levels[-1].append(whole)
        elif not isinstance(piece, Mark):
            levels[-1].append(piece if isinstance(piece, str) else names[piece])
    return levels[0]


def unshortened(pieces: Pieces) -> dict[Symbol, str]:
    """The source's names, each made unique by a number."""
    symbols = dict.fromkeys(piece for piece in pieces if isinstance(piece, Symbol))
    return {symbol: f"{symbol.name}_{serial}" for serial, symbol in enumerate(symbols)}
