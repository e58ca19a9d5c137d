"""Splitting C text into tokens, and joining tokens with the least white space."""

import re
from typing import Iterable


class Refusal(Exception):
    """The sources cannot become a contest file. The message says why."""


TOKEN = re.compile(
    r"""[LuU]?"(?:[^"\\\n]|\\.)*" | [LuU]?'(?:[^'\\\n]|\\.)*'
      | [A-Za-z_$][\w$]*
      | \.?\d(?:[eEpP][+-]|[\w.])*
      | \.\.\. | <<= | >>= | -> | \+\+ | -- | << | >> | && | \|\| | [-+*/%&|^<>=!]=
      | \S""",
    re.VERBOSE,
)
OPENERS, CLOSERS = frozenset("([{"), frozenset(")]}")
# Pairs of characters that would start another token or a comment.
FUSING = frozenset("++ -- && || << >> /* // -> += -= *= /= %= &= |= ^= <= >= == != <: <% %: :> %>"
                   .split())
STRING_PREFIXES = frozenset("L u U R u8 LR uR UR".split())


def split(text: str) -> list[str]:
    return TOKEN.findall(text)


def is_word_character(character: str) -> bool:
    return character.isalnum() or character in "_$"


def is_name(token: str) -> bool:
    return is_word_character(token[0]) and not token[0].isdigit() and token[-1] not in "\"'"


def is_number(token: str) -> bool:
    return token.removeprefix(".")[:1].isdigit()


def needs_space(left: str, right: str) -> bool:
    if is_number(left):
        return (is_word_character(right[0]) or right[0] == "."
                or (left[-1] in "eE" and right[0] in "+-"))
    if is_word_character(left[-1]):
        return is_word_character(right[0]) or (left in STRING_PREFIXES and right[0] in "\"'")
    return left[-1] + right[0] in FUSING


def join(tokens: Iterable[str], width: int = 0) -> str:
    """With a `width`, a space that is needed anyway becomes a line break past that column."""
    pieces: list[str] = []
    column = 0
    for token in tokens:
        if pieces and needs_space(pieces[-1], token):
            breaks = 0 < width <= column
            pieces.append("\n" if breaks else " ")
            column = 0 if breaks else column + 1
        pieces.append(token)
        column += len(token)
    return "".join(pieces)


def declaration_ends(tokens: list[str]) -> list[int]:
    """The index past each top-level declaration or function definition."""
    ends = []
    depth = start = 0
    in_function = False
    for index, token in enumerate(tokens):
        if token in OPENERS:
            if depth == 0 and token == "{":
                in_function = tokens[index - 1] == ")" and is_function_head(tokens[start:index])
            depth += 1
        elif token in CLOSERS:
            depth -= 1
        if depth == 0 and (token == ";" or (token == "}" and in_function)):
            start = index + 1
            ends.append(start)
            in_function = False
    return ends


def is_function_head(head: list[str]) -> bool:
    """Tells `f(void)` from `x = (type)` and `struct __attribute__((packed))`, before a brace."""
    return "=" not in head and not any(
        word in ("struct", "union", "enum") and following == "__attribute__"
        for word, following in zip(head, head[1:]))
