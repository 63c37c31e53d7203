"""Reads the coach's English back as claims about codes, and checks each by brute force.

It shares no code with the coach. A sentence or a clause that it cannot read fails the test.
"""

from collections import Counter

from tests.coach.phrases import (
    SPELT,
    colours,
    copies,
    first_match,
    has_copies,
    has_pegs,
    numbers,
    placed,
    times,
)
from tests.coach.positions import fitting_codes
from tests.support import all_codes


class Reader:
    """Follows a text about one position. `left` holds the legal codes that agree with it so far."""

    def __init__(self, rules, turns, left=None):
        self.rules, self.turns = rules, turns
        self.legal = all_codes(rules)
        self.left = list(self.legal if left is None else left)
        self.cited = set()
        self._outside = []
        self._start_a_count(())

    def read(self, text):
        assert text.endswith("."), text
        for sentence in text[:-1].split(". "):
            assert sentence[0].isupper(), text
            try:
                first_match(self._sentences(), sentence[0].lower() + sentence[1:])
            except AssertionError as error:
                raise AssertionError(f"{sentence!r}, in {text!r}, of {self.turns}") from error
        return self

    def _sentences(self):
        return [
            (r"we know that (.*), so (.*)", self._conclude),
            (r"so in fact (.*)", self._refuted),
            (r"so ()(.*)", self._conclude),
            (r"by elimination, (.*)", self._forced),
            (r"that fills the code", lambda: self._forced("there is no room for any other peg")),
            (r"suppose that (.*)", self._suppose),
            (
                r"but (?:then )?(.*), (which is (?:too many|not enough)|so that cannot add up)",
                self._clash,
            ),
            (r"we still need (\w+) (?:more|of (.*))", self._need),
            (r"try (.*)", self._try),
            (r"row (\d+) scores nothing", lambda row: self._scores(row, 0)),
            (r"row (\d+) scores (\d+)(?:, so the code has \2 of its pegs)?", self._scores),
            (r"every peg of row (\d+) scores", self._all_scored),
            (r"the code has (\d+) pegs", self._length),
            (r"row (\d+) has no exact peg", lambda row: self._exact(row, 0)),
            (r"row (\d+) has (\d+) exact pegs?", self._exact),
            (r"row (\d+) has no misplaced peg: each one is exact, or does not score", self._tidy),
            (r"row (\d+) scores (\d+): it is missing (\w+) of the code’s pegs", self._left_out),
            (r"slot (\d+) needs a colour", self._about_a_slot),
            (r"only one colour is left for slot (\d+)", self._last_colour),
            (
                r"each copy of \w+ in the code has a slot of its own",
                lambda: self._start_a_count(()),
            ),
            (r"no slot is left for (\w+)", lambda name: self._last_slots(name, "0", "")),
            (r"(\w+) is in ?(.*), and only slots? (.*) (?:is|are) left for it", self._last_slots),
            (
                r"row (\d+) scores (\d+), and row (\d+) scores (\d+) with (.*?)"
                r"(?: added| instead of (.*))",
                self._changed_colours,
            ),
            (
                r"row (\d+) has (\d+) exact, and row (\d+) has (\d+) with slots? (.*) changed",
                self._changed_slots,
            ),
            (r"rows (\d+ and \d+) (.*)", self._two_scores),
        ]

    # The sentences that state a count.

    def _start_a_count(self, rows, slot=None):
        self._rows = [self.turns[int(row) - 1] for row in rows]
        self.cited |= {int(row) - 1 for row in rows}
        self._slot, self._places = slot, False
        # What its sentence takes as known, and what it claims of the codes that fit the known.
        self._given, self._claims = [], []
        # The pegs that it counts, if it has only one side.
        self._counted, self._total = None, None

    def _copies_in(self, row):
        held = Counter(filter(None, row)).items()
        return {
            (peg, n + 1) for peg, count in held for n in range(min(count, self.rules.max_copies))
        }

    def _any_copy(self):
        return self._copies_in([*range(1, self.rules.colours + 1)] * self.rules.pegs)

    def _count_copies(self, members, total):
        self._counted, self._total = (lambda code: has_copies(code, members)), total
        self._members = members

    def _scores(self, row, score):
        self._start_a_count([row])
        assert sum(self._rows[0].clue) == int(score)
        self._count_copies(self._copies_in(self._rows[0].row), int(score))

    def _all_scored(self, row):
        self._scores(row, len([peg for peg in self.turns[int(row) - 1].row if peg]))

    def _length(self, length):
        self._start_a_count(())
        assert int(length) == self.rules.pegs
        self._count_copies(self._any_copy(), self.rules.pegs)

    def _left_out(self, row, score, number):
        self._scores(row, score)
        assert SPELT.index(number) == self.rules.pegs - int(score)
        self._count_copies(self._any_copy() - self._members, SPELT.index(number))

    def _exact(self, row, exact):
        self._start_a_count([row])
        assert self._rows[0].clue.exact == int(exact)
        self._places, self._total = True, int(exact)
        self._members = [(peg, slot) for slot, peg in enumerate(self._rows[0].row) if peg]
        self._counted = lambda code: has_pegs(code, self._members)

    def _tidy(self, row):
        self._start_a_count([row])
        assert not self._rows[0].clue.misplaced

    def _about_a_slot(self, slot):
        self._start_a_count((), int(slot) - 1)
        self._places = True

    def _last_colour(self, slot):
        self._about_a_slot(slot)
        there = {code[self._slot] for code in self.left}
        assert len(there) <= 1
        self._given = [lambda code: code[self._slot] in there]

    def _last_slots(self, name, how_often, slots):
        self._start_a_count(())
        (colour,), least = colours(name), times(how_often or "once")
        others = set(range(self.rules.pegs)) - {slot - 1 for slot in numbers(slots)}
        self._given = [
            lambda code: code.count(colour) >= least and all(code[n] != colour for n in others)
        ]

    def _changed_colours(self, first, before, second, after, new, old):
        self._start_a_count([first, second])
        assert [sum(turn.clue) for turn in self._rows] == [int(before), int(after)]
        one, other = (self._copies_in(turn.row) for turn in self._rows)
        assert (other - one, one - other) == (set(copies(new)), set(copies(old) if old else ()))

    def _changed_slots(self, first, before, second, after, slots):
        self._start_a_count([first, second])
        assert [turn.clue.exact for turn in self._rows] == [int(before), int(after)]
        pairs = enumerate(zip(*(turn.row for turn in self._rows), strict=True), 1)
        assert [slot for slot, (one, other) in pairs if one != other] == numbers(slots)

    def _two_scores(self, rows, rest):
        self._start_a_count(numbers(rows))
        one, other = (self._copies_in(turn.row) for turn in self._rows)
        together, length = sum(sum(turn.clue) for turn in self._rows), self.rules.pegs
        start, of_code = f"score {together} together", f"of the code’s {length} pegs"

        in_both = "must be in both rows"

        def apart(left_out):
            assert SPELT.index(left_out) == length - together
            return lambda code: not has_copies(code, one & other)

        def covering(shared):
            assert SPELT.index(shared) == together - length
            return lambda code: has_copies(code, one | other) == length

        def sharing(room, shared):
            assert SPELT.index(shared) == together - int(room)
            return lambda code: has_copies(code, one | other) <= int(room)

        def leaving(room, left_out):
            assert SPELT.index(left_out) == length - int(room)
            return lambda code: together - has_copies(code, one & other) <= int(room)

        forms = [
            (rf"share no peg that can be in, and {start}: they leave out (\w+) {of_code}", apart),
            (
                rf"test every peg that can be in, and {start}: (\w+) {of_code} {in_both}",
                covering,
            ),
            (
                rf"{start}, from at most (\d+) {of_code}: at least (\w+) {in_both}",
                sharing,
            ),
            (rf"{start}, but the code has only (\d+) pegs: at least (\w+) {in_both}", sharing),
            (rf"{start}, from at most (\d+) {of_code}: they leave out at least (\w+)", leaving),
        ]
        self._claims = [first_match(forms, rest)]

    # The sentences that use a count.

    def _allowed_by(self, known):
        """Check that these clauses are known, and return every legal code that they allow."""
        tests = [*self._given, *self._clauses(known)]
        assert all(test(code) for test in tests for code in self.left)
        codes = [code for code in self.legal if all(test(code) for test in tests)]
        assert all(claim(code) for claim in self._claims for code in codes)
        return codes

    def _fitting(self, codes):
        return set(codes).intersection(fitting_codes(self.rules, self._rows))

    def _keep(self, tests):
        self.left = [code for code in self.left if all(test(code) for test in tests)]

    def _conclude(self, known, facts):
        """The conclusion must follow from just what is said: the rows, and the known clauses."""
        tests = self._clauses(facts)
        assert all(test(code) for code in self._fitting(self._allowed_by(known)) for test in tests)
        self._keep(tests)

    def _clash(self, known, why):
        codes = self._allowed_by(known)
        assert not self._fitting(codes)
        if self._counted:
            too_many = why == "which is too many"
            assert all((self._counted(code) > self._total) == too_many for code in codes)
        self.left = []

    def _forced(self, facts):
        self._start_a_count(())
        assert all(test(code) for test in self._clauses(facts) for code in self.left)

    def _suppose(self, facts):
        (test,) = self._clauses(facts)
        self._outside.append((self.left, test))
        self._keep([test])

    def _refuted(self, facts):
        assert not self.left
        self.left, supposed = self._outside.pop()
        (test,) = self._clauses(facts)
        assert all(test(code) != supposed(code) for code in self.legal)
        self._keep([test])

    def _need(self, number, members):
        assert all(claim(code) for claim in self._claims for code in self.left)
        self._needed, self._offered = SPELT.index(number), members and self._pegs(members)
        count = has_pegs if self._places else has_copies
        if members:
            assert all(
                count(code, self._offered) == self._needed for code in self._fitting(self.left)
            )

    def _try(self, members):
        picked, count = self._pegs(members), has_pegs if self._places else has_copies
        assert len(picked) == self._needed
        assert set(picked) <= set(self._offered or picked)
        self.left = self._fitting(self.left)
        self._keep([lambda code: count(code, picked) == len(picked)])

    # Clauses, as tests of a code.

    def _pegs(self, text):
        """Read some members of the count in hand."""
        if " in slot " in text:
            return placed(text)
        if not self._places:
            return copies(text)
        if self._slot is not None:
            return [(colour, self._slot) for colour in colours(text)]
        row = self._rows[0].row
        if text.startswith("slot"):
            return [(row[slot - 1], slot - 1) for slot in numbers(text)]
        assert all(row.count(colour) == 1 for colour in colours(text))
        return [(colour, row.index(colour)) for colour in colours(text)]

    def _clauses(self, text):
        return [first_match(self._kinds(), clause) for clause in text.split(", and ") if clause]

    def _kinds(self):
        def bounded(names, bound="at least", how_often="once"):
            wanted, n = colours(names), times(how_often)
            least, most = (0 if bound == "at most" else n), (99 if bound == "at least" else n)
            return lambda code: all(least <= code.count(colour) <= most for colour in wanted)

        def all_there(pegs):
            return lambda code: has_pegs(code, pegs) == len(pegs)

        def none_there(pegs):
            return lambda code: not has_pegs(code, pegs)

        def crossed_off(text, row):
            assert self._rows == [self.turns[int(row) - 1]]
            return none_there(self._pegs(text))

        def in_slots(names, slots):
            return [(colour, slot - 1) for colour in colours(names) for slot in numbers(slots)]

        def only(text=None):
            others = set(self._members) - set(self._pegs(text) if text else ())
            return none_there(others) if self._places else lambda code: not has_copies(code, others)

        def just(number, text, verb):
            members, count = self._pegs(text), has_pegs if verb == "exact" else has_copies
            return lambda code: count(code, members) == SPELT.index(number)

        def filled():
            sets = {tuple(sorted(code)) for code in self.left}
            assert len(sets) <= 1
            return lambda code: not sets or tuple(sorted(code)) in sets

        def capped(how_often):
            assert times(how_often) == self.rules.max_copies
            return lambda code: True

        return [
            (r"just (\w+) of (.*) (?:is|are) (in|exact)", just),
            (r"no colour is in more than (.*)", capped),
            (r"(.*) (?:is|are) in", bounded),
            (r"(.*) (?:is|are) out", lambda names: bounded(names, "at most", "0")),
            (r"(.*) (?:is|are each) in (at least|at most|just) (.*)", bounded),
            (r"(\w+) is in slot (\d+)", lambda *parts: all_there(in_slots(*parts))),
            (r"the code has (.*)", lambda text: all_there(placed(text))),
            (r"(.*) (?:is|are) not in slot (\d+)", lambda *parts: none_there(in_slots(*parts))),
            (r"(\w+) is ruled out of slots (.*)", lambda *parts: none_there(in_slots(*parts))),
            (r"(.*) are ruled out", lambda text: none_there(placed(text))),
            (r"(.*) are not where row (\d+) has them", crossed_off),
            (r"(.*) of row (\d+) cannot hold the right colour", crossed_off),
            (r"(.*) are exact", lambda text: all_there(self._pegs(text))),
            (r"only (.*) can (?:count|be exact)", only),
            (r"none of its pegs could be right", only),
            (r"the code is made of (.*)", lambda text: lambda code: sorted(code) == colours(text)),
            (r"there is no room for any other peg", filled),
            (r"we get (.*)", lambda text: lambda code: list(code) == colours(text)),
        ]
