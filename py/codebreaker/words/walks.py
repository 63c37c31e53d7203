"""What a walk adds to the steps of `words.steps`: its tries, its dead ends and its row."""

from collections.abc import Sequence

from codebreaker.coach.factbits import CLAIMS, facts_of
from codebreaker.coach.reasoning.ideas import Idea
from codebreaker.coach.reasoning.tries import Peg, Try
from codebreaker.coach.reasoning.walking import DeadEnd, OpenTry
from codebreaker.coach.reasoning.walks import WalkStep
from codebreaker.rules import Row, Rules, Turn
from codebreaker.words import Words, rich
from codebreaker.words.facts import numbered, spelt, stated
from codebreaker.words.reasons import reason_in_words
from codebreaker.words.steps import (
    is_of_places,
    line_in_words,
    members_in_words,
    stage_name,
    step_in_words,
)

_MOST_LISTED = 6


def walk_step_in_words(say: Words, turns: Sequence[Turn], step: WalkStep) -> str:
    """Give a step's reason, then its conclusion or its choice in bold."""
    move = step.move
    if isinstance(move, Try):
        picked = members_in_words(say, move.reason.source, move.picked)
        text = _choosing(say, step.rules, turns, move, say("Try {pegs}.", pegs=picked))
    else:
        text = step_in_words(say, step.rules, turns, move)
    if not (forced := sum(one.facts for one in step.sequels)):
        return text
    if all(one.idea is Idea.CODE_LENGTH for one in step.sequels) and not forced & CLAIMS:
        return f"{text} {say('That fills the code.')}"
    facts = stated(say, facts_of(forced & CLAIMS or forced))
    if all(step.draft) and (forced & CLAIMS).bit_count() > 1:
        facts = say("we get {row}", row=rich.whole_row(step.draft))
    return f"{text} {say('By elimination, {facts}.', facts=rich.strong(facts))}"


def _choosing(say: Words, rules: Rules, turns: Sequence[Turn], choice: Try, ending: str) -> str:
    members, number = choice.group
    if members.bit_count() > _MOST_LISTED:
        need = say("We still need {number} more.", number=spelt(say, number))
    else:
        pegs = members_in_words(say, choice.reason.source, members)
        need = say("We still need {number} of {pegs}.", number=spelt(say, number), pegs=pegs)
    return f"{reason_in_words(say, rules, turns, choice.reason)} {need} {rich.strong(ending)}"


def open_try_in_words(
    say: Words,
    rules: Rules,
    turns: Sequence[Turn],
    waiting: OpenTry,
    failed: Sequence[Sequence[Peg]] = (),
) -> str:
    """Say what there is to choose from and what has failed, and ask for the pegs to be tapped."""
    left = waiting.choice.group.number - len(waiting.picked)
    ask = say.plural("Pick {n} peg to try.", "Pick {n} pegs to try.", left)
    dead_ends = [
        say("{pegs} led nowhere.", pegs=rich.pegs(peg.colour for peg in picks)) for picks in failed
    ]
    return " ".join([_choosing(say, rules, turns, waiting.choice, ask), *dead_ends])


def dead_end_in_words(say: Words, rules: Rules, turns: Sequence[Turn], dead_end: DeadEnd) -> str:
    """Say how a try fails."""
    if dead_end.clash:
        return line_in_words(say, rules, turns, dead_end.clash)
    if not dead_end.rows:
        return say("The rules do not allow that.")
    return say.plural(
        "The clue of row {rows} rules that out.",
        "Together, the clues of rows {rows} rule that out.",
        len(dead_end.rows),
        rows=numbered(say, dead_end.rows),
    )


def try_heading(say: Words, choice: Try) -> str:
    """Name a try's stage, and say that it is a free choice."""
    return say("{phase} · a try, not a fact", phase=stage_name(say, choice.of_places))


def walk_step_heading(say: Words, step: WalkStep) -> str:
    """Name a step's stage, and say whether it is a must or a try."""
    if isinstance(step.move, Try):
        return try_heading(say, step.move)
    stage = stage_name(say, is_of_places(step.move))
    if step.known == step.sure:
        return say("{phase} · a must", phase=stage)
    return say("{phase} · a must, given the tries", phase=stage)


def ending_in_words(say: Words, row: Row) -> str:
    """Hand over the row that a walk has built."""
    return say("This row fits every clue: {row}.", row=rich.whole_row(row))
