"""The claims about one row's score."""

from collections import Counter

from tests.words.walk_claims.reader import claim, missed, scoring, within, without


@claim("Row # scores #", "row # scores #")
def _(r, row, total):
    return sum(r.cite(row).clue) == total


claim("Row # scores nothing")(lambda r, row: not sum(r.cite(row).clue))
claim("Every peg of row # scores")(
    lambda r, row: sum(r.cite(row).clue) == sum(map(bool, r.rows[0].row))
)
claim("we already have @")(
    lambda r, p: Counter(p) == r.marked_in(r.rows[0]) and not r.need(r.rows[0])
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
claim("so just # pegs? comes? from outside it")(
    lambda r, n: all(missed(r.rows[0], c).total() == n for c in r.cited)
)
claim("We already have @")(
    lambda r, p: (
        Counter(p) == r.known - Counter(r.rows[0].row)
        and all(missed(r.rows[0], c) == Counter(p) for c in r.cited)
    )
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


@claim("Row # scores #: @, plus ~")
def scores_from(r, row, total, have, choice):
    turn = r.cite(row)
    return (
        sum(turn.clue) == total == len(have) + choice.need
        and Counter(have) == r.marked_in(turn)
        and all(within(r.new(turn, c), choice) for c in r.before)
    )


claim("Row # scores #: ~")(lambda r, row, total, choice: scores_from(r, row, total, [], choice))


@claim("so the rest of the code is @, plus ~")
def the_rest_is(r, have, choice):
    return all(
        missed(r.rows[0], c).total() - len(have) == r.held(choice, c) == choice.need
        and set(have) <= set(c)
        for c in r.cited
    )


claim("so the rest of the code is ~")(lambda r, choice: the_rest_is(r, [], choice))
claim("There are no clues yet, so any code will do")(lambda r: not r.turns)
claim("Every row’s score is met")(lambda r: not any(map(r.need, r.turns)))


@claim("The # missing pegs can be ~")
def missing_pegs(r, n, choice):
    return n == r.left() and all(within(Counter(c) - r.known, choice) for c in r.before)


claim("The missing peg can be ~")(lambda r, choice: missing_pegs(r, 1, choice))
