"""The musts that come from exact counts, and from the slots that are left."""

from collections.abc import Iterator
from itertools import combinations, permutations, starmap

from codebreaker.coach.walks.knowledge import Board, Knowledge, Played, bit, members, union
from codebreaker.coach.walks.reasons import Reason

_MOST_WAYS = 120
_PEGS_SHOWN = 9


def by_elimination(board: Board, known: Knowledge) -> Iterator[Reason]:
    """A colour has no choice of slots, or a slot has no choice of colours."""
    undecided, possible = board.open_places(known), board.open_copies(known)
    for colour in board.colours:
        places = undecided & colour
        unplaced = (known.has & colour).bit_count() - (known.here & colour).bit_count()
        if places and places.bit_count() == unplaced:
            yield Reason("last-slot", (), Knowledge(here=places))
        elif possible & colour and not places and not unplaced:
            yield Reason("no-slot", (), Knowledge(lacks=possible & colour))
    for slot in board.slots:
        if (undecided & slot).bit_count() == 1:
            yield Reason("last-colour", (), Knowledge(here=undecided & slot))


def still_needed(turn: Played, known: Knowledge) -> int:
    """How many more of a row's pegs must be in place."""
    return turn.exact - (turn.places & known.here).bit_count()


def room_for(board: Board, known: Knowledge, colour: int) -> int:
    """How many more pegs of the colour with this byte could be placed."""
    return (colour & board.copies & ~known.lacks).bit_count() - (colour & known.here).bit_count()


def by_one_exact_count(board: Board, known: Knowledge) -> Iterator[Reason]:
    """A row needs every peg that can still be in place."""
    undecided = board.open_places(known)
    for turn in board.played:
        places, need = turn.places & undecided, still_needed(turn, known)
        if not places or need <= 0:
            continue
        most = here = 0
        for colour in board.colours:
            if own := places & colour:
                room = room_for(board, known, colour)
                most += min(room, own.bit_count())
                here |= own if own.bit_count() <= room else 0
        if here and most == need:
            yield Reason("exact-needs-all", (turn.row,), Knowledge(here=here), places, (need,))


def by_crossing_out(board: Board, known: Knowledge) -> Iterator[Reason]:
    """A row needs no more pegs in place. Two such rows make one step."""
    undecided = board.open_places(known)
    full = [
        turn for turn in board.played if turn.places & undecided and not still_needed(turn, known)
    ]
    for turns in [*combinations(full, 1), *combinations(full, 2)]:
        places = union(turn.places for turn in turns)
        shows = Knowledge(not_here=places & undecided)
        yield Reason("exact-full", tuple(turn.row for turn in turns), shows, places & known.here)


def by_misplaced(board: Board, known: Knowledge) -> Iterator[Reason]:
    """A row's misplaced pegs are all known, so each other peg is in place or scores nothing."""
    for turn in board.played:
        misplaced = here = excluded = 0
        for colour in board.colours:
            copies = turn.copies & colour
            places = turn.places & colour & ~known.not_here
            scoring, fits = (copies & known.has).bit_count(), places.bit_count()
            misplaced |= (copies & known.has) >> fits & colour
            here |= places if scoring >= fits else 0
            excluded |= copies & copies << max(scoring, fits)
        if misplaced.bit_count() == turn.total - turn.exact:
            lacks = board.closing(known.has, excluded) & ~known.lacks
            if lacks or here & ~known.here:
                shows = Knowledge(lacks=lacks, here=here & ~known.here)
                yield Reason("misplaced-full", (turn.row,), shows, misplaced)


def by_two_exact_counts(board: Board, known: Knowledge) -> Iterator[Reason]:
    """One row needs more pegs in place than another, and has just that many of its own."""
    undecided = board.open_places(known)
    needs = [
        (turn.row, turn.places & undecided, still_needed(turn, known))
        for turn in board.played
        if turn.places & undecided
    ]
    for (first, ours, more), (second, theirs, fewer) in permutations(needs, 2):
        own = ours & ~theirs
        if ours != theirs and more - fewer == own.bit_count():
            taken = union(slot for slot in board.slots if slot & own)
            yield Reason(
                "exact-difference" if own else "exact-contained",
                (first, second),
                Knowledge(here=own, not_here=theirs & ~ours & ~taken),
                own or ours,
                (more, fewer),
            )


def ways_left(board: Board, known: Knowledge) -> list[int]:
    """Each way to place the other pegs, once the colours are known; none if there are many."""
    undecided = board.open_places(known)
    ways = [] if board.open_copies(known) else [0]
    rooms = [(colour, room_for(board, known, colour)) for colour in board.colours]
    for slot in board.slots:
        if not slot & known.here:
            pegs = [(colour, room) for colour, room in rooms if colour & slot & undecided]
            ways = [
                way | colour & slot
                for way in ways
                for colour, room in pegs
                if (way & colour).bit_count() < room
            ]
        if len(ways) > _MOST_WAYS:
            return []
    return ways


def ways_by_rows(
    board: Board, known: Knowledge, ways: list[int]
) -> Iterator[tuple[tuple[int, ...], list[int]]]:
    """The ways that agree with each row, then with each two rows."""
    single = []
    for turn in board.played:
        need = still_needed(turn, known)
        agreeing = [way for way in ways if (way & turn.places).bit_count() == need]
        if len(agreeing) < len(ways):
            single.append((turn.row, agreeing))
            yield (turn.row,), agreeing
    for (first, ours), (second, theirs) in combinations(single, 2):
        yield (first, second), [way for way in ours if way in theirs]


def by_few_ways(board: Board, known: Knowledge) -> Iterator[Reason]:
    """So few ways are left that all can be shown, and one row, or two, agree with only one."""
    free = board.pegs - known.here.bit_count()
    ways = ways_left(board, known) if 2 * free <= _PEGS_SHOWN else []
    if len(ways) * free <= _PEGS_SHOWN:
        for rows, agreeing in ways_by_rows(board, known, ways):
            if len(agreeing) == 1:
                yield Reason("few-ways", rows, Knowledge(here=agreeing[0]), numbers=tuple(ways))
                return


def by_lack_of_room(board: Board, known: Knowledge) -> Iterator[Reason]:
    """A row needs one peg in place, or all but one, and one way strands a colour or a slot."""
    for turn in board.played:
        places, need = turn.places & board.open_places(known), still_needed(turn, known)
        for place in starmap(bit, members(places)):
            if need == places.bit_count() - 1:
                picked, shows = places ^ place, Knowledge(here=place)
            elif need == 1:
                picked, shows = place, Knowledge(not_here=place)
            else:
                break
            if any((picked & c).bit_count() > room_for(board, known, c) for c in board.colours):
                continue
            then = board.tidied(known.plus(Knowledge(here=picked, not_here=places ^ picked)))
            for colour, byte in enumerate(board.colours, 1):
                room = byte & board.places & ~then.not_here
                if room.bit_count() < (byte & known.has).bit_count():
                    yield Reason("no-room", (turn.row,), shows, places, (need, colour))
            for index, slot in enumerate(board.slots):
                if not slot & ~then.not_here:
                    yield Reason("no-peg", (turn.row,), shows, places, (need, index))
