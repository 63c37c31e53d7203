"""A question as the player works through it: what a tap means, and where it leads."""

from collections.abc import Callable
from functools import lru_cache
from typing import Literal, NamedTuple

from codebreaker.app.model import Lit
from codebreaker.app.overlay import Choice, Overlay
from codebreaker.board.asking.jobs import Rebut
from codebreaker.board.known import pegs_lit, rows_lit, signs_of
from codebreaker.coach.factbits import bits_of, claims_behind
from codebreaker.coach.reasoning.counts import counts
from codebreaker.coach.reasoning.posing import Posed
from codebreaker.coach.reasoning.questions import (
    Answer,
    Ask,
    CoachQuestion,
    claim,
    question_about,
    smaller_steps,
)
from codebreaker.coach.reasoning.settling import Clash, Finding, Group, settle
from codebreaker.coach.reasoning.steps import Line, Supposition, lines_of

Outcome = Literal["open", "found", "shown"]

_OF_COLOURS = (Ask.COLOUR_IN, Ask.COLOUR_OUT, Ask.COLOUR_TWICE)
_OF_PEGS = (Ask.PEG_IN_PLACE, Ask.PEG_NOT_IN_PLACE)
_LARGEST_SMALLER_STEP = 5


class Attempt(NamedTuple):
    """How far the player has got with a question. It is all that needs saving."""

    # An index into `parts_of`.
    part: int = 0
    # The wrong answer that is being replied to.
    miss: Answer = ()
    outcome: Outcome = "open"


class QuestionPart(NamedTuple):
    """One card of a question. With nothing `asked`, it is a line to read."""

    posed: Posed
    asked: CoachQuestion | None
    # Inside a supposition, the line that it has reached.
    line: Line | None = None


@lru_cache(maxsize=4)
def parts_of(posed: Posed) -> tuple[QuestionPart, ...]:
    """Return a count's question, any smaller one, and the first again; or a supposition's lines."""
    step = posed.step
    if isinstance(step, Supposition):
        *lines, _ = lines_of(posed.rules, [step], posed.known)
        return tuple(QuestionPart(posed, _which_row(posed, line), line) for line in lines)
    steps = [posed, *_smaller(posed, step)[-1:], posed]
    return tuple(QuestionPart(one, question_about(posed.turns, one.step)) for one in steps)


def _smaller(posed: Posed, finding: Finding) -> list[Posed]:
    steps = smaller_steps(posed.rules, posed.turns, finding)
    if posed.carried and finding.facts and not steps:
        count = finding.source
        steps = [Finding(count, 0, group=Group(count.plus, count.total))]
    return [
        posed._replace(step=one)
        for one in steps
        if one.group and 1 < one.group.members.bit_count() <= _LARGEST_SMALLER_STEP
    ]


def _which_row(posed: Posed, line: Line) -> CoachQuestion | None:
    """At a supposition's clash, ask for a row that it breaks. There may be several."""
    if not (isinstance(line.step, Clash) and len(line.rows) == 1 and len(posed.turns) > 1):
        return None
    broken = {
        (count.rows[0] + 1,)
        for count in counts(posed.rules, posed.turns)
        if len(count.rows) == 1 and isinstance(settle(count, line.known), Clash)
    }
    return CoachQuestion(Ask.BROKEN_ROW, tuple(sorted(broken)))


class Asking(NamedTuple):
    """A question, and the player's attempt at it. Each move returns the next attempt."""

    posed: Posed
    attempt: Attempt = Attempt()

    @property
    def done(self) -> bool:
        """Whether its step has been found or shown, and so belongs in the notes."""
        return self.attempt.outcome != "open"

    @property
    def part(self) -> QuestionPart:
        """The part on screen."""
        return parts_of(self.posed)[-1 if self.at_last_part else self.attempt.part]

    @property
    def at_last_part(self) -> bool:
        """Whether no smaller step, and no further line, is left."""
        return self.done or self.attempt.part >= len(parts_of(self.posed)) - 1

    @property
    def numbers(self) -> range:
        """The numbers to choose from, if this part is answered with one."""
        asked, rules = self.part.asked, self.posed.rules
        if not asked or asked.ask in _OF_COLOURS + _OF_PEGS:
            return range(0)
        if asked.ask is Ask.HOW_MANY:
            return range(asked.members.bit_count() + 1)
        if asked.ask is Ask.BROKEN_ROW:
            return range(1, len(self.posed.turns) + 1)
        if asked.ask in (Ask.ITS_SLOT, Ask.NOT_ITS_SLOT):
            return range(1, rules.pegs + 1)
        return range(min(rules.max_copies, rules.pegs) + 1)

    @property
    def options(self) -> list[Answer]:
        """Every answer that can be given now."""
        asked, (rules, turns, *_) = self.part.asked, self.posed
        if self.done or not asked:
            return []
        if asked.ask in _OF_COLOURS:
            return [(colour,) for colour in range(1, rules.colours + 1)]
        if asked.ask in _OF_PEGS:
            pegs = {(peg, slot) for row, _ in turns for slot, peg in enumerate(row, 1) if peg}
            return sorted(pegs)
        return [(number,) for number in self.numbers]

    @property
    def miss(self) -> Answer:
        """The wrong answer on screen. A saved one that is no option is passed over."""
        return self.attempt.miss if self.attempt.miss in self.options else ()

    def answering(self, answer: Answer) -> Attempt | None:
        """Judge an answer. None if it is not of the kind asked for."""
        asked = self.part.asked
        if not asked or answer not in self.options:
            return None
        if answer not in asked.answers:
            return self.attempt._replace(miss=answer)
        is_smaller = self.part.posed != self.posed
        return Attempt(self.attempt.part + 1) if is_smaller else Attempt(outcome="found")

    def counting(self, number: int) -> Attempt | None:
        """Judge a number."""
        return self.answering((number,)) if self.numbers else None

    def choosing(self, choice: Choice) -> Attempt | None:
        """Judge a tapped peg, as a colour or as a colour in its slot."""
        if self.numbers:
            return None
        return self.answering((choice.colour,)) or self.answering((choice.colour, choice.slot or 0))

    def onward(self) -> Attempt:
        """Go from a miss to a smaller step, or from a supposition's line to the next."""
        if not self.at_last_part:
            return Attempt(self.attempt.part + 1)
        return self.again() if self.part.asked else self.shown()

    def again(self) -> Attempt:
        """Go back from a miss to the same question."""
        return self.attempt._replace(miss=())

    def shown(self) -> Attempt:
        """Give the answer, with its reason."""
        return Attempt(outcome="shown")

    @property
    def rebuttal_job(self) -> Rebut | None:
        """The job that replies to the miss. No code fits a supposition, so that has none."""
        posed, asked, line = self.part
        if line or not (asked and self.miss):
            return None
        is_group = asked.ask is Ask.HOW_MANY
        return Rebut(posed, None if is_group else claim(asked.ask, asked.colour, self.miss))

    @property
    def lit(self) -> Lit:
        """The rows that it speaks of and, unless that is the answer, the pegs."""
        posed, asked, line = self.part
        if line:
            return rows_lit(() if asked and not self.done else line.rows)
        if self.done or (asked and asked.ask is Ask.HOW_MANY):
            return pegs_lit(posed.turns, posed.step)
        return rows_lit(posed.step.rows)

    @property
    def overlay(self) -> Overlay:
        """What is supposed so far, or rings on the pegs that are worth a tap."""
        (rules, turns, known, step, _), asked, line = self.part
        bare = Overlay(spares_palette=not (asked and asked.ask in _OF_COLOURS))
        if line and not self.done:
            return bare._replace(signs=signs_of(rules, line.known, line.sure))
        if self.done or not asked or self.numbers:
            return bare
        still_open = ~claims_behind(known)
        fresh = [
            answer
            for answer in self.options
            if claims_behind(bits_of(rules, [claim(asked.ask, 0, answer)])) & still_open
        ]
        if asked.ask in _OF_COLOURS:
            return Overlay(offered_colours=tuple(one[0] for one in fresh), takes_taps=True)
        pegs = [
            (row + 1, slot)
            for row in step.rows
            for slot, peg in enumerate(turns[row].row, 1)
            if (peg, slot) in fresh
        ]
        return bare._replace(offered_pegs=tuple(pegs), takes_taps=True)


AskingMove = Callable[[Asking], Attempt | None]
