"""What a step's conclusion, or its choice, claims."""

from collections import Counter
from operator import eq

from tests.words.walk_claims.reader import claim

claim("@ (?:is|are) in", "the code has @")(
    lambda r, p: all(Counter(p) <= Counter(c) for c in r.after)
)
claim("@ is in twice")(lambda r, p: all(c.count(p[0]) >= 2 for c in r.after))
claim("@ (?:is|are) out")(lambda r, p: not any(set(p) & set(c) for c in r.after))
claim("there is no more ~")(lambda r, p: all(len({c.count(k) for c in r.after}) <= 1 for k in p))
claim("just one of @ is in")(lambda r, p: all(r.held(p, c) == 1 for c in r.after))
claim("just # of @ are in")(lambda r, n, p: all(r.held(p, c) == n for c in r.cited))
claim("We need ~")(lambda r, p: all(r.held(p, c) == p.need for c in r.cited))


@claim("@ go(?:es)? in slots? %", "Try @ in slots? %")
def _(r, pegs, slots):
    each = pegs * len(slots) if len(pegs) == 1 else pegs
    return all([c[slot - 1] for slot in slots] == each for c in r.after)


claim("Try slots? %")(lambda r, slots: all(c[s - 1] == r.pegs[0] for s in slots for c in r.after))
claim("@ is not in slot %", "Try moving @ from slots? %")(
    lambda r, p, slots: (
        not any(c[s - 1] == k for c in r.after for s, k in zip(slots, p, strict=True))
    )
)
claim("(?:moving|leaving) the rest")(
    lambda r: all(len(r.in_place(r.rows[0], c)) == r.need_in_place(r.rows[0]) for c in r.after)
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
    lambda r: all(set(r.in_place(turn, c)) <= set(r.pegs) for turn in r.rows for c in r.after)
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
