"""The claims about the row that a try breaks."""

from tests.coach.positions import clue_for
from tests.words.walk_claims.reader import claim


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
claim("No code fits this. If it were @, for example, row # would score @, not @")(
    lambda r, code, row, would, did: (
        [*clue_for(tuple(code), r.cite(row).row)] == would and [*r.cite(row).clue] == did != would
    )
)
