"""The coach's deductions, in words: what is known, what the rows add, and what follows."""

from collections.abc import Sequence
from typing import NamedTuple

from codebreaker.coach.steps import Step
from codebreaker.rules import Rules, Turn
from codebreaker.words import Words
from codebreaker.words.clashes import clash_in_words, otherwise
from codebreaker.words.counts import count_in_words
from codebreaker.words.facts import joined, numbered, statements, times
from codebreaker.words.game import listed, the_colour


class Explanation(NamedTuple):
    """A fact and its reason, a sentence each, and the `working` if those two leave some out."""

    fact: str
    reason: str
    fact_first: bool
    working: tuple[str, ...] = ()

    @property
    def sentences(self) -> tuple[str, str]:
        """The fact and the reason, in their order."""
        return (self.fact, self.reason) if self.fact_first else (self.reason, self.fact)


def explain(say: Words, rules: Rules, turns: Sequence[Turn], step: Step) -> Explanation:
    """Put a step into words."""
    stated = joined(say, _conclusions(say, step))
    bare = f"{stated[0].upper()}{stated[1:]}."
    _, count, _, _, _, clash = step.reason
    if not count and not clash:
        return Explanation(bare, _forced_by(say, step.rows), fact_first=True)
    working = (*_working(say, rules, turns, step), say("So {facts}.", facts=stated))
    if clash:
        return Explanation(bare, otherwise(say, rules, step, clash), True, working)
    reason = working[bool(_already_known(say, rules, turns, step))]
    return Explanation(working[-1], reason, False, working if len(working) > 2 else ())


def step_in_words(say: Words, rules: Rules, turns: Sequence[Turn], step: Step) -> str:
    """Explain a step in full, as one paragraph."""
    explanation = explain(say, rules, turns, step)
    return " ".join(explanation.working or explanation.sentences)


def _working(say: Words, rules: Rules, turns: Sequence[Turn], step: Step) -> list[str]:
    _, count, supposed, crowded_out, would_follow, clash = step.reason
    sentences = []
    if known := _already_known(say, rules, turns, step):
        sentences.append(say("Already known: {facts}.", facts=joined(say, known)))
    if supposed:
        sentences.append(say("Suppose {fact}.", fact=joined(say, statements(say, [supposed]))))
    if crowded_out:
        crowded = joined(say, statements(say, crowded_out))
        sentences.append(say("Then, for lack of slots, {facts}.", facts=crowded))
    if count:
        plain = _plain_clue(say, turns, step)
        sentences += [plain] if plain else count_in_words(say, rules, turns, count)
    if would_follow:
        sentences.append(say("Then {facts}.", facts=joined(say, statements(say, would_follow))))
    if clash:
        sentences += clash_in_words(say, rules, turns, clash)
    if supposed and len(step.facts) > 1:
        alike = listed(say, [the_colour(say, fact.colour) for fact in step.facts[1:]])
        sentences.append(say("The same goes for {colours}.", colours=alike))
    return sentences


def _forced_by(say: Words, rows: Sequence[int]) -> str:
    if not rows:
        return say("The rules leave no other choice.")
    numbers = numbered(say, rows)
    return say.plural(
        "No simple technique shows it, but this is true of every code that fits row {rows}.",
        "No simple technique shows it, but this is true of every code that fits rows {rows}.",
        len(rows),
        rows=numbers,
    )


def _already_known(say: Words, rules: Rules, turns: Sequence[Turn], step: Step) -> list[str]:
    count = step.reason.counting
    if count and count.certain and count.topic in ("exact", "length") and not step.reason.supposed:
        # Its one sentence already lists the known pegs.
        return []
    given = step.reason.given
    by_rule = [fact for fact in given if fact.kind == "at-most" and fact.number == rules.max_copies]
    known = statements(say, [fact for fact in given if fact not in by_rule])
    repeated = any(
        turns[index].row.count(fact.colour) > 1 for fact in by_rule for index in step.rows
    )
    # "No colour twice" would otherwise open nearly every hint on the levels without repeats.
    if repeated or (by_rule and rules.max_copies > 1):
        limit = times(say, rules.max_copies)
        known.append(say("no colour appears more than {times}", times=limit))
    return known


def _plain_clue(say: Words, turns: Sequence[Turn], step: Step) -> str | None:
    match step.technique:
        case "nothing-scored":
            return say("Row {row} scores nothing.", row=step.rows[0] + 1)
        case "none-in-place":
            return say("Row {row} has no peg in the right place.", row=step.rows[0] + 1)
        case "all-scored" if None in turns[step.rows[0]].row:
            return say("Every peg of row {row} scores.", row=step.rows[0] + 1)
        case "all-scored":
            return say(
                "Every peg of row {row} scores: the code is made of those same pegs.",
                row=step.rows[0] + 1,
            )
    return None


def _conclusions(say: Words, step: Step) -> list[str]:
    confined = sorted({fact.colour for fact in step.facts if fact.kind == "not-in-slot"})
    if step.technique != "count-misplaced" or not confined:
        return statements(say, step.facts)
    colours = listed(say, [the_colour(say, colour) for colour in confined])
    nowhere_else = say.plural(
        "{colours} can only be where that row has it, if anywhere",
        "{colours} can only be where that row has them, if anywhere",
        len(confined),
        colours=colours,
    )
    others = [fact for fact in step.facts if fact.kind != "not-in-slot"]
    return [*statements(say, others), nowhere_else]
