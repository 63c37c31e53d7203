"""A choice that no code fits, followed until that shows."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from codebreaker.coach.codes import Codes, fitting
from codebreaker.coach.codes.bitsets import Pegs
from codebreaker.coach.codes.sampling import listed
from codebreaker.coach.walks.knowledge import Board, Knowledge, bit, members, union
from codebreaker.coach.walks.musts import musts_after
from codebreaker.coach.walks.steps import WalkStep
from codebreaker.coach.work import Work
from codebreaker.rules import Row, score

_BLOCKS_A_SLICE = 50


class DeadEnd(NamedTuple):
    """The row that a choice breaks, or that one way to complete it fails."""

    kind: Literal["scores-more", "scores-less", "more-exact", "less-exact", "completion"]
    row: int
    pegs: tuple[int, ...] = ()
    """The row's pegs that would count, if too many; all that could, if too few."""
    completion: Row = ()


def followed(tries: list[WalkStep]) -> Work[tuple[list[WalkStep], DeadEnd]]:
    """The musts from the last of these tries to a broken row, or else no musts and a completion."""
    board, chain = tries[-1].board, [tries[-1]]
    waiting: list[WalkStep] = []
    while _is_coherent(board, chain[-1].after):
        if broken := next(_broken_rows(board, chain[-1].after), None):
            return chain[1:], broken
        if not (waiting := waiting or musts_after(chain[-1])):
            break
        chain.append(waiting.pop(0))
        yield
    # Some legal code always has the pegs that were picked, even if none has all the marks.
    picks = [step.reasons[0].shows for step in tries]
    picked = Knowledge(union(one.has for one in picks), here=union(one.here for one in picks))
    legal = yield from fitting(board.rules, ())
    # Failing all the marks, keep at least the colours that the palette shows as settled.
    shown = tries[-1].after
    in_settled_colours = [
        Knowledge(shown.has, shown.lacks, here) for here in (shown.here, picked.here)
    ]
    for known in [*(step.after for step in reversed(chain)), *in_settled_colours, picked]:
        if codes := (yield from allowed_by(known, legal)):
            break
    (code,) = yield from listed(codes, 1)
    row = next(n for n, turn in enumerate(board.turns) if score(code, turn.row) != turn.clue)
    return [], DeadEnd("completion", row, completion=code)


def _is_coherent(board: Board, known: Knowledge) -> bool:
    """Whether the marks can be drawn: none denies another, and the code has room for them."""
    return (
        not (known.has & (known.lacks | ~board.copies) or known.here & known.not_here)
        and known.has.bit_count() <= board.pegs
        and all((known.here & slot).bit_count() <= 1 for slot in board.slots)
    )


def _broken_rows(board: Board, known: Knowledge) -> Iterator[DeadEnd]:
    for turn in board.played:
        if len(pegs := _colours(turn.copies & known.has)) > turn.total:
            yield DeadEnd("scores-more", turn.row, pegs)
        if len(pegs := _colours(turn.copies & board.copies & ~known.lacks)) < turn.total:
            yield DeadEnd("scores-less", turn.row, pegs)
        if len(pegs := _colours(turn.places & known.here)) > turn.exact:
            yield DeadEnd("more-exact", turn.row, pegs)
        if len(pegs := _colours(turn.places & ~known.not_here)) < turn.exact:
            yield DeadEnd("less-exact", turn.row, pegs)


def _colours(mask: int) -> tuple[int, ...]:
    return tuple(colour for colour, _ in members(mask))


def allowed_by(known: Knowledge, codes: Codes) -> Work[Codes]:
    """Those of these codes of which all this is true."""
    tails = codes.tails
    head_length = codes.rules.pegs - tails.length
    placed = tails.everything
    for colour, slot in members(known.here):
        placed &= tails.in_slot[colour][slot - head_length] if slot >= head_length else placed
    for colour, slot in members(known.not_here):
        placed &= ~tails.in_slot[colour][slot - head_length] if slot >= head_length else placed
    head_slots = union(bit(colour, slot) for colour in tails.in_slot for slot in range(head_length))
    first_lacking = dict(reversed(members(known.lacks)))
    by_pegs: dict[Pegs, int] = {}
    blocks = {}
    for done, (head, block) in enumerate(codes.blocks.items(), 1):
        places = union(map(bit, head, range(head_length)))
        if not (known.here & head_slots & ~places or known.not_here & places):
            pegs = tuple(sorted(head))
            if pegs not in by_pegs:
                by_pegs[pegs] = placed
                for colour, copy in members(known.has):
                    by_pegs[pegs] &= tails.with_copies(colour, copy + 1 - pegs.count(colour))
                for colour, copy in first_lacking.items():
                    by_pegs[pegs] &= ~tails.with_copies(colour, copy + 1 - pegs.count(colour))
            if kept := block & by_pegs[pegs]:
                blocks[head] = kept
        if done % _BLOCKS_A_SLICE == 0:
            yield
    yield
    return Codes(codes.rules, tails, blocks, sum(block.bit_count() for block in blocks.values()))
