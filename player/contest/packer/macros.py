"""Replaces repeated runs of tokens by macros, the most saving first.

The work is done on a string with one character for each token, where searching is fast.
"""

import heapq
from collections import Counter, defaultdict
from typing import Iterator

from . import tokens

BREAK = "\0"  # stands between the program and each macro's body
DEFINITION = len("#define  \n")
LONGEST_RUN = 40
# Each round takes the runs that save at least this much, so that later ones may hold macros.
ROUNDS = (400, 150, 60, 25, 10, 4, 1)


class Packer:
    def __init__(self, program: list[str], names: list[str]) -> None:
        self.names = names
        self.spelling = {BREAK: ""}
        self.starts_word, self.ends_word = {BREAK: False}, {BREAK: False}
        codes = {token: self.new_code(token) for token in dict.fromkeys(program)}
        self.text = BREAK + "".join(map(codes.__getitem__, program)) + BREAK
        self.macros: list[str] = []  # their bodies follow the program in `text`, in this order

    def new_code(self, token: str) -> str:
        code = chr(len(self.spelling))
        self.spelling[code] = token
        self.starts_word[code] = tokens.is_word_character(token[0])
        self.ends_word[code] = tokens.is_word_character(token[-1]) or tokens.is_number(token)
        return code

    def length(self, run: str) -> int:
        spaces = sum(self.ends_word[a] and self.starts_word[b] for a, b in zip(run, run[1:]))
        return spaces + sum(len(self.spelling[code]) for code in run)

    def saving(self, run: str, places: list[int], span: int, name_length: int) -> int:
        """The bytes that a macro for `run` saves at `places`, each of which covers `span` codes.

        A macro's name needs a space beside a word, where the run's punctuation did not.
        """
        length, text = self.length(run), self.text
        total = len(places) * (length - name_length) - (DEFINITION + name_length + length)
        if total > 0 and not self.starts_word[run[0]]:
            total -= sum([self.ends_word[text[at - 1]] for at in places])
        if total > 0 and not self.ends_word[run[-1]]:
            total -= sum([self.starts_word[text[at + span]] for at in places])
        return total

    def places_of(self, run: str) -> list[int]:
        places = []
        at = self.text.find(run)
        while at >= 0:
            places.append(at)
            at = self.text.find(run, at + len(run))
        return places

    def repeats(self) -> Iterator[tuple[str, list[int]]]:
        text = self.text
        pending = [("", list(range(len(text))))]
        while pending:
            run, places = pending.pop()
            longer = defaultdict(list)
            for at in places:
                longer[text[at + len(run)]].append(at)
            for code, found in longer.items():
                if len(found) > 1 and code != BREAK:
                    yield run + code, found
                    if len(run) < LONGEST_RUN:
                        pending.append((run + code, found))

    def next_name(self) -> str:
        return self.names[len(self.macros)]

    def round(self, least: int) -> None:
        queue = [(-saving, run) for run, places in self.repeats()
                 if (saving := self.saving(run, places, len(run), len(self.next_name()))) >= least]
        heapq.heapify(queue)
        while queue:
            run = heapq.heappop(queue)[1]
            saving = self.saving(run, self.places_of(run), len(run), len(self.next_name()))
            if saving < least:
                continue
            if queue and saving < -queue[0][0]:
                heapq.heappush(queue, (-saving, run))
                continue
            code = self.new_code(self.next_name())
            self.macros.append(code)
            self.text = self.text.replace(run, code) + run + BREAK

    def bodies(self) -> dict[str, str]:
        return dict(zip(self.macros, self.text.split(BREAK)[2:]))

    def rename(self) -> None:
        """The most used macros get the shortest names."""
        uses = Counter(self.text)
        for code, name in zip(sorted(self.macros, key=lambda each: -uses[each]), self.names):
            self.spelling[code] = name

    def undo_losses(self) -> None:
        """Later macros can leave an earlier one with too few uses to pay for itself."""
        for code in list(self.macros):
            body = self.bodies()[code]
            if self.saving(body, self.places_of(code), 1, len(self.spelling[code])) <= 0:
                parts = self.text.split(BREAK)
                del parts[2 + self.macros.index(code)]
                self.macros.remove(code)
                self.text = BREAK.join(parts).replace(code, body)

    def spell(self, run: str, width: int = 0) -> str:
        return tokens.join(map(self.spelling.__getitem__, run), width)


def pack(program: list[str], names: list[str], width: int) -> str:
    """`names` are free for macros, the shortest first."""
    packer = Packer(program, names)
    for least in ROUNDS:
        packer.round(least)
        packer.rename()
        packer.undo_losses()
    packer.rename()
    definitions = "".join(f"#define {packer.spelling[code]} {packer.spell(body)}\n"
                          for code, body in packer.bodies().items())
    return definitions + packer.spell(packer.text.split(BREAK)[1], width) + "\n"
