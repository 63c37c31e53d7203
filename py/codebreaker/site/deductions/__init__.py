"""The coach's deductions, in words: what is known, what the rows add, and what follows.

Only `codebreaker solve` prints these, and it speaks English. So they go through `english` rather
than `say`, which keeps them out of the catalogues.
"""

from collections.abc import Sequence

from codebreaker.coach.steps import Step
from codebreaker.rules import Rules, Turn
from codebreaker.site.deductions.clashes import clash_in_words
from codebreaker.site.deductions.counts import count_in_words
from codebreaker.words import Words
from codebreaker.words.facts import joined, numbered, statements, times
from codebreaker.words.game import listed, the_colour


def step_in_words(english: Words, rules: Rules, turns: Sequence[Turn], step: Step) -> str:
    """Explain a step in full, as one paragraph."""
    stated = joined(english, _conclusions(english, step))
    if not step.reason.counting and not step.reason.clash:
        return f"{stated[0].upper()}{stated[1:]}. {_forced_by(english, step.rows)}"
    return " ".join([*_working(english, rules, turns, step), f"So {stated}."])


def _working(english: Words, rules: Rules, turns: Sequence[Turn], step: Step) -> list[str]:
    _, count, supposed, crowded_out, would_follow, clash = step.reason
    sentences = []
    if known := _already_known(english, rules, turns, step):
        sentences.append(english("Already known: {facts}.", facts=joined(english, known)))
    if supposed:
        sentences.append(
            english("Suppose {fact}.", fact=joined(english, statements(english, [supposed])))
        )
    if crowded_out:
        crowded = joined(english, statements(english, crowded_out))
        sentences.append(english("Then, for lack of slots, {facts}.", facts=crowded))
    if count:
        plain = _plain_clue(english, turns, step)
        sentences += [plain] if plain else count_in_words(english, rules, turns, count)
    if would_follow:
        sentences.append(
            english("Then {facts}.", facts=joined(english, statements(english, would_follow)))
        )
    if clash:
        sentences += clash_in_words(english, rules, turns, clash)
    if supposed and len(step.facts) > 1:
        alike = listed(english, [the_colour(english, fact.colour) for fact in step.facts[1:]])
        sentences.append(english("The same goes for {colours}.", colours=alike))
    return sentences


def _forced_by(english: Words, rows: Sequence[int]) -> str:
    if not rows:
        return english("The rules leave no other choice.")
    numbers = numbered(english, rows)
    return english.plural(
        "No simple technique shows it, but this is true of every code that fits row {rows}.",
        "No simple technique shows it, but this is true of every code that fits rows {rows}.",
        len(rows),
        rows=numbers,
    )


def _already_known(english: Words, rules: Rules, turns: Sequence[Turn], step: Step) -> list[str]:
    count = step.reason.counting
    if count and count.certain and count.topic in ("exact", "length") and not step.reason.supposed:
        # Its one sentence already lists the known pegs.
        return []
    given = step.reason.given
    by_rule = [fact for fact in given if fact.kind == "at-most" and fact.number == rules.max_copies]
    known = statements(english, [fact for fact in given if fact not in by_rule])
    repeated = any(
        turns[index].row.count(fact.colour) > 1 for fact in by_rule for index in step.rows
    )
    # "No colour twice" would otherwise open nearly every step on the levels without repeats.
    if repeated or (by_rule and rules.max_copies > 1):
        limit = times(english, rules.max_copies)
        known.append(english("no colour appears more than {times}", times=limit))
    return known


def _plain_clue(english: Words, turns: Sequence[Turn], step: Step) -> str | None:
    match step.technique:
        case "nothing-scored":
            return english("Row {row} scores nothing.", row=step.rows[0] + 1)
        case "none-in-place":
            return english("Row {row} has no peg in the right place.", row=step.rows[0] + 1)
        case "all-scored" if None in turns[step.rows[0]].row:
            return english("Every peg of row {row} scores.", row=step.rows[0] + 1)
        case "all-scored":
            return english(
                "Every peg of row {row} scores: the code is made of those same pegs.",
                row=step.rows[0] + 1,
            )
    return None


def _conclusions(english: Words, step: Step) -> list[str]:
    confined = sorted({fact.colour for fact in step.facts if fact.kind == "not-in-slot"})
    if step.technique != "count-misplaced" or not confined:
        return statements(english, step.facts)
    colours = listed(english, [the_colour(english, colour) for colour in confined])
    nowhere_else = english.plural(
        "{colours} can only be where that row has it, if anywhere",
        "{colours} can only be where that row has them, if anywhere",
        len(confined),
        colours=colours,
    )
    others = [fact for fact in step.facts if fact.kind != "not-in-slot"]
    return [*statements(english, others), nowhere_else]
