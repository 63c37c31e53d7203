"""What each count says, in one sentence of `words.rich`. The page and `solve` share them."""

from collections.abc import Sequence
from typing import assert_never

from codebreaker.coach.factbits import CLAIMS, IN_SLOT, FactBits, each, fact_of, facts_of, opposite
from codebreaker.coach.reasoning.counts import Count
from codebreaker.coach.reasoning.ideas import Idea
from codebreaker.coach.reasoning.settling import Clash, Finding
from codebreaker.rules import Rules, Turn
from codebreaker.words import Words, rich
from codebreaker.words.facts import copies_in_words, numbered, spelt, stated, times


def reason_in_words(say: Words, rules: Rules, turns: Sequence[Turn], use: Finding | Clash) -> str:
    """Say what the count behind a finding or a clash is, and why it holds."""
    count = use.source
    rows = [index + 1 for index in count.rows]
    scores = [sum(turns[index].clue) for index in count.rows]
    match count.idea:
        case Idea.NOTHING_SCORED:
            return say("Row {row} scores nothing.", row=rows[0])
        case Idea.ALL_SCORED:
            return say("Every peg of row {row} scores.", row=rows[0])
        case Idea.CODE_LENGTH:
            return say("The code has {length} pegs.", length=rules.pegs)
        case Idea.SCORE:
            return say("Row {row} scores {n}.", row=rows[0], n=count.total)
        case Idea.REPEATS:
            return say(
                "Row {row} scores {n}, so the code has {n} of its pegs.",
                row=rows[0],
                n=count.total,
            )
        case Idea.NONE_IN_PLACE:
            return say("Row {row} has no exact peg.", row=rows[0])
        case Idea.LAST_SLOT:
            return _slots_left(say, use)
        case Idea.LAST_COLOUR:
            slot = facts_of(count.plus)[0].number + 1
            if isinstance(use, Finding) and use.facts:
                return say("Only one colour is left for slot {slot}.", slot=slot)
            return say("Slot {slot} needs a colour.", slot=slot)
        case Idea.EXACT:
            return say.plural(
                "Row {row} has {n} exact peg.",
                "Row {row} has {n} exact pegs.",
                count.total,
                row=rows[0],
            )
        case Idea.LEFT_OUT:
            return say(
                "Row {row} scores {score}: it is missing {number} of the code’s pegs.",
                row=rows[0],
                score=scores[0],
                number=spelt(say, count.total),
            )
        case Idea.NONE_MISPLACED:
            return say(
                "Row {row} has no misplaced peg: each one is exact, or does not score.", row=rows[0]
            )
        case Idea.CHANGED_COLOURS:
            return _changed_colours(say, count, scores)
        case Idea.TWO_SCORES:
            return _two_scores(say, rules, use, sum(scores))
        case Idea.CHANGED_SLOTS:
            return _changed_slots(say, turns, count)
        case Idea.SUPPOSE:
            supposed = count.plus if count.total else opposite(count.plus)
            return say("Suppose that {facts}.", facts=stated(say, facts_of(supposed)))
        case _:
            assert_never(count.idea)


def _slots_left(say: Words, use: Finding | Clash) -> str:
    peg = rich.peg(facts_of(use.source.plus)[0].colour)
    if isinstance(use, Clash) or use.group:
        return say("Each copy of {peg} in the code has a slot of its own.", peg=peg)
    slots = [fact.number for fact in facts_of(use.source.plus & ~opposite(use.grounds))]
    if not slots:
        return say("No slot is left for {peg}.", peg=peg)
    return say.plural(
        "{peg} is in, and only slot {slots} is left for it.",
        "{peg} is in {times}, and only slots {slots} are left for it.",
        len(slots),
        peg=peg,
        times=times(say, len(slots)),
        slots=numbered(say, slots),
    )


def _changed_colours(say: Words, count: Count, scores: Sequence[int]) -> str:
    blanks = {"one": count.rows[0] + 1, "other": count.rows[1] + 1}
    blanks |= {"before": scores[0], "after": scores[1]}
    new = copies_in_words(say, count.plus)
    if not count.minus:
        return say(
            "Row {one} scores {before}, and row {other} scores {after} with {new} added.",
            new=new,
            **blanks,
        )
    return say(
        "Row {one} scores {before}, and row {other} scores {after} with {new} instead of {old}.",
        new=new,
        old=copies_in_words(say, count.minus),
        **blanks,
    )


def _changed_slots(say: Words, turns: Sequence[Turn], count: Count) -> str:
    slots = sorted({fact_of(peg).number for peg in each((count.plus | count.minus) & IN_SLOT)})
    first, second = sorted(count.rows)
    return say.plural(
        "Row {first} has {before} exact, and row {second} has {after} with slot {slots} changed.",
        "Row {first} has {before} exact, and row {second} has {after} with slots {slots} changed.",
        len(slots),
        first=first + 1,
        second=second + 1,
        before=turns[first].clue.exact,
        after=turns[second].clue.exact,
        slots=numbered(say, slots),
    )


def _two_scores(say: Words, rules: Rules, use: Finding | Clash, together: int) -> str:
    """Say it from whichever side is simpler: the pegs in both rows, or those in neither."""
    _, rows, excess, both, neither = use.source
    out: FactBits = opposite(use.grounds) & CLAIMS
    blanks = {"rows": numbered(say, rows), "together": together, "length": rules.pegs}
    if not both & ~out and excess <= 0:
        return say(
            "Rows {rows} share no peg that can be in, and score {together} together: "
            "they leave out {number} of the code’s {length} pegs.",
            number=spelt(say, -excess),
            **blanks,
        )
    if not neither & ~out and excess >= 0:
        return say(
            "Rows {rows} test every peg that can be in, and score {together} together: "
            "{number} of the code’s {length} pegs must be in both rows.",
            number=spelt(say, excess),
            **blanks,
        )
    shared, outside = (both & use.grounds).bit_count(), (neither & use.grounds).bit_count()
    if excess > shared and not outside:
        return say(
            "Rows {rows} score {together} together, but the code has only {length} pegs: "
            "at least {number} must be in both rows.",
            number=spelt(say, excess),
            **blanks,
        )
    if excess + outside > shared:
        return say(
            "Rows {rows} score {together} together, from at most {room} of the code’s {length} "
            "pegs: at least {number} must be in both rows.",
            room=rules.pegs - outside,
            number=spelt(say, excess + outside),
            **blanks,
        )
    return say(
        "Rows {rows} score {together} together, from at most {room} of the code’s {length} "
        "pegs: they leave out at least {number}.",
        room=together - shared,
        number=spelt(say, shared - excess),
        **blanks,
    )
