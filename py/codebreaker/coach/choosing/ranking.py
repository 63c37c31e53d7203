"""The search for a good row to play against a list of codes."""

from collections.abc import Iterable, Iterator
from heapq import heappop, heappush
from itertools import combinations, product

from codebreaker.coach.choosing.costs import ROW, split_cost
from codebreaker.coach.choosing.trials import Trials, trials_on
from codebreaker.coach.codes import Codes
from codebreaker.coach.codes.bitsets import Pegs
from codebreaker.coach.codes.sampling import listed, spread
from codebreaker.work import Work

LOOK_AHEAD_LIMIT = 500
"""With no more codes than this, the best rows are told apart by the replies that follow them."""

_SAMPLE = 1000
_TRIALS = 750
_FINALISTS = 48
_CODES_LOOKED_AHEAD = 5000
_RECOUNTS = 6
_RECOUNT_LIMIT_IN_BLOCKS = 10
_EFFORT_A_SLICE = 70_000
_TRIAL_IN_CODES = 200
"""A trial takes as long as scoring so many codes, besides the codes that it does score."""


def choosing(codes: Codes, *, must_fit: bool = False) -> Work[Pegs]:
    """The cheapest row that a short search finds; if it `must_fit`, among the codes themselves."""
    sample = yield from listed(codes, _SAMPLE)
    if len(sample) <= 2:
        return sample[0]
    trials = yield from trials_on(codes.rules, sample)
    rows = yield from ranked_rows(trials, _TRIALS, must_fit=must_fit)
    costs = []
    if len(rows) > 1 and codes.count <= LOOK_AHEAD_LIMIT:
        for row in rows[: min(_FINALISTS, _CODES_LOOKED_AHEAD // codes.count)]:
            costs.append((yield from trials.cost_ahead(row)))
    elif codes.count > len(sample) and len(codes.blocks) <= _RECOUNT_LIMIT_IN_BLOCKS:
        for row in rows[:_RECOUNTS]:
            costs.append(split_cost((yield from codes.counts_by_clue(row)), len(row)))
    return rows[costs.index(min(costs)) if costs else 0]


def ranked_rows(trials: Trials, budget: int, *, must_fit: bool = False) -> Work[list[Pegs]]:
    """Try about `budget` rows, and return them cheapest first, one for each way of scoring.

    Some of the codes go first. Then come all rows if they are few enough, or else the neighbours
    of whichever row is the cheapest so far. If the row `must_fit`, only codes are tried.
    """
    codes, colours = trials.codes, trials.useful_colours()
    tried: set[Pegs] = set()
    found: dict[bytes, tuple[int, int, Pegs]] = {}
    unexplored: list[tuple[int, int, Pegs]] = []
    trials_a_slice = 1 + _EFFORT_A_SLICE // (_TRIAL_IN_CODES + len(codes))

    def attempt(rows: Iterable[Pegs]) -> Work[None]:
        for row in rows:
            if row not in tried:
                tried.add(row)
                clues = trials.clues(row)
                if clues not in found:
                    found[clues] = entry = trials.cost(clues), len(tried), row
                    heappush(unexplored, entry)
                if len(tried) % trials_a_slice == 0:
                    yield

    yield from attempt(codes[index] for index in spread(len(codes), budget // 3))
    # A row that cannot win leaves at least a row for each code.
    if unexplored[0][0] <= len(codes) * ROW:
        return [unexplored[0][2]]
    if must_fit:
        yield from attempt(codes[index] for index in spread(len(codes), budget))
    elif len(colours) ** trials.rules.pegs <= budget:
        yield from attempt(product(colours, repeat=trials.rules.pegs))
    else:
        while unexplored and len(tried) < budget:
            cost, _, row = heappop(unexplored)
            if cost <= len(codes) * ROW:
                return [row]
            yield from attempt(_neighbours(row, colours))
    yield
    return [row for _, _, row in sorted(found.values())]


def _neighbours(row: Pegs, colours: list[int]) -> Iterator[Pegs]:
    for slot in range(len(row)):
        before, after = row[:slot], row[slot + 1 :]
        for colour in colours:
            yield (*before, colour, *after)
    for first, second in combinations(range(len(row)), 2):
        swapped = list(row)
        swapped[first], swapped[second] = row[second], row[first]
        yield tuple(swapped)
