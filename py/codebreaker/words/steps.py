"""A step of reasoning in words. The text is `words.rich`.

A statement has one pattern: the count, then what is known, and so what follows, in bold.
"""

from collections.abc import Sequence

from codebreaker.coach.factbits import (
    CLAIMS,
    IN_SLOT,
    NOT_IN_SLOT,
    FactBits,
    each,
    fact_of,
    facts_of,
    opposite,
)
from codebreaker.coach.reasoning.counts import Count
from codebreaker.coach.reasoning.ideas import Idea
from codebreaker.coach.reasoning.settling import Clash, Finding, Group
from codebreaker.coach.reasoning.steps import Step, Supposition, supposing_that
from codebreaker.rules import Rules, Turn
from codebreaker.words import Words, rich
from codebreaker.words.facts import (
    copies_in_words,
    joined,
    numbered,
    pegs_in_slots,
    spelt,
    stated,
    statements,
    times,
)
from codebreaker.words.reasons import reason_in_words

_OF_ONE_ROWS_SLOTS = (Idea.NONE_IN_PLACE, Idea.EXACT)
_BY_ELIMINATION = (Idea.LAST_SLOT, Idea.LAST_COLOUR)
_OF_PLAYED_COLOURS = (Idea.SCORE, Idea.REPEATS, Idea.CHANGED_COLOURS)


def step_in_words(say: Words, rules: Rules, turns: Sequence[Turn], step: Step) -> str:
    """State a whole step. A supposition is followed from its opening to its clash."""
    if isinstance(step, Finding):
        return line_in_words(say, rules, turns, step)
    inside = [
        step_in_words(say, rules, turns, one)
        for one in (supposing_that(step.supposed), *step.steps)
    ]
    clash, ending = (line_in_words(say, rules, turns, one) for one in (step.clash, step))
    return f"{rich.not_strong(' '.join([*inside, clash]))} {ending}"


def line_in_words(
    say: Words, rules: Rules, turns: Sequence[Turn], line: Step | Clash, *, supposing: bool = False
) -> str:
    """State one line of a proof, in two sentences at most. A supposition gives its conclusion."""
    if isinstance(line, Supposition):
        facts = rich.strong(stated(say, facts_of(line.facts)))
        return say("So in fact {facts}.", facts=facts)
    reason, known = reason_in_words(say, rules, turns, line), _known(say, rules, turns, line)
    if isinstance(line, Clash):
        return f"{reason} {_failure(say, line, known)}"
    if line.idea is Idea.SUPPOSE:
        return reason
    facts = rich.strong(conclusion_in_words(say, rules, line))
    if not known:
        return f"{reason} {say('So {facts}.', facts=facts)}"
    if supposing:
        return f"{reason} {say('If {known}, then {facts}.', known=known, facts=facts)}"
    return f"{reason} {say('We know that {known}, so {facts}.', known=known, facts=facts)}"


def _failure(say: Words, clash: Clash, known: str) -> str:
    if clash.source.minus:
        return say("But {known}, so that cannot add up.", known=known)
    if clash.too_many:
        return say("But then {known}, which is too many.", known=known)
    return say("But then {known}, which is not enough.", known=known)


def _known(say: Words, rules: Rules, turns: Sequence[Turn], use: Finding | Clash) -> str:
    """State the facts that a count rests on, unless its own sentence has."""
    count = use.source
    if count.idea in _BY_ELIMINATION and isinstance(use, Finding) and use.facts:
        return ""
    known = facts_in_a_count(say, count, use.grounds)
    left = count.plus & ~opposite(use.grounds)
    is_one_list = not count.minus and len(count.rows) < 2
    if is_one_list and not use.grounds & CLAIMS and 0 < left.bit_count() <= count.total:
        # It may be shorter to name what is left than all that is not.
        pegs = members_in_words(say, count, left)
        if count.idea is Idea.EXACT and use.grounds.bit_count() > 1:
            known = [say("only {pegs} can be exact", pegs=pegs)]
        elif len(known) > 1:
            known = [say("only {pegs} can count", pegs=pegs)]
    elif is_one_list and not left and (len(known) > 1 or count.idea is Idea.EXACT):
        known = [say("none of its pegs could be right")]
    rows = [turns[index].row for index in count.rows if count.idea in _OF_PLAYED_COLOURS]
    if any(row.count(peg) > rules.max_copies for row in rows for peg in row if peg):
        known.append(say("no colour is in more than {times}", times=times(say, rules.max_copies)))
    return joined(say, known) if known else ""


def conclusion_in_words(say: Words, rules: Rules, finding: Finding) -> str:
    """State what a finding shows, without a capital or a full stop."""
    count = finding.source
    if finding.group:
        return _group(say, count, finding.group)
    if count.idea is Idea.ALL_SCORED and count.total == rules.pegs:
        pegs = rich.pegs(fact_of(copy).colour for copy in each(count.plus))
        return say("the code is made of {pegs}", pegs=pegs)
    if fills_the_code(rules, finding):
        return say("there is no room for any other peg")
    facts = finding.facts
    if count.idea is Idea.LAST_SLOT:
        # That the colour then has no further copy goes without saying.
        facts = facts & IN_SLOT or facts
    return joined(say, facts_in_a_count(say, count, facts, most_named=3))


def fills_the_code(rules: Rules, finding: Finding) -> bool:
    """Whether all that a finding shows is that the known colours leave room for no other."""
    return finding.idea is Idea.CODE_LENGTH and (finding.grounds & CLAIMS).bit_count() == rules.pegs


def facts_in_a_count(say: Words, count: Count, facts: FactBits, most_named: int = 1) -> list[str]:
    """State facts. If over `most_named` of one row's pegs are exact, their slots go unsaid."""
    if count.idea not in _OF_ONE_ROWS_SLOTS:
        return statements(say, facts_of(facts))
    exact, crossed, said = facts & IN_SLOT, opposite(facts & NOT_IN_SLOT), []
    if exact.bit_count() > most_named:
        said.append(say("{pegs} are exact", pegs=members_in_words(say, count, exact)))
    else:
        said += statements(say, facts_of(exact))
    if crossed.bit_count() < 2:
        return said + statements(say, facts_of(opposite(crossed)))
    blanks = {"pegs": members_in_words(say, count, crossed), "row": count.rows[0] + 1}
    if _told_by_colour(count, crossed):
        return [*said, say("{pegs} are not where row {row} has them", **blanks)]
    return [*said, say("{pegs} of row {row} cannot hold the right colour", **blanks)]


def _told_by_colour(count: Count, pegs: FactBits) -> bool:
    """Whether each of these is the only peg of its colour in a count."""
    colours = _colours_by_slot(count.plus)
    return all(colours.count(colour) == 1 for colour in _colours_by_slot(pegs))


def _colours_by_slot(pegs: FactBits) -> list[int]:
    return [peg.colour for peg in sorted(facts_of(pegs), key=lambda peg: peg.number)]


def members_in_words(say: Words, count: Count, members: FactBits) -> str:
    """List some members of a count, each so that it can be told from the others."""
    if not members & IN_SLOT:
        return copies_in_words(say, members)
    if count.idea is Idea.LAST_COLOUR:
        return rich.pegs(_colours_by_slot(members))
    if count.idea not in _OF_ONE_ROWS_SLOTS:
        return pegs_in_slots(say, facts_of(members))
    if _told_by_colour(count, members):
        return rich.pegs(_colours_by_slot(members))
    slots = sorted(peg.number for peg in facts_of(members))
    return say.plural("slot {slots}", "slots {slots}", len(slots), slots=numbered(say, slots))


def _group(say: Words, count: Count, group: Group) -> str:
    blanks = {
        "number": spelt(say, group.number),
        "pegs": members_in_words(say, count, group.members),
    }
    if group.members & IN_SLOT:
        return say.plural(
            "just {number} of {pegs} is exact",
            "just {number} of {pegs} are exact",
            max(group.number, 1),
            **blanks,
        )
    return say.plural(
        "just {number} of {pegs} is in",
        "just {number} of {pegs} are in",
        max(group.number, 1),
        **blanks,
    )
