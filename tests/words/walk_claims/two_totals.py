"""The claims that compare the scores of two rows."""

from collections import Counter

from tests.coach.positions import clue_for
from tests.words.walk_claims.reader import claim, without

claim("Row # scores # more than row #")(
    lambda r, a, gap, b: sum(r.cite(a).clue) - sum(r.cite(b).clue) == gap
)


def gained(r, code):
    return r.new(r.rows[0], code) - r.new(r.rows[1], code)


def names(have, known):
    """Whether a sentence names just these pegs, or has "what we have" for a long list."""
    return Counter(have) == known if have else known.total() > 3


@claim("Not counting =, row # scores # more than row #")
def _(r, have, first, gap, second):
    ours, theirs = r.cite(first), r.cite(second)
    one, other = r.marked_in(ours), r.marked_in(theirs)
    return names(have, (one - other) + (other - one)) and r.need(ours) - r.need(theirs) == gap


claim("Not counting =, row # scores # and row # scores #")(
    lambda r, have, a, n, b, m: (
        names(have, r.known) and r.need(r.cite(a)) == n and r.need(r.cite(b)) == m
    )
)


def lost(r, code):
    return r.new(r.rows[1], code) - r.new(r.rows[0], code)


@claim("Of the colours left, it adds only @")
def adds_only(r, added):
    is_added = Counter(added) <= Counter(r.rows[0].row) - Counter(r.rows[1].row)
    if len(set(added)) == 1:
        return is_added and all(set(gained(r, c)) <= set(added) for c in r.before)
    return is_added and all(gained(r, c) <= Counter(added) for c in r.before)


claim("Of the colours left, it swaps @ for @")(
    lambda r, dropped, added: (
        adds_only(r, added)
        and Counter(dropped) <= Counter(r.rows[1].row) - Counter(r.rows[0].row)
        and all(lost(r, c) <= Counter(dropped) for c in r.before)
    )
)
claim("Without @ it could gain only #")(
    lambda r, p, most: all(without(p, gained(r, c)) <= most for c in r.before)
)


@claim("To score #, row # needs ~")
def _(r, total, row, choice):
    turn, r.pegs = r.cite(row), choice
    agreeing = [c for c in r.before if clue_for(c, turn.row) == turn.clue]
    return sum(turn.clue) == total and all(r.held(choice, c) >= choice.need for c in agreeing)


@claim("That already gives row # its score of #")
def gives_its_score(r, row, total):
    turn = r.cite(row)
    has_them = Counter(r.pegs) <= Counter(turn.row)
    return has_them and sum(turn.clue) == total and r.need(turn) == r.pegs.need


claim("With =, that already gives row # its score of #")(
    lambda r, have, row, total: (
        gives_its_score(r, row, total) and names(have, r.marked_in(r.rows[1]))
    )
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
