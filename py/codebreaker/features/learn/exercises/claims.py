"""The questions that ask what the clues prove, and what a tap claims in answer to each."""

from collections.abc import Sequence
from enum import Enum, auto

from codebreaker.coach.facts import Fact
from codebreaker.features.learn.exercises.exercise import Answer, Tap
from codebreaker.rules import Rules, Turn
from codebreaker.words import Words, rich


class Ask(Enum):
    """What is asked for."""

    COLOUR_IN = auto()
    COLOUR_OUT = auto()
    COLOUR_TWICE = auto()
    PEG_IN_PLACE = auto()
    PEG_NOT_IN_PLACE = auto()
    # These two are about one colour, the `subject`.
    ITS_SLOT = auto()
    NOT_ITS_SLOT = auto()

    @property
    def tap(self) -> Tap:
        """How it is answered."""
        if self in (Ask.ITS_SLOT, Ask.NOT_ITS_SLOT):
            return Tap.SLOT
        return Tap.PEG if self in (Ask.PEG_IN_PLACE, Ask.PEG_NOT_IN_PLACE) else Tap.COLOUR


def answers_to(ask: Ask, rules: Rules, turns: Sequence[Turn]) -> tuple[Answer, ...]:
    """List all that can be tapped."""
    if ask.tap is Tap.PEG:
        pegs = {(peg, slot) for row, _ in turns for slot, peg in enumerate(row, 1) if peg}
        return tuple(sorted(pegs))
    return tuple((n + 1,) for n in range(rules.pegs if ask.tap is Tap.SLOT else rules.colours))


def claim(ask: Ask, subject: int, answer: Answer) -> Fact:
    """Return the fact that an answer states."""
    colour, slot = subject or answer[0], answer[-1] - 1
    match ask:
        case Ask.COLOUR_IN:
            return Fact("at-least", colour, 1)
        case Ask.COLOUR_OUT:
            return Fact("at-most", colour, 0)
        case Ask.COLOUR_TWICE:
            return Fact("at-least", colour, 2)
        case Ask.PEG_IN_PLACE | Ask.ITS_SLOT:
            return Fact("in-slot", colour, slot)
        case Ask.PEG_NOT_IN_PLACE | Ask.NOT_ITS_SLOT:
            return Fact("not-in-slot", colour, slot)


def question(say: Words, ask: Ask, subject: int) -> str:
    """Put a question into rich text."""
    peg = rich.peg(subject)
    return {
        Ask.COLOUR_IN: say("Pick a colour that must be in the code."),
        Ask.COLOUR_OUT: say("Pick a colour that cannot be in the code."),
        Ask.COLOUR_TWICE: say("Pick a colour that must be in the code twice."),
        Ask.PEG_IN_PLACE: say("Pick a played peg that must be in the right place."),
        Ask.PEG_NOT_IN_PLACE: say("Pick a played peg that cannot be in the right place."),
        Ask.ITS_SLOT: say("Pick the slot of the code where {peg} must be.", peg=peg),
        Ask.NOT_ITS_SLOT: say("Pick a slot of the code where {peg} cannot be.", peg=peg),
    }[ask]
