"""Tallies and nudges, in rich sentences."""

from typing import assert_never

from codebreaker.coach.nudges import Nudge
from codebreaker.rules import Row, Rules, Turn
from codebreaker.rules.tallies import Stage, Tally, tally_of
from codebreaker.words import Words, rich
from codebreaker.words.facts import times


def tally_in_words(say: Words, number: int, tally: Tally, stage: Stage) -> str:
    """Say what the player's row has of a played row, and what it needs."""
    blanks = {"row": number, "needs": tally.needs}
    if stage == "colours":
        if tally.met:
            return say("Your row has {n} of row {row}’s pegs, as it should.", n=tally.has, **blanks)
        return say(
            "Your row has {n} of row {row}’s pegs, but should have {needs}.", n=tally.has, **blanks
        )
    if tally.met:
        return say.plural(
            "Your row matches row {row} in {n} slot, as it should.",
            "Your row matches row {row} in {n} slots, as it should.",
            tally.has,
            **blanks,
        )
    return say.plural(
        "Row {row} had {needs} in the right place, but {n} of your pegs lines up with it.",
        "Row {row} had {needs} in the right place, but {n} of your pegs line up with it.",
        tally.has,
        **blanks,
    )


def copies_in_words(say: Words, rules: Rules, colour: int) -> str:
    """State the rule on copies, of a colour that breaks it."""
    return say(
        "The code can have {colour} {times} at most.",
        colour=rich.peg(colour),
        times=times(say, rules.max_copies),
    )


def dead_end_in_words(say: Words) -> str:
    """Name colours that meet every score, and cannot be placed."""
    return say("These colours give every row its score, but no order of them fits.")


def nudge_in_words(
    say: Words, rules: Rules, turns: tuple[Turn, ...], draft: Row, nudge: Nudge
) -> str:
    """Give a nudge's reason, and then its change."""
    changed = [(old, new) for old, new in zip(draft, nudge.row, strict=True) if old != new]
    old, new = (rich.peg(peg) if peg else "" for peg in changed[0])
    if len(changed) == 2:
        change = say("Swap {old} and {new}.", old=old, new=new)
    elif old:
        change = say("Change {old} to {new}.", old=old, new=new)
    else:
        change = say("Add {new}.", new=new)
    match nudge.why:
        case "mends" | "first-step":
            tally = tally_of(turns[nudge.turn], draft, nudge.stage)
            reason = tally_in_words(say, nudge.turn + 1, tally, nudge.stage)
            if nudge.why == "first-step":
                reason += " " + say("That takes more than one step.")
        case "copies":
            reason = copies_in_words(say, rules, changed[0][0] or 0)
        case "gap":
            reason = say("Every row has a tick, but your row is not full yet.")
        case "dead-end" if all(draft):
            reason = dead_end_in_words(say)
        case "dead-end":
            reason = say("Every row has a tick, but no code that fits has all these pegs.")
        case _:
            assert_never(nudge.why)
    return f"{reason} {rich.strong(change)}"
