"""The player builds a row with the game's own gestures, and presses Guess."""

from typing import Literal

from codebreaker.app.messages import Message
from codebreaker.app.model import Model
from codebreaker.app.overlay import Overlay
from codebreaker.board import drafting, noting
from codebreaker.board.asking.card import Chip, CoachCard
from codebreaker.board.asking.notes import facts_noted
from codebreaker.board.tallying import Misfit
from codebreaker.coach.codes.bitsets import Pegs
from codebreaker.coach.factbits import bits_of, placed_row
from codebreaker.features.learn.tasks.task import EVERY_TAP, Desk, Move, Scene, Task, move
from codebreaker.rules import Row, score
from codebreaker.rules.tallies import Tallies, colour_with_too_many, tallies_of
from codebreaker.words import Words, rich
from codebreaker.words.notes import how_to_note
from codebreaker.words.tallies import dead_end_in_words

WhenTallied = Literal["never", "as-a-hint", "always"]


def edited(desk: Desk, made: Move, model: Model, *, swaps: bool = False) -> Desk | None:
    """Do to the lesson's table what a tap would do to a game's."""
    table = desk.table
    if made.kind == "pencil":
        return desk._replace(table=table._replace(pencil=not table.pencil), held=None)
    gesture = _gesture(made, pencil=table.pencil, swaps=swaps)
    after = gesture and gesture.apply(model._replace(table=table, armed=desk.held))
    if not after:
        return None
    held = None if after.armed == desk.held else after.armed
    return desk._replace(table=after.table, held=held, said=())


def _gesture(made: Move, *, pencil: bool, swaps: bool) -> Message | None:
    match made:
        case Move("colour", (colour,)):
            return noting.note_colour(colour) if pencil else drafting.place(colour)
        case Move("peg", (row, slot)):
            return noting.note_peg(row, slot) if pencil else drafting.copy_peg(row, slot)
        case Move("row", (row,)):
            return drafting.copy_row(row)
        case Move("slot", (slot,)):
            return drafting.tap_or_swap(slot) if swaps else drafting.tap_slot(slot)
        case Move("undo"):
            return noting.undo_note() if pencil else drafting.undo()
        case _:
            return None


class BuildRow(Task):
    """Takes any row that fits. If only one does, that cracks the code."""

    codes: tuple[Pegs, ...]
    tallying: WhenTallied
    # A row to mend. Otherwise the draft starts with the pegs that the notes have placed.
    start: Row = ()
    # The codes that the last row was played to tell apart.
    probed: tuple[Pegs, ...] = ()

    def opened(self, desk: Desk) -> Desk:
        """Set out what is known."""
        noted = bits_of(desk.rules, facts_noted(desk.rules, desk.table.notebook))
        placed = placed_row(desk.rules, noted)
        # If the notes leave nothing to choose, the player still builds the row.
        return desk.drafting(self.start or ((None,) * len(placed) if all(placed) else placed))

    def closed(self, desk: Desk) -> Desk:
        """Play the winning row."""
        return desk.playing(self.codes[0]) if self._cracks else desk

    def moved(self, desk: Desk, made: Move, model: Model) -> Desk | None:
        """Edit the draft, give a hint, or judge a guess."""
        row = desk.table.draft.row
        if made.kind == "hint":
            if self.tallying == "as-a-hint" and not desk.hinted:
                return desk._replace(hinted=True)
            return self._with_a_peg(desk)
        if made.kind != "guess":
            tallies = self._tallies(desk)
            return edited(desk, made, model, swaps=bool(tallies and tallies.stage == "places"))
        if not all(row):
            return desk._replace(said=(0,))
        if row in self.codes:
            return self.found(desk)
        missed = desk.missed(tuple(filter(None, row)))._replace(hinted=True)
        return self._with_a_peg(missed) if desk.misses else missed

    def _with_a_peg(self, desk: Desk) -> Desk:
        """Put one more peg of the nearest code in its slot. `said` is then its colour and slot."""
        row = desk.table.draft.row
        code = max(self.codes, key=lambda one: sum(a == b for a, b in zip(one, row, strict=True)))
        slot = next((slot for slot, peg in enumerate(code) if row[slot] != peg), None)
        if slot is None:
            return desk
        pegs = [
            row[slot] if peg == code[slot] != own else peg
            for peg, own in zip(row, code, strict=True)
        ]
        helped = desk.drafting(drafting.with_peg(tuple(pegs), slot, code[slot]))
        return helped._replace(spoilt=True, said=(code[slot], slot + 1), held=None)

    def scene(self, desk: Desk) -> Scene:
        """Show the draft, with its tallies if they are on."""
        if desk.done and self._cracks:
            return Scene()
        overlay = Overlay(tallies=self._tallies(desk))
        if desk.done:
            return Scene(overlay=overlay, draft=True)
        misfit = self._misfit(desk)
        lit = misfit.lit if misfit else ()
        return Scene(EVERY_TAP, overlay, lit, draft=True, tools=("undo", "pencil", "guess", "hint"))

    def card(self, say: Words, desk: Desk, model: Model) -> CoachCard:
        """Say what to do next."""
        if desk.done and self._cracks:
            text = say("Every peg is exact. You found the code from its clues.")
            return CoachCard(say("Cracked!"), rich.strong(text), right=True)
        if desk.done:
            text = say("Your row fits every clue. It could be the code!")
            return CoachCard(say("It fits"), rich.strong(text), right=True)
        heading = say("Crack the code") if self._cracks else say("Build a row that fits")
        text = self._advice(say, desk)
        if desk.table.pencil:
            off = Chip(move("pencil"), say("Put the pencil down"))
            text = how_to_note(say, typing=model.device.typing)
            return CoachCard(heading, text, others=(off,), question=True)
        return CoachCard(heading, text, question=True)

    def _advice(self, say: Words, desk: Desk) -> str:
        tallies, misfit = self._tallies(desk), self._misfit(desk)
        match desk.said:
            case (0,):
                return say("Fill every slot first: tap the colours below.")
            case (colour, slot):
                return say("Here is a step: {peg} goes in slot {n}.", peg=rich.peg(colour), n=slot)
        if tallies and tallies.fits:
            return rich.strong(say("Your row fits every clue. Press Guess!"))
        if misfit and desk.said:
            return f"{say('Not quite.')} {misfit.in_words(say)}"
        if misfit and tallies:
            return self._mending(say, tallies, misfit)
        if tallies:
            return say(
                "Choose colours until every row has a tick. Their order does not matter yet."
            )
        if self.probed:
            return self._key_to_the_probe(say, desk.turns[-1].row)
        asked = rich.strong(say("Tap colours to fill your row, then press Guess."))
        return f"{say('The code is hidden, but the clues give it away.')} {asked}"

    def _key_to_the_probe(self, say: Words, probe: Row) -> str:
        colours = next(pegs for pegs in zip(*self.probed, strict=True) if len(set(pegs)) > 1)
        lines = [
            say("{peg} would give {clue}.", peg=rich.peg(peg), clue=rich.clue(score(code, probe)))
            for peg, code in zip(colours, self.probed, strict=True)
        ]
        return "\n".join([*lines, rich.strong(say("Which is it? Fill the gap, and press Guess."))])

    def _mending(self, say: Words, tallies: Tallies, misfit: Misfit) -> str:
        change = rich.strong(say("Tap one of your pegs, then another colour."))
        if tallies.stage == "colours" or colour_with_too_many(tallies.rules, tallies.row):
            return f"{misfit.in_words(say)} {change}"
        if sorted(filter(None, tallies.row)) not in map(sorted, self.codes):
            return f"{dead_end_in_words(say)} {change}"
        swap = rich.strong(say("The colours work: now tap two of your pegs to swap them."))
        return f"{swap} {misfit.in_words(say)}"

    @property
    def _cracks(self) -> bool:
        return len(self.codes) == 1

    def _tallies(self, desk: Desk) -> Tallies | None:
        shown = self.tallying == "always" or (self.tallying == "as-a-hint" and desk.hinted)
        return tallies_of(desk.rules, desk.turns, desk.table.draft.row) if shown else None

    def _misfit(self, desk: Desk) -> Misfit | None:
        """Return why the draft fails, once the tallies or a refusal have said that it does."""
        row = desk.table.draft.row
        is_told = self._tallies(desk) or desk.said == row
        fails = all(row) and row not in self.codes
        return Misfit(desk.rules, desk.turns, row) if fails and is_told else None
