"""The player takes notes by hand."""

from codebreaker.app.model import Model
from codebreaker.app.overlay import Overlay
from codebreaker.board.asking.card import CoachCard
from codebreaker.board.asking.notes import facts_noted
from codebreaker.board.known import rows_lit
from codebreaker.coach.factbits import NOT_IN_SLOT, bits_of, facts_of
from codebreaker.coach.facts import Fact
from codebreaker.coach.reasoning.steps import Step
from codebreaker.features.learn.tasks.task import (
    COLOUR_TAPS,
    PEG_TAPS,
    Desk,
    Move,
    Scene,
    Task,
    asking_card,
    closing_card,
)
from codebreaker.words import Words, rich
from codebreaker.words.facts import pegs_in_slots, stated


class CrossOut(Task):
    """The player takes the pencil, and crosses out the colours or the peg that a step rules out."""

    step: Step

    def closed(self, desk: Desk) -> Desk:
        """Put the pencil down."""
        return desk._replace(table=desk.table._replace(pencil=False)).noting(self.step.facts)

    def moved(self, desk: Desk, made: Move, model: Model) -> Desk | None:
        """Take the pencil, or judge a cross."""
        table = desk.table
        match made:
            case Move("pencil"):
                return desk._replace(table=table._replace(pencil=not table.pencil), said=())
            case Move("colour", (colour,)) if not self._of_a_peg:
                fact = Fact("at-most", colour, 0)
            case Move("peg", (row, slot)) if peg := desk.turns[row - 1].row[slot - 1]:
                fact = Fact("not-in-slot", peg, slot - 1)
            case _:
                return None
        if not table.pencil:
            return desk._replace(hinted=True)
        if not (cross := bits_of(desk.rules, [fact]) & self.step.facts):
            return self.wrong(desk, made.numbers)
        desk = desk.noting(cross)._replace(said=())
        noted = bits_of(desk.rules, facts_noted(desk.rules, desk.table.notebook))
        return desk if self.step.facts & ~noted else self.found(desk)

    def scene(self, desk: Desk) -> Scene:
        """As a smaller step, ring what is to be crossed out."""
        lit = () if self._of_a_peg else rows_lit(self.step.rows)
        if desk.done:
            return Scene(lit=lit)
        facts = facts_of(self.step.facts) if desk.misses > 1 else ()
        if not self._of_a_peg:
            rings = Overlay(offered_colours=tuple(fact.colour for fact in facts))
            return Scene(COLOUR_TAPS, rings, lit, tools=("pencil", "show"))
        pegs = [
            (number, slot + 1)
            for _, colour, slot in facts
            for number, (row, _) in enumerate(desk.turns, 1)
            if row[slot] == colour
        ]
        return Scene(PEG_TAPS, Overlay(offered_pegs=tuple(pegs)), tools=("pencil", "show"))

    def card(self, say: Words, desk: Desk, model: Model) -> CoachCard:
        """Lead to the pencil, and then to the crosses."""
        heading, facts = say("Notes"), facts_of(self.step.facts)
        if desk.done:
            proved = say("So {facts}.", facts=rich.strong(stated(say, facts)))
            more = say("In a game, a second tap with the pencil turns a cross into a tick.")
            return closing_card(say, heading, f"{proved} {more}", desk)
        if self._of_a_peg:
            lead = say("The supposition broke a row, so it was wrong.")
            asked = say("On the board, cross out {pegs}.", pegs=pegs_in_slots(say, facts))
        else:
            lead = say("Row {row} scores nothing.", row=self.step.rows[0] + 1)
            asked = say("In the palette, cross out each colour that cannot be in the code.")
        if not desk.table.pencil:
            asked = say("Press the pencil, below, to take a note.")
            lead = say("A tap makes a note only while the pencil is on.") if desk.hinted else lead
        elif desk.misses > 1:
            lead = say("Look for the dashed ring.")
        elif desk.said:
            lead = f"{say('Not that one.')} {lead}"
        return asking_card(heading, f"{lead} {rich.strong(asked)}")

    @property
    def _of_a_peg(self) -> bool:
        return bool(self.step.facts & NOT_IN_SLOT)
