"""The hint on screen and the groups that it has proved, as a companion of the game."""

from collections.abc import Iterable
from functools import lru_cache

from codebreaker.app.feature import Feature
from codebreaker.app.html import Html
from codebreaker.app.look import Look
from codebreaker.app.model import AnyJob, Companion, Lit, Model, Notice
from codebreaker.app.overlay import Choice, Overlay
from codebreaker.board.asking.attempts import Asking
from codebreaker.board.asking.card import Chip, draw_card
from codebreaker.board.asking.notes import groups_to_show
from codebreaker.board.asking.views import known_groups
from codebreaker.board.known import rows_lit
from codebreaker.board.tallying import with_probe
from codebreaker.coach.choosing.purpose import Purpose
from codebreaker.features.hints import ASK, BULB, SUGGEST, hint_is_open, pressing
from codebreaker.features.hints.answers import (
    NotesChecked,
    answer_of,
    asking_of,
    clues_agree,
    job_of,
)
from codebreaker.features.hints.memory import Hint, closed, open_hint, showing, steps_proved
from codebreaker.features.hints.pages import card_of
from codebreaker.features.tallies import tallies_show
from codebreaker.rules import Rules
from codebreaker.saves.notebook import Notebook

NOT_A_PLAYED_PEG = Notice(lambda say: say("Pick one of the pegs with a dashed ring."))


class Coach(Companion):
    """Stays until the player closes it or plays a row. All that it knows is in `memory`."""

    def settled(self, model: Model) -> Model:
        """Leave if the position has changed, and move on once wrong notes are mended."""
        hint = open_hint(model)
        if hint is None or clues_agree(model) is False:
            return closed(model) if hint_is_open(model) else model
        match answer_of(model, hint):
            case Purpose() as suggestion if not suggestion.fits:
                return with_probe(model, suggestion.row)
            case NotesChecked(None):
                return closed(model) if tallies_show(model) else showing(model, Hint("offer"))
            case _:
                return model

    def jobs(self, model: Model) -> Iterable[AnyJob]:
        """Ask for what the card shows."""
        hint, asking = open_hint(model), _asking(model)
        return filter(None, [hint and job_of(model, hint), asking and asking.rebuttal_job])

    def panel(self, model: Model, look: Look) -> list[Html]:
        """Draw the card."""
        if not (hint := open_hint(model)):
            return []
        close = Chip(pressing.hide_hint(), look.say("Hide the hint"), icon="close")
        return [draw_card(look, card_of(model, look.say, hint), model.game.rules.pegs, close)]

    def lines(self, model: Model, look: Look) -> list[Html]:
        """Draw the groups that questions have left. A supposition needs their room for the rows."""
        if (hint := open_hint(model)) and hint.page == "supposition":
            return []
        return _groups(look, model.game.rules, steps_proved(model), model.table.notebook)

    def lit(self, model: Model) -> Lit:
        """Light the rows that the card cites."""
        if asking := _asking(model):
            return asking.lit
        hint = open_hint(model)
        answer = answer_of(model, hint) if hint else None
        return rows_lit(
            answer.wrong.rows if isinstance(answer, NotesChecked) and answer.wrong else ()
        )

    def overlay(self, model: Model) -> Overlay | None:
        """Show what may be tapped, or what is supposed."""
        asking = _asking(model)
        return asking.overlay if asking else None

    def chosen(self, model: Model, choice: Choice) -> Model | None:
        """Take a tap as an answer."""
        if not _asking(model):
            return None
        moved = pressing.move(model, lambda asking: asking.choosing(choice))
        return moved or model._replace(notice=NOT_A_PLAYED_PEG)

    def typed(self, model: Model, digit: int) -> Model | None:
        """Take a digit as the answer to a question that asks for a number."""
        asking = _asking(model)
        if not (asking and asking.numbers) or asking.done:
            return None
        return pressing.move(model, lambda asking: asking.counting(digit)) or model

    def confirmed(self, model: Model) -> Model | None:
        """Press the card's main button, unless a full row is ready to be played."""
        hint = open_hint(model)
        if not hint or all(model.table.draft.row):
            return None
        card = card_of(model, model.look.say, hint)
        return card.main.sends.apply(model) if card.main and card.text else model

    def dismissed(self, model: Model) -> Model | None:
        """Put the hint away."""
        return closed(model) if hint_is_open(model) else None


def _asking(model: Model) -> Asking | None:
    hint = open_hint(model)
    return asking_of(model, hint) if hint else None


@lru_cache(maxsize=2)
def _groups(look: Look, rules: Rules, proved: tuple[str, ...], notebook: Notebook) -> list[Html]:
    groups = groups_to_show(rules, proved, notebook)
    return [known_groups(look, groups)] if groups else []


FEATURE = Feature(
    {BULB: pressing.press_bulb(), ASK: pressing.ask(), SUGGEST: pressing.suggest_row()},
    companion=Coach(),
)
