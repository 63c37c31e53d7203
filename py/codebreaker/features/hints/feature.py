"""A hint's stages, and how each is drawn."""

from collections.abc import Iterable
from enum import IntEnum

from codebreaker.app.feature import Feature
from codebreaker.app.html import Html, h
from codebreaker.app.look import Look
from codebreaker.app.messages import Message, message
from codebreaker.app.model import AnyJob, Companion, Event, Happening, Lit, Model
from codebreaker.app.registry import enter
from codebreaker.app.value import replace
from codebreaker.board.drafting import edit
from codebreaker.board.playing import helped
from codebreaker.board.views.parts import button, icon, line, still_row
from codebreaker.coach.facts import Fact
from codebreaker.features.hints import BULB
from codebreaker.features.hints.advice import FindHint, Hint, Suggest, with_hint_entered
from codebreaker.features.hints.explanation import explanation
from codebreaker.rules import Row, Turn
from codebreaker.rules.fitting import ruled_out_by
from codebreaker.saves.notebook import opened
from codebreaker.saves.records import Draft
from codebreaker.words.coaching import look_at
from codebreaker.words.hints import wrong_mark_in_words


class Stage(IntEnum):
    """How much of a hint has been given away."""

    ROWS = 1
    REASON = 2
    ROW = 3


class Hints(Companion):
    """What the coach has told of one game, and the hint on screen, if any."""

    game: str
    turns: tuple[Turn, ...]
    told: frozenset[Fact] = frozenset()
    hint: Hint | None = None
    stage: Stage = Stage.ROWS
    shown: bool = False

    def settled(self, model: Model) -> Model:
        """Take up the coach's answer. Forget a hint about another position."""
        turns = model.game.turns
        # A corrected clue may make false what was true.
        if model.record.id != self.game or turns[: len(self.turns)] != self.turns:
            return model.without_companion(Hints)
        if turns != self.turns or not model.table.playing:
            return model.with_companion(Hints(self.game, turns, self.told))
        hint = model.answer(self._finding(model)) if self.shown and not self.hint else None
        if hint is None:
            return model
        if not hint.sound:
            return model.without_companion(Hints)
        stage = Stage.ROWS if hint.rows else Stage.REASON if hint.facts else Stage.ROW
        return model.with_companion(replace(self, hint=hint).at(stage))

    def at(self, stage: Stage) -> "Hints":
        """Show a stage. Once its reason has been shown, a fact is not offered again."""
        facts = self.hint.facts if self.hint and stage is Stage.REASON else ()
        return replace(self, stage=stage, shown=True, told=self.told.union(facts))

    def jobs(self, model: Model) -> Iterable[AnyJob]:
        """Ask for the hint, and at its last stage for a row."""
        if self.shown and not self.hint:
            return (self._finding(model),)
        return (_suggesting(model),) if self.shown and self.stage is Stage.ROW else ()

    def _finding(self, model: Model) -> FindHint:
        return FindHint(model.game.rules, self.turns, model.table.notebook, self.told)

    def lit(self, model: Model) -> Lit:
        """Light the rows that the hint cites, and with its reason their pegs."""
        hint = self.hint
        if not hint or not self.shown or self.stage is Stage.ROW:
            return ()
        pegs = hint.step.pegs if hint.step and self.stage is Stage.REASON else ()
        return tuple((n + 1, tuple(slot + 1 for at, slot in pegs if at == n)) for n in hint.rows)

    def dismissed(self, model: Model) -> Model | None:
        """Put the hint away. Asking again takes it up where it was."""
        return model.with_companion(replace(self, shown=False)) if self.shown else None

    def panel(self, model: Model, look: Look) -> list[Html]:
        """Draw the hint at its stage, with the taps that lead on from it."""
        if not self.shown:
            return []
        say, hint, row = look.say, self.hint, model.answer(_suggesting(model))
        if hint and self.stage is Stage.ROWS:
            lines = [] if hint.step else [line(say("A mark in your notebook is wrong."))]
            lines.append(line(look_at(say, hint.rows)))
            if not self.told and model.record.mode.counted:
                lines.append(h("p", {}, say("This game now counts as played with help.")))
            chips = [_chip(enter(BULB), say("Tell me more"))]
        elif hint and self.stage is Stage.REASON:
            lines = _reason(model, look, hint)
            another = _chip(next_hint(), say("Another hint"), "other")
            chips = [_entry_chip(model, look, hint), another]
        elif hint and row:
            lines = _suggestion(model, look, hint, row)
            chips = [_chip(use_row(row), say("Use this row"))]
        else:
            lines, chips = [h("progress", {"class": "thinking", "aria-label": say("Working…")})], []
        close = {"id": "chip-close", "class": "chip-button", "aria-label": say("Hide the hint")}
        chips.append(button(hide_hint(), close, icon("close")))
        chip_row = h("div", {"id": "chips", "class": "chips"}, *chips)
        return [h("div", {"id": "hint"}, *lines), chip_row]


def _hints(model: Model) -> Hints:
    return model.companion(Hints) or Hints(model.record.id, model.game.turns)


def _suggesting(model: Model) -> Suggest:
    return Suggest(model.game.rules, model.game.turns, model.record.mode.rows_must_fit)


@message("hint")
def ask_for_hint(model: Model) -> Model | None:
    """Give away one stage more, and after the last start on something new."""
    if not model.table.playing:
        return None
    hints = _hints(model)
    # With one try a good row is the answer, so it comes only after every fact.
    last = Stage.REASON if model.record.mode.one_try and hints.shown else Stage.ROW
    if hints.hint is None or hints.stage >= last:
        return next_hint().apply(model)
    return model.with_companion(hints.at(Stage(hints.stage + 1)))


@message("next-hint")
def next_hint(model: Model) -> Model:
    """Move on to another fact."""
    return helped(model).with_companion(replace(_hints(model), hint=None, shown=True))


@message("hide-hint")
def hide_hint(model: Model) -> Model | None:
    """Put the hint away."""
    return _hints(model).dismissed(model)


@message("use-row")
def use_row(model: Model, row: Row) -> Model:
    """Put the coach's row into the draft."""
    model = _hints(model).dismissed(model) or model
    return edit(model, Draft(row, model.table.draft.selected), Event(Happening.REDRAFTED))


@message("enter-hint")
def enter_hint(model: Model, hint: Hint) -> Model:
    """Enter the hint into the notebook."""
    notebook = with_hint_entered(model.game.rules, model.table.notebook, hint)
    return model.with_table(model.table.with_notes(notebook))


def _chip(sends: Message, label: str, place: str = "main") -> Html:
    # One id for each place, so that the focus stays there from stage to stage.
    return button(sends, {"id": f"chip-{place}", "class": "chip-button"}, label)


def _reason(model: Model, look: Look, hint: Hint) -> list[Html]:
    if hint.step:
        return explanation(look.say, model.game.rules, model.game.turns, hint.step)
    return [line(wrong_mark_in_words(look.say, hint.facts[0], hint.rows))]


def _entry_chip(model: Model, look: Look, hint: Hint) -> Html:
    say, rules, notebook = look.say, model.game.rules, model.table.notebook
    if with_hint_entered(rules, notebook, hint) == opened(notebook, rules):
        return _chip(enter_hint(hint), say("Noted ✓") if hint.step else say("Done ✓"))
    return _chip(enter_hint(hint), say("Note it") if hint.step else say("Rub it out"))


def _suggestion(model: Model, look: Look, hint: Hint, row: Row) -> list[Html]:
    say, game = look.say, model.game
    if hint.facts:
        lead = say("A good row to play:")
    elif game.turns:
        lead = say("Nothing more can be proved for now. A good row to play:")
    else:
        lead = say("Nothing can be proved before the first clue. A good row to start with:")
    lines = [line(lead), still_row(look, row)]
    if ruled_out_by(game.rules, game.turns, row) is not None:
        lines.append(h("p", {}, say("It cannot be the code, but its clue will tell you a lot.")))
    return lines


FEATURE = Feature({BULB: ask_for_hint()})
