"""The player opens a supposition, and takes its first step."""

from codebreaker.app.model import Model
from codebreaker.app.overlay import Overlay
from codebreaker.board.asking.attempts import Asking
from codebreaker.board.asking.card import CoachCard
from codebreaker.board.drafting import with_peg
from codebreaker.board.known import pegs_lit, rows_lit, signs_of
from codebreaker.coach.factbits import FactBits
from codebreaker.coach.facts import Fact
from codebreaker.coach.reasoning.ideas import Idea
from codebreaker.coach.reasoning.posing import Posed
from codebreaker.coach.reasoning.settling import learn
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
from codebreaker.saves.records import Draft
from codebreaker.words import Words, rich
from codebreaker.words.facts import stated
from codebreaker.words.questions import (
    answer_in_words,
    asked_in_words,
    premise_in_words,
    principle_in_words,
)


class PlaceSupposed(Task):
    """The player puts a peg in a slot, to see what would follow."""

    peg: Fact

    def opened(self, desk: Desk) -> Desk:
        """Select its slot."""
        draft = Draft((None,) * desk.rules.pegs, self.peg.number)
        return desk._replace(table=desk.table._replace(draft=draft))

    def closed(self, desk: Desk) -> Desk:
        """Put the peg there."""
        return desk.drafting(with_peg(desk.table.draft.row, self.peg.number, self.peg.colour))

    def moved(self, desk: Desk, made: Move, model: Model) -> Desk | None:
        """Take the colour. There is nothing to work out, so no other is a miss."""
        return self.found(desk) if made == Move("colour", (self.peg.colour,)) else None

    def scene(self, desk: Desk) -> Scene:
        """Ring the colour."""
        if desk.done:
            return Scene(draft=True)
        return Scene(COLOUR_TAPS, Overlay(offered_colours=(self.peg.colour,)), draft=True, tools=())

    def card(self, say: Words, desk: Desk, model: Model) -> CoachCard:
        """Say what is supposed."""
        heading, facts = Idea.SUPPOSE.title(say), stated(say, [self.peg])
        text = say("Suppose that {facts}.", facts=facts)
        if desk.done:
            then = say("It may be wrong: we only want to see what would follow.")
        else:
            then = rich.strong(say("Tap its colour to put it there."))
        return CoachCard(heading, f"{text} {then}", question=not desk.done, tried=True)


class FollowSupposed(Task):
    """Asks what one row then needs. No code fits a supposition, so none can belie an answer."""

    # Its `known` includes the supposed peg.
    posed: Posed
    sure: FactBits

    def moved(self, desk: Desk, made: Move, model: Model) -> Desk | None:
        """Judge one of the ringed pegs."""
        asking = Asking(self.posed)
        if made.kind != "peg" or made.numbers not in asking.overlay.offered_pegs:
            return None
        row, slot = made.numbers
        attempt = asking.answering((desk.turns[row - 1].row[slot - 1] or 0, slot))
        return self.found(desk) if attempt and not attempt.miss else self.wrong(desk, made.numbers)

    def scene(self, desk: Desk) -> Scene:
        """Mark what is supposed so far. As a smaller step, pick out the pegs that it settles."""
        rules, turns, known, step, _ = self.posed
        lit = pegs_lit(turns, step) if desk.done or desk.misses > 1 else rows_lit(step.rows)
        if desk.done:
            signs = signs_of(rules, learn(rules, known | step.facts), self.sure)
            return Scene(overlay=Overlay(signs), lit=lit, palette=False)
        overlay = Asking(self.posed).overlay._replace(signs=signs_of(rules, known, self.sure))
        return Scene(PEG_TAPS, overlay, lit, palette=False)

    def card(self, say: Words, desk: Desk, model: Model) -> CoachCard:
        """Ask, with more help at each miss."""
        heading, posed = Idea.SUPPOSE.title(say), self.posed
        if desk.done:
            card = closing_card(say, heading, answer_in_words(say, posed), desk)
            return card._replace(tried=True)
        asked = Asking(posed).part.asked
        assert asked
        premise = premise_in_words(say, posed, supposing=True)
        leads = (
            f"{say('The square marks show what we have supposed.')} {premise}",
            f"{say('Not quite.')} {principle_in_words(say, posed)} {premise}",
            say("Look at the pegs that are now picked out."),
        )
        text = f"{leads[desk.misses]} {rich.strong(asked_in_words(say, posed.step, asked))}"
        return asking_card(heading, text)._replace(tried=True)
