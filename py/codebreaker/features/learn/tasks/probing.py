"""The player chooses or builds a probe, which is then played."""

from itertools import combinations

from codebreaker.app.model import Model
from codebreaker.board.asking.card import CoachCard
from codebreaker.coach.codes.bitsets import Pegs
from codebreaker.features.learn.tasks.building import edited
from codebreaker.features.learn.tasks.task import (
    EVERY_TAP,
    Desk,
    Move,
    Scene,
    Task,
    asking_card,
    closing_card,
)
from codebreaker.rules import Row, score
from codebreaker.words import Words, rich


class PlayProbe(Task):
    """Takes a row that gets a different clue from each of some codes, which differ in one slot."""

    codes: tuple[Pegs, ...]
    slot: int
    # One such row, and the rows to choose from, unless the player builds it.
    probe: Pegs
    offered: tuple[Pegs, ...] = ()

    def moved(self, desk: Desk, made: Move, model: Model) -> Desk | None:
        """Judge a row."""
        if self.offered:
            if made.kind != "number" or not 0 < made.numbers[0] <= len(self.offered):
                return None
            row = self.offered[made.numbers[0] - 1]
        elif made.kind == "guess":
            row = tuple(filter(None, desk.table.draft.row))
        else:
            return edited(desk, made, model)
        if len(row) < desk.rules.pegs:
            return desk._replace(said=(0,))
        return self.wrong(desk, row) if self._confused(row) else self.found(desk.drafting(row))

    def closed(self, desk: Desk) -> Desk:
        """Play the probe."""
        return desk.playing(desk.table.draft.row if desk.outcome == "found" else self.probe)

    def scene(self, desk: Desk) -> Scene:
        """Offer the rows, or the draft."""
        if desk.done:
            return Scene(lit=((len(desk.turns), ()),), palette=False)
        if self.offered:
            return Scene(offered=self.offered, palette=False)
        return Scene(EVERY_TAP, draft=True, tools=("undo", "guess", "show"))

    def card(self, say: Words, desk: Desk, model: Model) -> CoachCard:
        """Ask, or say why a row would not do."""
        heading, slot = say("Probe"), self.slot + 1
        if desk.done:
            text = say("Each colour would give this row a different clue, so its clue tells which.")
            return closing_card(say, heading, text, desk)
        left = rich.pegs(code[self.slot] for code in self.codes)
        lead = say("Slot {n} holds one of {pegs}.", n=slot, pegs=left)
        if desk.said == (0,):
            lead = say("Fill every slot first: tap the colours below.")
        elif desk.misses > 1:
            lead = say(
                "Of {pegs}, put one in slot {n} and one in another slot. Leave the third out.",
                pegs=left,
                n=slot,
            )
        elif desk.said and (pair := self._confused(desk.said)):
            lead = say(
                "That row would get {clue} for both of {pegs}.",
                clue=rich.clue(score(pair[0], desk.said)),
                pegs=rich.pegs(code[self.slot] for code in pair),
            )
        if self.offered:
            asked = say("Tap the row whose clue is sure to tell you which.")
        else:
            asked = say("Build a probe whose clue is sure to tell you which, then press Guess.")
        return asking_card(heading, f"{lead} {rich.strong(asked)}")

    def _confused(self, row: Row) -> tuple[Pegs, Pegs] | None:
        """Return two codes that would give a row the same clue."""
        pairs = combinations(self.codes, 2)
        return next((pair for pair in pairs if score(pair[0], row) == score(pair[1], row)), None)
