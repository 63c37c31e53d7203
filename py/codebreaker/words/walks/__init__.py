"""A walk in words. The sentences are rich: see `words.rich`."""

from collections.abc import Sequence

from codebreaker.coach.walks.choices import Choice, Peg
from codebreaker.coach.walks.dead_ends import DeadEnd
from codebreaker.coach.walks.knowledge import union
from codebreaker.coach.walks.reasons import Reason
from codebreaker.coach.walks.steps import WalkStep
from codebreaker.coach.walks.walking import OpenTry
from codebreaker.rules import Row, Turn, score
from codebreaker.words import Words
from codebreaker.words.rich import Pegs, Text, clue, pegs, pieces, strong, whole_row
from codebreaker.words.walks.colours import colour_premise
from codebreaker.words.walks.conclusions import colours_in, conclusion
from codebreaker.words.walks.places import elimination, place_premise
from codebreaker.words.walks.tries import failed_choices, invitation, pick, try_premise

_USUAL_WORDS = 25


def walk_step_in_words(say: Words, step: WalkStep) -> str:
    """Give a step's reason, then its conclusion or its choice in bold."""
    board, (reason, *sequels) = step.board, step.reasons
    ends_colours = bool(board.open_copies(step.before)) and not board.open_copies(step.after)
    if ends_colours and reason.shows.has:
        # The sentence that sums up the colours says that the others are out.
        reason = reason._replace(shows=reason.shows._replace(lacks=0))
    sentences = _argument(say, step, reason)
    text = " ".join([*sentences, *(strong(elimination(say, sequel)) for sequel in sequels)])
    named = step.before.here | union(one.shows.here for one in step.reasons)
    if all(step.draft):
        if reason.shows.here == step.after.here or reason.kind == "few-ways":
            return text
        full, brief = say("That gives {row}.", row=whole_row(step.draft)), ""
        if last := step.after.here & ~named:
            brief = say("The last slot takes {peg}.", peg=pegs(colours_in(last)))
    elif ends_colours and reason.shows.has != step.after.has:
        full = say("The colours are {pegs}.", pegs=pegs(colours_in(step.after.has)))
        brief = say("That completes the colours.")
    else:
        return text
    return f"{text} {full if _length(f'{text} {full}') <= _USUAL_WORDS else brief}".rstrip()


def _length(text: str) -> int:
    """Count a word for each peg, and one for the "and" of a group, in any language."""
    length = 0
    for piece in pieces(text):
        if isinstance(piece, Text):
            length += sum(any(map(str.isalnum, word)) for word in piece.text.split())
        else:
            length += len(piece[0]) + (isinstance(piece, Pegs) and len(piece.colours) > 1)
    return length


def _argument(say: Words, step: WalkStep, reason: Reason) -> list[str]:
    board, known = step.board, step.before
    if step.tried:
        choice = Choice(reason.kind, reason.rows, reason.cited, reason.numbers[0])
        return [try_premise(say, board, known, choice), *pick(say, board, reason)]
    if reason.kind in ("last-slot", "last-colour"):
        return [strong(elimination(say, reason))]
    explain = colour_premise if step.phase == "colours" else place_premise
    sentences = [explain(say, step, step.reasons[0]), strong(conclusion(say, step, reason))]
    is_brief = len(step.reasons) == 1 and reason.shows.here.bit_count() <= 2
    if reason.kind == "exact-needs-all" and is_brief:
        doubled = dict.fromkeys(colours_in(reason.cited & board.open_places(step.after)))
        if doubled:
            sentences.append(say("For {pegs}, we cannot yet tell which slot.", pegs=pegs(doubled)))
    return sentences


def open_try_in_words(say: Words, waiting: OpenTry, failed: Sequence[Sequence[Peg]] = ()) -> str:
    """Say what there is to choose from and what has failed, and ask for the pegs to be tapped."""
    premise = try_premise(say, waiting.last.board, waiting.last.after, waiting.choice)
    if failed:
        premise += f" {failed_choices(say, waiting.choice, failed)}"
    return f"{premise} {strong(invitation(say, waiting))}"


def dead_end_in_words(say: Words, turn: Turn, dead_end: DeadEnd) -> str:
    """Say how a try fails this turn, which is the dead end's row."""
    blanks = {"row": dead_end.row + 1, "pegs": pegs(dead_end.pegs), "count": len(dead_end.pegs)}
    blanks |= {"total": sum(turn.clue), "exact": turn.clue.exact}
    match dead_end.kind:
        case "scores-more":
            return say("But row {row} scores {total}, and {pegs} would give it {count}.", **blanks)
        case "scores-less":
            return say("But row {row} scores {total}, and could now get only {count}.", **blanks)
        case "more-exact":
            return say(
                "But row {row} has {exact} in place, and {pegs} would give it {count}.", **blanks
            )
        case "less-exact":
            return say(
                "But row {row} has {exact} in place, and could now have only {count}.", **blanks
            )
    return say(
        "No code fits this. If it were {code}, for example, row {row} would score {would}, "
        "not {did}.",
        code=whole_row(dead_end.completion),
        row=dead_end.row + 1,
        would=clue(score(dead_end.completion, turn.row)),
        did=clue(turn.clue),
    )


def step_title(say: Words, step: WalkStep | OpenTry) -> str:
    """Name a step's phase, and say whether it is a must or a try."""
    phase = say("Colours") if step.phase == "colours" else say("Places")
    if isinstance(step, OpenTry) or step.tried:
        return say("{phase} · a try, not a fact", phase=phase)
    if step.after == step.sure:
        return say("{phase} · a must", phase=phase)
    return say("{phase} · a must, given the tries", phase=phase)


def ending_in_words(say: Words, row: Row) -> str:
    """Hand over the row that a walk has built."""
    return say("This row fits every clue: {row}.", row=whole_row(row))
