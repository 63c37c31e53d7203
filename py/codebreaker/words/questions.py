"""A step as a question, in the text of `words.rich`: its premise, what it asks, and the replies."""

from typing import assert_never

from codebreaker.coach.factbits import IN_SLOT, bits_of, each, fact_of, facts_of, opposite
from codebreaker.coach.facts import Fact
from codebreaker.coach.reasoning.ideas import Idea
from codebreaker.coach.reasoning.posing import Posed, Rebuttal
from codebreaker.coach.reasoning.questions import Ask, CoachQuestion
from codebreaker.coach.reasoning.settling import Finding, Group
from codebreaker.coach.reasoning.steps import Step, Supposition
from codebreaker.words import Words, rich
from codebreaker.words.facts import joined, numbered, stated
from codebreaker.words.reasons import reason_in_words
from codebreaker.words.steps import (
    conclusion_in_words,
    facts_in_a_count,
    line_in_words,
    members_in_words,
)


def drawn_group(group: Group) -> str:
    """Stand for a group, which is drawn alike in a sentence and on the board."""
    members = [fact_of(member) for member in each(group.members)]
    if group.members & IN_SLOT:
        by_slot = sorted(members, key=lambda peg: peg.number)
        return rich.group(group.number, [(c, slot + 1) for _, c, slot in by_slot], in_slots=True)
    return rich.group(group.number, [(c, nth) for _, c, nth in members], in_slots=False)


def _group_stated(say: Words, group: Group) -> str:
    return say("the code has {pegs}", pegs=drawn_group(group))


def premise_in_words(say: Words, posed: Posed, *, supposing: bool = False) -> str:
    """Say what a count's question rests on, without giving its answer away."""
    rules, turns, _, step, carried = posed
    assert isinstance(step, Finding)
    count = step.source
    if count.idea in (Idea.LAST_SLOT, Idea.LAST_COLOUR):
        return say("Look at the slots that your notes leave open.")
    if count.idea is Idea.LEFT_OUT:
        reason = say(
            "Row {row} found only {score} of the code’s {length} pegs, so the code has {n} more "
            "that this row did not use.",
            n=count.total,
            row=count.rows[0] + 1,
            score=rules.pegs - count.total,
            length=rules.pegs,
        )
    elif count.idea in (Idea.SCORE, Idea.REPEATS):
        reason = say(
            "Row {row}’s clue scores {n}: that many of the row’s pegs are in the code.",
            row=count.rows[0] + 1,
            n=sum(turns[count.rows[0]].clue),
        )
    elif count.idea is Idea.NONE_IN_PLACE:
        reason = say("Row {row}’s clue shows no peg in the right place.", row=count.rows[0] + 1)
    else:
        whole = count._replace(total=count.total + carried.number) if carried else count
        reason = reason_in_words(say, rules, turns, step._replace(source=whole))
    known = facts_in_a_count(say, count, step.grounds)
    if carried:
        known.append(_group_stated(say, carried))
    if not known:
        return reason
    if supposing:
        return f"{reason} {say('By what we have supposed, {known}.', known=joined(say, known))}"
    return f"{reason} {say('We know that {known}.', known=joined(say, known))}"


def asked_in_words(say: Words, step: Step, asked: CoachQuestion) -> str:
    """Say what to tap."""
    peg = rich.peg(asked.colour)
    match asked.ask:
        case Ask.COLOUR_IN:
            return say("Pick a colour that must be in the code.")
        case Ask.COLOUR_OUT:
            return say("Pick a colour that cannot be in the code.")
        case Ask.COLOUR_TWICE:
            return say("Pick a colour that must be in the code twice.")
        case Ask.PEG_IN_PLACE:
            return say("Pick a played peg that must be in the right place.")
        case Ask.PEG_NOT_IN_PLACE:
            return say("Pick any played peg that cannot be in the right place.")
        case Ask.ITS_SLOT:
            return say("Pick the slot of the code where {peg} must be.", peg=peg)
        case Ask.NOT_ITS_SLOT:
            return say("Pick a slot of the code where {peg} cannot be.", peg=peg)
        case Ask.LEAST_COPIES:
            return say("At least how many times is {peg} in?", peg=peg)
        case Ask.MOST_COPIES:
            return say("At most how many times is {peg} in?", peg=peg)
        case Ask.HOW_MANY:
            assert isinstance(step, Finding)
            members = members_in_words(say, step.source, asked.members)
            if asked.members & IN_SLOT:
                return say("How many of {pegs} are exact?", pegs=members)
            return say("How many of {pegs} does the code have?", pegs=members)
        case Ask.BROKEN_ROW:
            return say("Which row’s clue would then be impossible?")
        case _:
            assert_never(asked.ask)


def principle_in_words(say: Words, posed: Posed) -> str:
    """Say what makes a count work, for a player who has missed its question."""
    if isinstance(posed.step, Finding) and posed.step.by_order:
        return say("A second copy of a colour counts only if the first counts too.")
    match idea := posed.step.idea:
        case Idea.NONE_IN_PLACE | Idea.EXACT | Idea.NONE_MISPLACED:
            return say("An exact peg is the right colour in the right slot.")
        case Idea.CHANGED_COLOURS | Idea.CHANGED_SLOTS:
            return say("Only the pegs that changed can change the clue.")
        case Idea.LEFT_OUT:
            return say("Count how many of the code’s pegs the row has not found.")
        case Idea.CODE_LENGTH | Idea.LAST_SLOT | Idea.LAST_COLOUR:
            return say("Each slot of the code holds just one peg.")
        case (
            Idea.NOTHING_SCORED
            | Idea.ALL_SCORED
            | Idea.SCORE
            | Idea.REPEATS
            | Idea.TWO_SCORES
            | Idea.SUPPOSE
        ):
            return say("A row’s score is how many of its pegs are in the code, in any slot.")
        case _:
            assert_never(idea)


def _conclusion(say: Words, posed: Posed, step: Finding) -> str:
    if step.group and 0 < step.group.number < step.group.members.bit_count():
        return rich.strong(_group_stated(say, step.group))
    return rich.strong(conclusion_in_words(say, posed.rules, step))


def answer_in_words(say: Words, posed: Posed) -> str:
    """Give the answer, with its reason."""
    rules, turns, _, step, carried = posed
    if isinstance(step, Supposition):
        return " ".join(line_in_words(say, rules, turns, one) for one in (step.clash, step))
    if not (carried or step.group or step.by_order):
        return line_in_words(say, rules, turns, step)
    ending = say("So {facts}.", facts=_conclusion(say, posed, step))
    if step.by_order:
        ending = f"{principle_in_words(say, posed)} {ending}"
    return f"{premise_in_words(say, posed)} {ending}"


def found_in_words(say: Words, posed: Posed) -> str:
    """Agree with a right answer, and state all that it proves."""
    if isinstance(posed.step, Supposition):
        return f"{say('Yes!')} {answer_in_words(say, posed)}"
    return f"{say('Yes!')} {say('So {facts}.', facts=_conclusion(say, posed, posed.step))}"


def rebuttal_in_words(say: Words, posed: Posed, claimed: Fact | None, rebuttal: Rebuttal) -> str:
    """Reply to a wrong answer with a code of which it is false."""
    claim = bits_of(posed.rules, [claimed] if claimed else [])
    if rebuttal.true_too:
        if not claim & ~posed.known:
            return say("True, and we knew that already. Look for something new.")
        return say("That is true too, but it is not what this step shows.")
    if not rebuttal.code:
        return say("Not quite.")
    code = rich.whole_row(rebuttal.code)
    if rebuttal.fits_all:
        example = say("Not quite. For example, {row} fits the clues.", row=code)
    else:
        example = say.plural(
            "Not quite. Going by row {rows}, the code could be {row}.",
            "Not quite. Going by rows {rows}, the code could be {row}.",
            len(posed.step.rows),
            rows=numbered(say, posed.step.rows),
            row=code,
        )
    if claim:
        facts = rich.strong(stated(say, facts_of(opposite(claim))))
        return f"{example} {say('In that code, {facts}.', facts=facts)}"
    step = posed.step
    assert isinstance(step, Finding)
    assert step.group
    members = members_in_words(say, step.source, step.group.members)
    if step.group.members & IN_SLOT:
        return f"{example} {say('Compare it with the lit row, slot by slot.')}"
    return f"{example} {say('Count how many of {pegs} that code has.', pegs=members)}"
