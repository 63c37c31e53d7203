"""The claims about pegs in place."""

from collections import Counter

from tests.words.walk_claims.reader import claim, scoring, within

claim("Rows? % ha(?:s|ve) no peg in place")(
    lambda r, rows: not any(r.cite(row).clue.exact for row in rows)
)
claim("Row # has no peg in place, and row # just @")(
    lambda r, a, b, p: (
        not r.cite(a).clue.exact
        and r.cite(b).clue.exact == len(p)
        and r.marked_in_place(r.rows[1]) == p
    )
)
claim("With @, rows % have enough pegs in place")(
    lambda r, p, rows: (
        not any(r.need_in_place(r.cite(row)) for row in rows)
        and set(p) == {peg for turn in r.rows for peg in r.marked_in_place(turn)}
    )
)
claim("Row # has just # pegs? in place: @")(
    lambda r, row, n, p: r.cite(row).clue.exact == n and r.marked_in_place(r.rows[0]) == p
)
claim("All the pegs of row # are in place")(
    lambda r, row: r.cite(row).clue.exact == sum(map(bool, r.rows[0].row))
)


def counts_in_place(r, row, exact, have, pegs):
    turn, r.pegs = r.cite(row), pegs
    return turn.clue.exact == exact and r.marked_in_place(turn) == have


@claim("Row # has # in place: @, and the others? can only be @")
def in_place_among(r, row, exact, have, pegs):
    return counts_in_place(r, row, exact, have, pegs) and all(
        Counter(r.in_place(r.rows[0], c)) <= Counter(pegs) for c in r.before
    )


claim("Row # has # in place, among @", "Row # has # pegs? in place, which can only be @")(
    lambda r, row, exact, pegs: in_place_among(r, row, exact, [], pegs)
)


@claim("Row # has # in place: @, plus ~")
def in_place_from(r, row, exact, have, choice):
    return (
        counts_in_place(r, row, exact, have, choice)
        and exact == len(have) + choice.need
        and all(within(r.in_place(r.rows[0], c), choice) for c in r.before)
    )


claim("Row # has 1 in place: ~")(lambda r, row, choice: in_place_from(r, row, 1, [], choice))


@claim("in slot %")
def only_in_slots(r, slots):
    turn = r.rows[0]
    return all(turn.row[slot - 1] == r.pegs[0] for slot in slots) and all(
        slot + 1 in slots for c in r.before for slot in slots_in_place(r, turn, c)
    )


@claim("Row # has # in place: @, plus @ in # of slots %")
def in_some_slots(r, row, exact, have, pegs, need, slots):
    adds_up = exact == len(have) + need
    return adds_up and counts_in_place(r, row, exact, have, pegs) and only_in_slots(r, slots)


claim("Row # has # in place: @ in # of slots %")(
    lambda r, row, exact, *choice: in_some_slots(r, row, exact, [], *choice)
)


def slots_in_place(r, turn, code):
    return {s for s, peg in enumerate(code) if turn.row[s] == peg and s not in r.placed}


claim("Row # has # more pegs? in place than row #")(
    lambda r, a, gap, b: r.cite(a).clue.exact - r.cite(b).clue.exact == gap
)


@claim("Not counting @, row # has # more pegs? in place than row #")
def _(r, have, first, gap, second):
    ours, theirs = r.cite(first), r.cite(second)
    placed = sorted(r.placed.items())
    one_only = [peg for s, peg in placed if (ours.row[s] == peg) != (theirs.row[s] == peg)]
    return have == one_only and r.need_in_place(ours) - r.need_in_place(theirs) == gap


@claim("Only @ could count for row # and not for row #")
def _(r, pegs, first, second):
    ours, theirs = r.turns[first - 1], r.turns[second - 1]
    own = [(c, slots_in_place(r, ours, c) - slots_in_place(r, theirs, c)) for c in r.before]
    return all(Counter(c[s] for s in slots) <= Counter(pegs) for c, slots in own)


claim("That already gives row # enough in place")(
    lambda r, row: (
        r.need_in_place(r.cite(row)) == r.need_in_place(r.rows[0])
        and all(
            slots_in_place(r, r.rows[0], c) <= slots_in_place(r, r.rows[1], c) for c in r.before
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
claim("Slot # can take ~")(lambda r, slot, p: all(c[slot - 1] in p for c in r.before))
claim("Slots % can hold &")(
    lambda r, slots, ways: {tuple(c[slot - 1] for slot in slots) for c in r.before} == ways
)
claim("Only one fits the in-place counts? of rows? %")(lambda r, rows: len(r.cited) == 1)
claim("If @ keeps slot #, the others? moves?")(
    lambda r, p, slot: (
        r.need_in_place(r.rows[0]) == 1 and not any(c[slot - 1] == p[0] for c in r.cited)
    )
)
claim("If @ leaves slot #, the others? stays?")(
    lambda r, p, slot: (
        all(c[slot - 1] == p[0] for c in r.cited)
        and r.need_in_place(r.rows[0]) == r.undecided(r.rows[0]) - 1
    )
)
claim("For @, we cannot yet tell which slot")(
    lambda r, p: all(r.rows[0].row.count(k) > 1 for k in p)
)
claim("@ has nowhere to go")(lambda r, p: r.known[p[0]] > [*r.placed.values()].count(p[0]))
claim("nothing can fill slot #")(lambda r, slot: slot - 1 not in r.placed)
