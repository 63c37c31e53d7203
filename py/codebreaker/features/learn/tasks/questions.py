"""The bulb's own questions, and a group that is carried between two of them."""

from collections.abc import Iterable
from functools import partial

from codebreaker.app.model import AnyJob, Model
from codebreaker.app.overlay import Choice
from codebreaker.board.asking.attempts import Asking, Attempt, parts_of
from codebreaker.board.asking.card import CoachCard
from codebreaker.board.asking.views import QuestionButtons, question_card
from codebreaker.board.overlays import Taps
from codebreaker.coach.factbits import FactBits, bits_of, facts_of
from codebreaker.coach.reasoning.ideas import Idea
from codebreaker.coach.reasoning.posing import Posed
from codebreaker.coach.reasoning.settling import Group
from codebreaker.coach.reasoning.steps import Supposition
from codebreaker.features.learn.tasks.task import (
    EVERY_TAP,
    PEG_TAPS,
    Desk,
    Move,
    Scene,
    Task,
    asking_card,
    closing_card,
    move,
)
from codebreaker.words import Words, rich
from codebreaker.words.questions import drawn_group

_BUTTONS = QuestionButtons(partial(move, "number"), move("onward"), move("again"), move("show"))


class AnswerQuestion(Task):
    """A question as the bulb asks it. What it proves goes into the notes."""

    posed: Posed
    # All that the clues prove. To name some other part of that is no miss.
    provable: FactBits

    def opened(self, desk: Desk) -> Desk:
        """Go straight to a supposition's clash: the player has followed it that far by hand."""
        return (
            desk._replace(attempt=Attempt(len(parts_of(self.posed)) - 1))
            if self._supposes
            else desk
        )

    def closed(self, desk: Desk) -> Desk:
        """Note a count's facts. What a supposition proves, the player crosses out."""
        return desk if self._supposes else desk.noting(self.posed.step.facts)

    def jobs(self, desk: Desk) -> Iterable[AnyJob]:
        """Find the code that belies a wrong answer."""
        return filter(None, [self._asking(desk).rebuttal_job])

    def moved(self, desk: Desk, made: Move, model: Model) -> Desk | None:
        """Judge an answer. Each wrong one after the first goes on to a smaller step."""
        asking = self._asking(desk)
        attempt = _attempt_after(asking, made)
        if attempt is None:
            return None
        if attempt.outcome != "open":
            return self.found(desk) if attempt.outcome == "found" else self.shown(desk)
        if not attempt.miss or self.is_true(attempt):
            return desk._replace(attempt=attempt)
        if not desk.misses:
            return desk.missed(attempt.miss)._replace(attempt=attempt)
        if asking.at_last_part:
            return self.shown(desk)
        return desk.missed(attempt.miss)._replace(attempt=asking.onward())

    def card(self, say: Words, desk: Desk, model: Model) -> CoachCard:
        """Draw the bulb's card."""
        card = question_card(say, self._asking(desk), model, _BUTTONS)
        # "Show me" is among the lesson's own buttons.
        card = card._replace(others=())
        if desk.done and self.posed.step.facts and not self._supposes:
            return card._replace(text=f"{card.text} {say('That is now marked on the board.')}")
        return card

    def scene(self, desk: Desk) -> Scene:
        """Light what the bulb would."""
        asking, (_, _, _, step, carried) = self._asking(desk), self.posed
        taps = EVERY_TAP._replace(number=None) if asking.overlay.takes_taps else Taps()
        if asking.overlay.spares_palette:
            taps = taps._replace(colour=None)
        if self._supposes:
            # The reply speaks of the marks, so they stay.
            marks = Asking(self.posed, desk.attempt).overlay
            return Scene(overlay=marks, lit=asking.lit, palette=False)
        group = carried or (desk.done and not isinstance(step, Supposition) and step.group)
        hung = (group, step.rows[0] + 1) if group else None
        return Scene(taps, asking.overlay, asking.lit, group=hung)

    @property
    def _supposes(self) -> bool:
        return isinstance(self.posed.step, Supposition)

    def _asking(self, desk: Desk) -> Asking:
        return Asking(self.posed, Attempt(outcome=desk.outcome) if desk.done else desk.attempt)

    def is_true(self, attempt: Attempt) -> bool:
        """Whether an answer that this step does not give is proved by the clues all the same."""
        job = Asking(self.posed, attempt).rebuttal_job
        claimed = bits_of(self.posed.rules, [job.claimed]) if job and job.claimed else 0
        return bool(claimed & self.provable)


def _attempt_after(asking: Asking, made: Move) -> Attempt | None:
    match made:
        case Move("number", numbers) if asking.numbers:
            return asking.answering(numbers)
        case Move("colour", (colour,)):
            return asking.choosing(Choice(colour))
        case Move("peg", (row, slot)) if peg := asking.posed.turns[row - 1].row[slot - 1]:
            return asking.choosing(Choice(peg, row, slot))
        case Move("onward"):
            return asking.onward()
        case Move("again"):
            return asking.again()
        case _:
            return None


class CarryGroup(Task):
    """The player picks a group up from one row, and puts it on the row that holds it whole."""

    group: Group
    # Rows, from 1.
    source: int
    target: int

    def moved(self, desk: Desk, made: Move, model: Model) -> Desk | None:
        """Pick the group up, or put it down."""
        if made.kind == "group":
            return desk._replace(held=self.source, said=())
        if made.kind not in ("peg", "number") or not 0 < made.numbers[0] <= len(desk.turns):
            return None
        row = made.numbers[0]
        return self.found(desk) if row == self.target else self.wrong(desk, (row,))

    def scene(self, desk: Desk) -> Scene:
        """Hang the group from its row. As a smaller step, pick out its colours everywhere."""
        lit = tuple(
            (number, slots)
            for number, (row, _) in enumerate(desk.turns, 1)
            if (slots := tuple(n for n, peg in enumerate(row, 1) if peg in self._colours))
            and (number == self.target if desk.done else desk.misses > 1)
        )
        if desk.done:
            return Scene(lit=lit, group=(self.group, self.target))
        return Scene(PEG_TAPS, lit=lit, group=(self.group, self.source), tools=("group", "show"))

    def card(self, say: Words, desk: Desk, model: Model) -> CoachCard:
        """Say what to move where."""
        heading, pegs = Idea.TWO_SCORES.title(say), rich.pegs(self._colours)
        if desk.done:
            text = say(
                "Row {row} has all of this group: {group}. They make {n} of its score, and its "
                "other pegs make the rest.",
                row=self.target,
                group=drawn_group(self.group),
                n=self.group.number,
            )
            return closing_card(say, heading, text, desk)
        lead, asked = "", say("Now tap the row that has all of {pegs}.", pegs=pegs)
        if desk.misses > 1:
            lead = say("The group’s colours are now picked out in each row.")
        elif desk.said:
            lacking = set(self._colours) - set(desk.turns[desk.said[0] - 1].row)
            lead = say("Row {row} lacks {pegs}.", row=desk.said[0], pegs=rich.pegs(sorted(lacking)))
        elif not desk.held:
            lead = say("Carry this group to another row.")
            asked = say("Tap the group to pick it up.")
        return asking_card(heading, f"{lead} {rich.strong(asked)}".strip())

    @property
    def _colours(self) -> list[int]:
        return [fact.colour for fact in facts_of(self.group.members)]
