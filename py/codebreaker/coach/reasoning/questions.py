"""A step as a question that one tap answers, and the smaller steps that lead up to it."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple, assert_never

from codebreaker.coach.factbits import FactBits, facts_of, opposite
from codebreaker.coach.facts import Fact
from codebreaker.coach.reasoning.counts import counts
from codebreaker.coach.reasoning.ideas import Idea
from codebreaker.coach.reasoning.settling import Finding, Group
from codebreaker.coach.reasoning.steps import Step
from codebreaker.rules import Rules, Turn

Answer = tuple[int, ...]
"""What was tapped: (colour,), (colour, slot), (slot,) or (number,). Slots count from 1."""


class Ask(Enum):
    """What is asked for. Where a step allows several, the earliest here tells most, and is used."""

    PEG_IN_PLACE = auto()
    ITS_SLOT = auto()
    COLOUR_IN = auto()
    COLOUR_TWICE = auto()
    LEAST_COPIES = auto()
    COLOUR_OUT = auto()
    PEG_NOT_IN_PLACE = auto()
    NOT_ITS_SLOT = auto()
    MOST_COPIES = auto()
    # The number of a group's members that are true.
    HOW_MANY = auto()
    # A row whose clue a supposition cannot meet.
    BROKEN_ROW = auto()


class CoachQuestion(NamedTuple):
    """What to ask about a step, and every answer that the step gives."""

    ask: Ask
    answers: tuple[Answer, ...]
    colour: int = 0
    """The colour that it is about, if it asks for a slot or a number of copies."""
    members: FactBits = 0
    """The group, if it asks how many."""


def claim(ask: Ask, colour: int, answer: Answer) -> Fact:
    """Return the fact that an answer states. A number for a group states none."""
    colour, last = colour or answer[0], answer[-1]
    match ask:
        case Ask.COLOUR_IN:
            return Fact("at-least", colour, 1)
        case Ask.COLOUR_OUT:
            return Fact("at-most", colour, 0)
        case Ask.COLOUR_TWICE:
            return Fact("at-least", colour, 2)
        case Ask.PEG_IN_PLACE | Ask.ITS_SLOT:
            return Fact("in-slot", colour, last - 1)
        case Ask.PEG_NOT_IN_PLACE | Ask.NOT_ITS_SLOT:
            return Fact("not-in-slot", colour, last - 1)
        case Ask.LEAST_COPIES:
            return Fact("at-least", colour, last)
        case Ask.MOST_COPIES:
            return Fact("at-most", colour, last)
        case Ask.HOW_MANY | Ask.BROKEN_ROW:
            raise ValueError("a group's number, or a row's, is not a fact about one colour")
        case _:
            assert_never(ask)


def question_about(turns: Sequence[Turn], step: Step) -> CoachQuestion:
    """Ask for the most telling kind of fact that a step gives."""
    if isinstance(step, Finding) and step.group:
        return CoachQuestion(Ask.HOW_MANY, ((step.group.number,),), members=step.group.members)
    played = {(peg, slot) for row in step.rows for slot, peg in enumerate(turns[row].row)}
    asked = [_asking_for(fact, fact[1:] in played) for fact in facts_of(step.facts)]
    ask, colour, _ = min(asked, key=lambda one: one[0].value)
    answers = tuple(answer for *about, answer in asked if about == [ask, colour])
    return CoachQuestion(ask, answers, colour)


def _asking_for(fact: Fact, is_played: bool) -> tuple[Ask, int, Answer]:
    """Return the question that a fact answers, the colour that it names, and the answer."""
    kind, colour, number = fact
    if kind in ("in-slot", "not-in-slot"):
        if is_played:
            ask = Ask.PEG_IN_PLACE if kind == "in-slot" else Ask.PEG_NOT_IN_PLACE
            return ask, 0, (colour, number + 1)
        return Ask.ITS_SLOT if kind == "in-slot" else Ask.NOT_ITS_SLOT, colour, (number + 1,)
    if kind == "at-most":
        return (Ask.MOST_COPIES, colour, (number,)) if number else (Ask.COLOUR_OUT, 0, (colour,))
    if number > 2:
        return Ask.LEAST_COPIES, colour, (number,)
    return Ask.COLOUR_IN if number == 1 else Ask.COLOUR_TWICE, 0, (colour,)


def smaller_steps(rules: Rules, turns: Sequence[Turn], finding: Finding) -> list[Finding]:
    """Return groups to count on the way to a finding, in order. The simplest have none."""
    count, steps = finding.source, []
    if count.idea is Idea.TWO_SCORES:
        # The group that the first row leaves out, which is then carried to the second.
        for one in counts(rules, turns, [Idea.LEFT_OUT]):
            if one.rows == count.rows[:1]:
                steps.append(Finding(one, 0, group=Group(one.plus, one.total)))
    if finding.facts and finding.grounds and count.rows and not count.minus:
        # What the known facts leave of the count: all of the other members, or none.
        decided = finding.grounds | opposite(finding.grounds)
        number = count.total - (count.plus & finding.grounds).bit_count()
        steps.append(Finding(count, finding.grounds, group=Group(count.plus & ~decided, number)))
    return steps
