"""With the code in view, the player counts what a row earns."""

from codebreaker.app.model import Model
from codebreaker.board.asking.card import CoachCard
from codebreaker.features.learn.tasks.task import (
    Desk,
    Move,
    Scene,
    Task,
    asking_card,
    closing_card,
)
from codebreaker.rules import Clue, Row
from codebreaker.rules.scoring import Earning, verdicts
from codebreaker.words import Words, rich


class CountPegs(Task):
    """Asks how many pegs of the one row are exact or, after that, misplaced."""

    code: Row
    kind: Earning

    def moved(self, desk: Desk, made: Move, model: Model) -> Desk | None:
        """Judge a number."""
        if made.kind != "number" or made.numbers[0] > len(self.code):
            return None
        right = made.numbers[0] == len(self._pegs(desk))
        return self.found(desk) if right else self.wrong(desk, made.numbers)

    def scene(self, desk: Desk) -> Scene:
        """Mark the pegs that have been counted and, as a smaller step, those to count."""
        marked = {"exact"} if self.kind == "misplaced" else set()
        if desk.done or desk.misses > 1:
            marked.add(self.kind)
        earned = verdicts(self.code, desk.turns[0].row)
        return Scene(
            palette=False,
            earned=tuple(one if one in marked else "empty" for one in earned),
            unscored=not (desk.done and self.kind == "misplaced"),
        )

    def card(self, say: Words, desk: Desk, model: Model) -> CoachCard:
        """Ask, with more help at each miss."""
        if self.kind == "exact":
            heading, asked = say("Exact pegs"), say("How many pegs are exact?")
            lead = say("An exact peg is the right colour in the right slot.")
            retry = say("Not quite. Compare each peg with the code’s peg straight above it.")
        else:
            heading, asked = say("Misplaced pegs"), say("How many pegs are misplaced?")
            lead = say("A misplaced peg is in the code, but in another slot.")
            retry = say("Not quite. Skip the exact pegs, and look for each other one in the code.")
        if desk.done:
            return closing_card(say, heading, self._answer(say, desk), desk)
        smaller = say("They are now marked on the board, if there are any.")
        text = f"{(lead, retry, smaller)[desk.misses]} {rich.strong(asked)}"
        return asking_card(heading, text, range(len(self.code) + 1))

    def _pegs(self, desk: Desk) -> list[int]:
        row = desk.turns[0].row
        earned = zip(row, verdicts(self.code, row), strict=True)
        return [peg for peg, verdict in earned if peg and verdict == self.kind]

    def _answer(self, say: Words, desk: Desk) -> str:
        pegs, clue = self._pegs(desk), desk.turns[0].clue
        if self.kind == "exact":
            if not pegs:
                return say("No peg has the same colour as the code’s peg above it.")
            which = say.plural(
                "Just {pegs} is the right colour in the right place.",
                "Just {pegs} are the right colour in the right place.",
                len(pegs),
                pegs=rich.pegs(pegs),
            )
            earns = say("Such a peg is exact, and earns {clue}.", clue=rich.clue(Clue(1, 0)))
            return f"{which} {earns}"
        whole = rich.strong(say("So the whole clue is {clue}.", clue=rich.clue(clue)))
        if not pegs:
            return f"{say('No peg is the right colour in the wrong place.')} {whole}"
        which = say.plural(
            "In the code, but in another place: {pegs}.",
            "In the code, but in other places: {pegs}.",
            len(pegs),
            pegs=rich.pegs(pegs),
        )
        earns = say("Such a peg is misplaced, and earns {clue}.", clue=rich.clue(Clue(0, 1)))
        return f"{which} {earns} {whole}"
