"""Read a sentence back as claims, each of which is checked on every code."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cache

from codebreaker.words.rich import Text, pieces

CLAIMS = {}
_PEGS = r"(?:another |\d more )?<\d+>"
_BLANKS = {
    "#": r"(\d+)",
    "%": r"(\d+(?:(?:, | and | or )\d+)*)",
    "@": rf"({_PEGS}(?:(?:, | and ){_PEGS})*)",
    "~": rf"(\d of {_PEGS}(?:(?:, | and ){_PEGS})*|{_PEGS}(?:(?:, {_PEGS})* or {_PEGS})?)",
    "=": rf"(what we have|{_PEGS}(?:(?:, | and ){_PEGS})*)",
    "&": r"((?:<\d+>; )+or <\d+>)",
}
_GLUE = re.compile(r"(?:So |Then |, and |, |\.|: | )*")


def in_digits(text):
    """Write each drawing as <digits>."""
    return "".join(
        piece.text if isinstance(piece, Text) else f"<{''.join(map(str, piece[0]))}>"
        for piece in pieces(text)
    )


def claim(*patterns):
    """In a pattern, # is a number, % a list of numbers, @ some pegs and & some rows.

    ~ is a choice of pegs ("2 of …", "… or …"), and = is pegs or the words "what we have".
    """

    def register(check):
        CLAIMS.update(dict.fromkeys(patterns, check))
        return check

    return register


class Pegs(list):
    """Colours as drawn. `further` are those that were called "another" or "2 more".

    `need` is how many of them a choice takes.
    """

    def __init__(self, text):
        self.need = int(text[0]) if re.match(r"\d of ", text) else 1
        self.further = Counter()
        for word, digits in re.findall(r"(another |\d more )?<(\d+)>", text):
            colours = [*map(int, digits)] * (int(word[0]) if word[:1].isdigit() else 1)
            self.extend(colours)
            self.further.update(colours if word else ())


@dataclass
class Reader:
    """The codes allowed `before` a step, with its `cited` rows too, and `after` it."""

    rules: object
    turns: tuple
    marks: tuple
    before: set
    cited: set
    after: set

    def __post_init__(self):
        self.known = Counter({m.colour: m.copies for m in self.marks if m.note == "in"})
        self.placed = {mark.slot: mark.colour for mark in self.marks if mark.note == "here"}
        self.rows, self.pegs = [], []

    def check(self, text):
        """Check a text from end to end, and return the patterns that it is made of."""
        at, made = 0, []
        while (at := _GLUE.match(text, at).end()) < len(text):
            found = [(m, p) for p in CLAIMS if (m := _compiled(p).match(text, at))]
            assert found, text[at:]
            match, pattern = max(found, key=lambda one: one[0].end())
            blanks = [blank for blank in pattern if blank in _BLANKS]
            values = [*map(_value, blanks, match.groups())]
            assert CLAIMS[pattern](self, *values), (match[0], text, self.turns)
            at = match.end()
            made.append(pattern)
        return made

    def cite(self, *numbers):
        self.rows += [self.turns[number - 1] for number in numbers]
        return self.turns[numbers[0] - 1]

    def held(self, pegs, code):
        """How many of these pegs a code has. "Another" comes after those that are known."""
        skipped = {colour: max(self.known[colour], 1) for colour in pegs.further}
        return sum(
            min(n, max(0, code.count(colour) - skipped.get(colour, 0)))
            for colour, n in Counter(pegs).items()
        )

    def need(self, turn):
        return sum(turn.clue) - self.marked_in(turn).total()

    def need_in_place(self, turn):
        return turn.clue.exact - len(self.marked_in_place(turn))

    def in_place(self, turn, code):
        """The row's pegs that are in place in this code, and not yet marked so."""
        return [p for s, p in enumerate(code) if turn.row[s] == p and s not in self.placed]

    def new(self, turn, code):
        """The row's pegs that score with this code, and are not yet marked as in."""
        return scoring(turn, code) - self.known

    def marked_in(self, turn):
        return Counter(turn.row) & self.known

    def marked_in_place(self, turn):
        return [peg for slot, peg in enumerate(turn.row) if peg and self.placed.get(slot) == peg]

    def undecided(self, turn):
        """How many of the row's pegs have no mark that says whether they are in place."""
        out = {mark.colour for mark in self.marks if mark.note == "out"}
        marked = {(mark.slot, mark.colour) for mark in self.marks}
        return sum(
            bool(p) and p not in out and (s, p) not in marked for s, p in enumerate(turn.row)
        )

    def left(self):
        return self.rules.pegs - self.known.total()


@cache
def _compiled(pattern):
    return re.compile("".join(_BLANKS.get(c, c) for c in pattern))


def _value(blank, text):
    if blank in "@~=":
        return Pegs(text)
    if blank == "&":
        return {tuple(map(int, way)) for way in re.findall(r"\d+", text)}
    numbers = [*map(int, re.findall(r"\d+", text))]
    return numbers if blank == "%" else numbers[0]


def scoring(turn, code):
    return Counter(turn.row) & Counter(code)


def missed(turn, code):
    return Counter(code) - Counter(turn.row)


def within(found, choice):
    """Whether these pegs are all on offer. A choice of one names each colour only once."""
    return set(found) <= set(choice) if choice.need == 1 else Counter(found) <= Counter(choice)


def without(pegs, counter):
    return counter.total() - counter[pegs[0]]
