"""The musts that come from totals: what a row holds, what it misses, and two rows compared."""

from collections.abc import Iterator
from itertools import combinations, permutations

from codebreaker.coach.walks.knowledge import Board, Knowledge, copies_of, union
from codebreaker.coach.walks.reasons import Kind, Reason

_Kinds = tuple[Kind, Kind, Kind]
_ROW: _Kinds = ("row-full", "row-needs-all", "row-needs-colour")
_REST: _Kinds = ("rest-full", "rest-needs-all", "rest-needs-colour")
_CODE: _Kinds = ("rest-full", "code-needs-all", "code-needs-colour")


def by_filling(board: Board, known: Knowledge) -> Iterator[Reason]:
    """Too few colours are left for the code to do without one."""
    return _counted(board, known, _CODE, (), board.copies, board.pegs)


def by_one_total(board: Board, known: Knowledge) -> Iterator[Reason]:
    """A row's total leaves no choice among its pegs."""
    for turn in board.played:
        yield from _counted(board, known, _ROW, (turn.row,), turn.copies, turn.total)


def by_what_is_missed(board: Board, known: Knowledge) -> Iterator[Reason]:
    """A row's total leaves no choice among the pegs that it does not have."""
    for turn in board.played:
        rest = board.copies & ~turn.copies
        yield from _counted(board, known, _REST, (turn.row,), rest, board.pegs - turn.total)


def _counted(
    board: Board, known: Knowledge, kinds: _Kinds, rows: tuple[int, ...], group: int, count: int
) -> Iterator[Reason]:
    """What follows at once if the code has just so many copies of this group."""
    undecided = group & board.open_copies(known)
    if not undecided:
        return
    found = group & known.has
    spare = (found | undecided).bit_count() - count
    if found.bit_count() == count:
        if lacks := board.closing(known.has, undecided):
            yield Reason(kinds[0], rows, Knowledge(lacks=lacks), found, (count,))
    elif spare == 0:
        has = _with_earlier_copies(board, undecided) & ~known.has
        yield Reason(kinds[1], rows, Knowledge(has), found | undecided, (count,))
    elif spare > 0:
        for colour in board.colours:
            copies = undecided & colour
            if copies.bit_count() > spare:
                needed = found & colour | copies & copies >> spare
                has = _with_earlier_copies(board, needed) & ~known.has
                others = ((found | undecided) & ~colour).bit_count()
                yield Reason(kinds[2], rows, Knowledge(has), needed, (count, others))


def _with_earlier_copies(board: Board, copies: int) -> int:
    for colour in board.colours:
        copies |= colour & (1 << (copies & colour).bit_length()) - 1
    return copies


def open_totals(board: Board, known: Knowledge) -> list[tuple[int, int, int]]:
    """Each row that has undecided copies: its index, those copies, and how many it needs."""
    undecided = board.open_copies(known)
    return [
        (turn.row, turn.copies & undecided, turn.total - (turn.copies & known.has).bit_count())
        for turn in board.played
        if turn.copies & undecided
    ]


def by_two_totals(board: Board, known: Knowledge) -> Iterator[Reason]:
    """Two rows split the copies four ways: each one's own, the shared, and those of neither."""
    undecided = board.open_copies(known)
    left = board.pegs - known.has.bit_count()
    for one, other in combinations(open_totals(board, known), 2):
        if one[2] < other[2] or (one[2] == other[2] and not other[1] & ~one[1]):
            one, other = other, one
        (first, ours, more), (second, theirs, fewer) = one, other
        shared, neither = ours & theirs, undecided & ~(ours | theirs)
        own = ours & ~theirs
        found: list[tuple[Kind, int, int, int]] = []
        if more - fewer == own.bit_count():
            found.append(("difference" if own else "contained", own, theirs & ~ours, own or ours))
        elif more > fewer and (spare := own.bit_count() - (more - fewer)) > 0:
            for colour in board.colours:
                if needed := own & colour & (own & colour) >> spare:
                    found.append(("difference-colour", needed, 0, own))
        if more + fewer - left == shared.bit_count():
            found.append(("overlap", shared, neither, shared))
        if left - more - fewer == neither.bit_count():
            found.append(("neither", neither, shared, neither))
        for kind, needed, excluded, cited in found:
            has = _with_earlier_copies(board, needed) & ~known.has
            lacks = board.closing(known.has | has, excluded)
            if has or lacks:
                shows = Knowledge(has, lacks)
                yield Reason(kind, (first, second), shows, cited, (more, fewer, left))


def by_second_copies(board: Board, known: Knowledge) -> Iterator[Reason]:
    """A row's own second copy needs the first, which another row shares and is content with."""
    left = board.pegs - known.has.bit_count()
    repeating = board.rules.max_copies > 1
    for one, other in permutations(open_totals(board, known) if repeating else (), 2):
        (first, ours, more), (second, theirs, fewer) = one, other
        shared = ours & theirs
        if (shared << 1) & ours & ~theirs and _most_with(board, ours, shared, fewer - 1) < more:
            lacks = board.closing(known.has, theirs & ~ours)
            if lacks:
                numbers = more, fewer, left
                yield Reason("relies", (first, second), Knowledge(lacks=lacks), shared, numbers)


def by_missed_second_copies(board: Board, known: Knowledge) -> Iterator[Reason]:
    """A row's low total allows few second copies of its colours, so the code needs another."""
    undecided, left = board.open_copies(known), board.pegs - known.has.bit_count()
    for row, copies, need in open_totals(board, known) if board.rules.max_copies > 1 else ():
        outside = undecided & ~copies
        # The colours that the row lacks altogether are enough, whichever of them is left out.
        lacking = union(colour for colour in board.colours if not colour & copies)
        if (outside & lacking).bit_count() - board.rules.max_copies >= left - need:
            continue
        found = known.has & ~copies_of(board.turns[row].row)
        for colour in board.colours:
            most = _most_with(board, undecided & ~colour, copies, need) - need
            if colour & lacking & outside and most < left - need:
                needed = outside & colour & -(outside & colour)
                numbers = left - need + found.bit_count(), most + (found & ~colour).bit_count()
                if numbers[1]:
                    yield Reason("rest-needs-colour", (row,), Knowledge(needed), needed, numbers)


def _most_with(board: Board, copies: int, shared: int, allowed: int) -> int:
    """The most of these copies that a code can have, with only so many of the shared ones."""
    most = [0] * (max(allowed, 0) + 1)
    for colour in board.colours:
        cost, gain = (shared & colour).bit_count(), (copies & ~shared & colour).bit_count()
        for spent in range(allowed, cost - 1, -1):
            most[spent] = max(most[spent], most[spent - cost] + gain)
    return most[-1] + allowed
