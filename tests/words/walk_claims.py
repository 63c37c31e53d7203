"""What each English sentence of a walk claims, written without the coach's own reasoning."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cache
from operator import eq

from codebreaker.words.rich import Text, pieces
from tests.coach.positions import clue_for

CLAIMS = {}
_PEGS = r"(?:another |\d more )?<\d+>"
_BLANKS = {
    "#": r"(\d+)",
    "%": r"(\d+(?:(?:, | and )\d+)*)",
    "@": rf"({_PEGS}(?:(?:, | and ){_PEGS})*)",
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
    """In a pattern, # is a number, % a list of numbers, @ some pegs and & some rows."""

    def register(check):
        CLAIMS.update(dict.fromkeys(patterns, check))

    return register


class Pegs(list):
    """Colours as drawn. `further` are those that were called "another" or "2 more"."""

    def __init__(self, text):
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
            min(
                n,
                max(0, code.count(colour) - skipped.get(colour, 0)),
            )
            for colour, n in Counter(pegs).items()
        )

    def need(self, turn):
        return sum(turn.clue) - (Counter(turn.row) & self.known).total()

    def need_in_place(self, turn):
        return turn.clue.exact - sum(turn.row[slot] == peg for slot, peg in self.placed.items())

    def in_place(self, turn, code):
        """The row's pegs that are in place in this code, and not yet marked so."""
        return [p for s, p in enumerate(code) if turn.row[s] == p and s not in self.placed]

    def new(self, turn, code):
        """The row's pegs that score with this code, and are not yet marked as in."""
        return scoring(turn, code) - self.known

    def left(self):
        return self.rules.pegs - self.known.total()


@cache
def _compiled(pattern):
    return re.compile("".join(_BLANKS.get(c, c) for c in pattern))


def _value(blank, text):
    if blank == "@":
        return Pegs(text)
    if blank == "&":
        return {tuple(map(int, way)) for way in re.findall(r"\d+", text)}
    numbers = [*map(int, re.findall(r"\d+", text))]
    return numbers if blank == "%" else numbers[0]


def scoring(turn, code):
    return Counter(turn.row) & Counter(code)


def missed(turn, code):
    return Counter(code) - Counter(turn.row)


def without(pegs, counter):
    return counter.total() - counter[pegs[0]]


# Conclusions and choices.

claim("@ (?:is|are) in", "the code has @")(
    lambda r, p: all(Counter(p) <= Counter(c) for c in r.after)
)
claim("@ is in twice")(lambda r, p: all(c.count(p[0]) >= 2 for c in r.after))
claim("@ (?:is|are) out")(lambda r, p: not any(set(p) & set(c) for c in r.after))
claim("there is no more @")(lambda r, p: all(len({c.count(k) for c in r.after}) <= 1 for k in p))
claim("just one of @ is in")(lambda r, p: all(r.held(p, c) == 1 for c in r.after))
claim("just # of @ are in", "We need # of @")(
    lambda r, n, p: all(r.held(p, c) == n for c in r.cited)
)
claim("@ go(?:es)? in slots? %", "Try keeping only @, in slots? %")(
    lambda r, p, slots: all([c[slot - 1] for slot in slots] == p for c in r.after)
)
claim("@ is not in slot %", "Try keeping all but @ in slots? %")(
    lambda r, p, slots: (
        not any(c[s - 1] == k for c in r.after for s, k in zip(slots, p, strict=True))
    )
)
claim("@ is in neither slot # nor slot #")(
    lambda r, p, a, b: not any(p[0] in (c[a - 1], c[b - 1]) for c in r.after)
)
claim("they keep their slots")(lambda r: all(r.in_place(r.rows[0], c) == r.pegs for c in r.after))
claim("all but @ keep their slots")(
    lambda r, p: all(
        [k for k in r.in_place(r.rows[0], c) if k not in p] == [k for k in r.pegs if k not in p]
        for c in r.after
    )
)
claim("no colour goes where (?:that|either) row has it")(
    lambda r: not any(any(map(eq, c, turn.row)) for turn in r.rows for c in r.after)
)
claim("(?:its|their) other pegs are not in place")(
    lambda r: all(set(r.in_place(r.rows[-1], c)) <= set(r.pegs) for c in r.after)
)
claim("That gives @", "the row is @")(lambda r, p: r.after <= {tuple(p)})
claim("The colours are @")(lambda r, p: all(sorted(c) == p for c in r.after))
claim("That completes the colours")(lambda r: len({tuple(sorted(c)) for c in r.after}) <= 1)
claim("The last slot takes @")(lambda r, p: len(r.after) <= 1 and all(p[0] in c for c in r.after))
claim("Try @")(lambda r, p: all(r.held(p, c) == len(p) for c in r.after))
claim("Only slots? % (?:is|are) left for @")(
    lambda r, slots, p: all(c[slot - 1] == p[0] for slot in slots for c in r.after)
)
claim("Only @ is left for slot #")(lambda r, p, slot: all(c[slot - 1] == p[0] for c in r.after))

# Totals.


@claim("Row # scores #", "row # scores #")
def _(r, row, total):
    return sum(r.cite(row).clue) == total


claim("Row # scores nothing")(lambda r, row: not sum(r.cite(row).clue))
claim("Every peg of row # scores")(
    lambda r, row: sum(r.cite(row).clue) == sum(map(bool, r.rows[0].row))
)
claim("we already have @")(
    lambda r, p: Counter(p) == Counter(r.rows[0].row) & r.known and not r.need(r.rows[0])
)
claim("which can only come from @")(
    lambda r, p: (
        all(set(scoring(r.rows[0], c)) <= set(p) for c in r.before)
        and len(p) == sum(r.rows[0].clue)
    )
)
claim("but without @ it could get only #")(
    lambda r, p, most: all(without(p, scoring(r.rows[0], c)) <= most for c in r.before)
)
claim("so it misses # pegs? of the code")(
    lambda r, n: all(missed(r.rows[0], c).total() == n for c in r.cited)
)
claim("(?:That is|Those are) @")(
    lambda r, p: all(missed(r.rows[0], c) == Counter(p) for c in r.cited)
)
claim("(?:That|Those) can only be @")(
    lambda r, p: (
        all(set(missed(r.rows[0], c)) <= set(p) for c in r.before)
        and all(missed(r.rows[0], c) == Counter(p) for c in r.cited)
    )
)
claim("Colours other than @ can give # at most")(
    lambda r, p, most: all(without(p, missed(r.rows[0], c)) <= most for c in r.cited)
)
claim("The code has # pegs, and colours other than @ can fill # at most")(
    lambda r, n, p, most: all(len(c) == n and without(p, Counter(c)) <= most for c in r.before)
)
claim("Nothing but @ is left to fill the code")(
    lambda r, p: all(Counter(c) == r.known + Counter(p) for c in r.before)
)
claim("among @")(
    lambda r, p: all(r.new(r.rows[0], c) <= Counter(p) <= Counter(r.rows[0].row) for c in r.before)
)
claim("Row # needs # more", "Row # still needs #", "row # needs #")(
    lambda r, row, n: n == (r.need_in_place if r.pegs is None else r.need)(r.cite(row))
)
claim("so the rest of the code is # of @")(
    lambda r, n, p: all(missed(r.rows[0], c).total() == r.held(p, c) == n for c in r.cited)
)
claim("so the rest of the code is @, and # of @")(
    lambda r, have, n, p: all(
        missed(r.rows[0], c).total() - len(have) == r.held(p, c) == n and set(have) <= set(c)
        for c in r.cited
    )
)
claim("There are no clues yet, so any code will do")(lambda r: not r.turns)
claim("Every row’s score is met, but the code needs # more pegs?")(
    lambda r, n: n == r.left() and not any(map(r.need, r.turns))
)

# Two totals.

claim("Row # scores # more than row #")(
    lambda r, a, gap, b: sum(r.cite(a).clue) - sum(r.cite(b).clue) == gap
)


def gained(r, code):
    return r.new(r.rows[0], code) - r.new(r.rows[1], code)


@claim("Only @ can make that difference")
def _(r, p):
    if r.pegs is None:
        ours, theirs = (turn.row for turn in r.rows)
        slots = [s for s, peg in enumerate(ours) if peg != theirs[s] and s not in r.placed]
        return all({c[s] for s in slots if c[s] == ours[s]} <= set(p) for c in r.before)
    return all(set(gained(r, c)) <= set(p) for c in r.before)


claim("@ would shrink it")(
    lambda r, p: all(r.rows[1].row.count(k) > max(r.rows[0].row.count(k), r.known[k]) for k in p)
)
claim("Without @ it could gain only #")(
    lambda r, p, most: all(without(p, gained(r, c)) <= most for c in r.before)
)


@claim("Row # needs # of @", "Row # needs at least # of @")
def _(r, row, n, p):
    turn, r.pegs = r.cite(row), p
    return all(r.held(p, c) >= n for c in r.before if clue_for(c, turn.row) == turn.clue)


claim("Row # has those too, and needs only #")(
    lambda r, row, n: r.need(r.cite(row)) == n and Counter(r.pegs) <= Counter(r.rows[1].row)
)


def shared(r, code):
    return r.new(r.rows[0], code) & r.new(r.rows[1], code)


def in_neither(r, code):
    return Counter(code) - (r.known | Counter(r.rows[0].row) | Counter(r.rows[1].row))


claim("They cover every colour left")(lambda r: not any(in_neither(r, c) for c in r.before))
claim("[Tt]he code needs (?:only )?#")(lambda r, n: n == r.left())
claim("none counts twice")(lambda r: not any(shared(r, c) for c in r.cited))
claim("one counts twice")(lambda r: all(shared(r, c).total() == 1 for c in r.cited))
claim("# count twice")(lambda r, n: all(shared(r, c).total() == n for c in r.cited))
claim("so they must share @")(lambda r, p: all(shared(r, c) == Counter(p) for c in r.cited))
claim("They have nothing to share, so together they fill the code")(
    lambda r: sum(map(r.need, r.rows)) == r.left() and not any(shared(r, c) for c in r.before)
)
claim("only @ can come from neither row")(
    lambda r, p: all(in_neither(r, c) <= Counter(p) for c in r.before)
)

# Exact counts.

claim("Rows? % ha(?:s|ve) no peg in place")(
    lambda r, rows: not any(r.cite(row).clue.exact for row in rows)
)
claim("Rows % need no more pegs in place")(
    lambda r, rows: not any(r.need_in_place(r.cite(row)) for row in rows)
)
claim("Row # has just # pegs? in place: @")(
    lambda r, row, n, p: (
        r.cite(row).clue.exact == n
        and [peg for slot, peg in enumerate(r.rows[0].row) if peg and r.placed.get(slot) == peg]
        == p
    )
)
claim("All the pegs of row # are in place")(
    lambda r, row: r.cite(row).clue.exact == sum(map(bool, r.rows[0].row))
)


@claim(
    "Row # has # pegs? in place, (?:among|which can only be) @",
    "Row # needs # more in place, (?:among|which can only be) @",
    "Row # needs # of @ in place",
)
def _(r, row, n, p):
    turn, r.pegs = r.cite(row), p
    within = all(Counter(r.in_place(turn, c)) <= Counter(p) for c in r.before)
    return within and r.need_in_place(turn) == n


@claim("Row # still needs # in place")
def _(r, row, n):
    r.pegs = None
    return r.need_in_place(r.cite(row)) == n


claim("Row # has those in the same slots, and needs only #")(
    lambda r, row, n: (
        r.need_in_place(r.cite(row)) == n
        and all(
            Counter(r.in_place(r.rows[0], c)) <= Counter(r.in_place(r.rows[1], c)) for c in r.before
        )
    )
)
claim("Row # has no misplaced peg: whatever scores is in place")(
    lambda r, row: not r.cite(row).clue.misplaced
)


@claim("Row # has just # misplaced pegs?, @: whatever else scores is in place")
def _(r, row, n, p):
    turn = r.cite(row)
    exact = {
        c: Counter(k for k, peg in zip(c, turn.row, strict=True) if k == peg) for c in r.before
    }
    misplaced = all(Counter(p) <= scoring(turn, c) - exact[c] for c in r.before)
    return misplaced and turn.clue.misplaced == n == len(p)


claim("But @ cannot be")(
    lambda r, p: all(
        sum(peg == k == mine for peg, mine in zip(c, r.rows[0].row, strict=True)) <= r.known[k]
        for c in r.before
        for k in p
    )
)
claim("No slot is left for @")(lambda r, p: all(c.count(p[0]) <= r.known[p[0]] for c in r.before))
claim("Slot # takes one of @")(lambda r, slot, p: all(c[slot - 1] in p for c in r.before))
claim("Slots % can hold &")(
    lambda r, slots, ways: {tuple(c[slot - 1] for slot in slots) for c in r.before} == ways
)
claim("Only one way fits rows? %")(lambda r, rows: len(r.cited) == 1)
claim("If it is @ in slot #")(lambda r, p, slot: not any(c[slot - 1] == p[0] for c in r.cited))
claim("If @ in slot # is the one left out")(
    lambda r, p, slot: (
        all(c[slot - 1] == p[0] for c in r.cited) and r.need_in_place(r.rows[0]) == len(r.pegs) - 1
    )
)
claim("it has nowhere else to go")(lambda r: len(r.placed) < r.known.total())
claim("The slot is still open for @")(lambda r, p: all(r.rows[0].row.count(k) > 1 for k in p))
claim("there is no room for @")(lambda r, p: r.known[p[0]] > [*r.placed.values()].count(p[0]))
claim("nothing is left for slot #")(lambda r, slot: slot - 1 not in r.placed)

# Dead ends.


def clues(r, row):
    return [clue_for(code, r.cite(row).row) for code in r.before]


claim("But row # scores #, and @ would give it #")(
    lambda r, row, n, p, m: (
        all(sum(c) >= m for c in clues(r, row)) and sum(r.cite(row).clue) == n < m == len(p)
    )
)
claim("But row # scores #, and could now get only #")(
    lambda r, row, n, m: all(sum(c) <= m for c in clues(r, row)) and sum(r.cite(row).clue) == n > m
)
claim("But row # has # in place, and @ would give it #")(
    lambda r, row, n, p, m: (
        all(c.exact >= m for c in clues(r, row)) and r.cite(row).clue.exact == n < m == len(p)
    )
)
claim("But row # has # in place, and could now have only #")(
    lambda r, row, n, m: (
        all(c.exact <= m for c in clues(r, row)) and r.cite(row).clue.exact == n > m
    )
)
claim("No code fits this. With @, for example, row # would score @, not @")(
    lambda r, code, row, would, did: (
        [*clue_for(tuple(code), r.cite(row).row)] == would and [*r.cite(row).clue] == did != would
    )
)
claim("take back the last try")(lambda r: True)
