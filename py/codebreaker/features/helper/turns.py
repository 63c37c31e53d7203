"""Entering a turn, and correcting one."""

from codebreaker.app.html import Html, h
from codebreaker.app.look import Content, Look
from codebreaker.app.messages import fill_in, message
from codebreaker.app.model import Dialog, Model
from codebreaker.app.value import replace
from codebreaker.board.carrying import as_own, only_carried, with_notes_of
from codebreaker.board.drafting import with_peg
from codebreaker.board.views.cards import segments
from codebreaker.board.views.parts import button, control, peg_face, still_row, tray
from codebreaker.board.views.played import slot_label
from codebreaker.rules import Clue, Turn
from codebreaker.rules.transcript import Transcript
from codebreaker.saves.records import Draft, Table
from codebreaker.words.game import colour_name


@message("enter-clue")
def enter_turn(model: Model, index: int, turn: Turn) -> Model:
    """Take a turn as given. One that no code gives is pointed out, not refused."""
    turns = model.game.turns
    # A new turn was the draft, and a corrected one leaves the draft alone.
    draft = model.table.draft if index < len(turns) else None
    return _with_turns(model, (*turns[:index], turn, *turns[index + 1 :]), draft)


@message("take-back")
def take_back(model: Model, index: int) -> Model:
    """Remove a turn. The last one's row goes back into the draft, if that is empty."""
    turns, draft = model.game.turns, model.table.draft
    if index == len(turns) - 1 and (not any(draft.row) or only_carried(model.table)):
        draft = Draft(turns[index].row)
        model = model.with_table(as_own(model.table._replace(draft=draft)))
    return _with_turns(model, turns[:index] + turns[index + 1 :], draft)


def _with_turns(model: Model, turns: tuple[Turn, ...], draft: Draft | None) -> Model:
    laid = Table.lay(model.record._replace(game=Transcript(model.game.rules, turns)))
    table = with_notes_of(laid, model.table)
    # A correction may undo what a memo says, but one more turn cannot.
    if table.playing and turns and turns[:-1] == model.game.turns:
        table = table._replace(memos=model.table.memos)
    if draft and table.playing:
        table = table._replace(draft=draft, carried=model.table.carried)
    return model.with_table(table)._replace(dialog=None)


class TurnForm(Dialog):
    """Asks for a row's clue. An earlier row can have its pegs corrected too, in its place."""

    name = "clue"
    about_a_game = True

    index: int
    turn: Turn
    selected: int = 0
    # Whether the next digit typed is the clue's second number.
    on_misplaced: bool = False

    def typed(self, model: Model, digit: int) -> Model | None:
        """Take digits as the clue's two numbers, in turn."""
        clues = self._with_each_misplaced() if self.on_misplaced else self._with_each_exact()
        if digit >= len(clues):
            return None
        turn = self.turn._replace(clue=clues[digit])
        return model._replace(dialog=replace(self, turn=turn, on_misplaced=not self.on_misplaced))

    def confirmed(self, model: Model) -> Model | None:
        """Take Enter as Done."""
        return enter_turn(self.index, self.turn).apply(model)

    def draw(self, model: Model, look: Look) -> Content:
        """Draw the row and the two counts."""
        say, (row, clue) = look.say, self.turn
        if self.index < len(model.game.turns):
            pegs = [self._slots(look), self._colours(look, model.game.rules.colours)]
        else:
            pegs = [h("p", {"class": "sample"}, still_row(look, row, clue))]
        exact, misplaced = self._with_each_exact(), self._with_each_misplaced()
        counts = h(
            "div",
            {"class": "counts"},
            self._count("exact", say("Right colour, right place"), Clue(1, 0), exact),
            self._count("misplaced", say("Right colour, wrong place"), Clue(0, 1), misplaced),
        )
        return say("Row {n}", n=self.index + 1), [h("div", {"class": "card form"}, *pegs, counts)]

    def foot(self, model: Model, look: Look) -> list[Html]:
        """Draw the main button and, for an earlier row, the one that removes it."""
        say = look.say
        buttons = [button(enter_turn(self.index, self.turn), {"class": "primary"}, say("Done"))]
        if self.index < len(model.game.turns):
            buttons.insert(
                0, button(take_back(self.index), {"class": "button"}, say("Remove this row"))
            )
        return [h("div", {"class": "actions"}, *buttons)]

    def _with_each_exact(self) -> list[Clue]:
        """A peg scores once at most, so the second count gives way to the first."""
        pegs = sum(map(bool, self.turn.row))
        return [Clue(n, min(self.turn.clue.misplaced, pegs - n)) for n in range(pegs + 1)]

    def _with_each_misplaced(self) -> list[Clue]:
        pegs, exact = sum(map(bool, self.turn.row)), self.turn.clue.exact
        return [Clue(exact, n) for n in range(pegs - exact + 1)]

    def _slots(self, look: Look) -> Html:
        slots = [
            button(
                fill_in("slot", slot + 1, replace(self, selected=slot)),
                {
                    "id": f"correct-slot-{slot + 1}",
                    "class": "slot",
                    "data-colour": peg,
                    "aria-label": slot_label(look.say, slot + 1, peg),
                    "aria-pressed": str(slot == self.selected).lower(),
                },
                peg_face(look, peg),
            )
            for slot, peg in enumerate(self.turn.row)
        ]
        return h("div", {"class": "sample correcting"}, *slots)

    def _colours(self, look: Look, colours: int) -> Html:
        pegs = []
        for colour in range(1, colours + 1):
            turn = self.turn._replace(row=with_peg(self.turn.row, self.selected, colour))
            attributes = {
                "id": f"correct-colour-{colour}",
                "class": "slot",
                "data-colour": colour,
                "aria-label": colour_name(look.say, colour),
            }
            changed = fill_in("colour", colour, replace(self, turn=turn))
            pegs.append(button(changed, attributes, peg_face(look, colour)))
        return h("div", {"class": "correcting"}, *pegs)

    def _count(self, name: str, legend: str, sample: Clue, clues: list[Clue]) -> Html:
        options = []
        for n in range(len(self.turn.row) + 1):
            radio = {"id": f"{name}-{n}", "type": "radio", "name": name}
            if n < len(clues):
                chosen = fill_in(name, n, replace(self, turn=self.turn._replace(clue=clues[n])))
                field = control("input", chosen, {**radio, "checked": clues[n] == self.turn.clue})
            else:
                field = h("input", {**radio, "disabled": True})
            options.append(h("label", {}, field, h("span", {}, str(n))))
        return segments([tray(sample, 1), legend], options)
