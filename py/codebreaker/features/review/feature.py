"""The review: the game's own board, a row at a time."""

from collections.abc import Iterator

from codebreaker.app.address import link_to
from codebreaker.app.feature import Feature
from codebreaker.app.html import Html, h
from codebreaker.app.look import Content, Look
from codebreaker.app.messages import close, message
from codebreaker.app.model import AnyJob, Dialog, Frame, Model
from codebreaker.app.overlay import Choice, Overlay
from codebreaker.app.value import replace
from codebreaker.board.asking.attempts import Asking, AskingMove, Attempt
from codebreaker.board.asking.card import Chip, draw_card
from codebreaker.board.asking.views import buttons_for, question_card
from codebreaker.board.overlays import Taps
from codebreaker.board.views.palette import palette_of
from codebreaker.board.views.parts import button, icon
from codebreaker.board.views.played import Showing
from codebreaker.features.practice import practice_address
from codebreaker.features.review import REVIEW, views
from codebreaker.features.review.jobs import FindMissedQuestion, JudgeRow
from codebreaker.rules.tallies import tallies_of
from codebreaker.saves.verdicts import kept_credit


class Review(Dialog):
    """One row, against the rows before it."""

    name = "review"
    about_a_game = True
    frame = Frame.SCREEN

    # The row that the player has turned to, from 1, and how far they are with its question.
    chosen: int | None = None
    attempt: Attempt | None = None

    def number(self, model: Model) -> int:
        """Return the row on show: at first, the one with most to learn from, or else the last."""
        return self.chosen or next(iter(_to_learn_from(model)), len(model.game.turns))

    def asking(self, model: Model) -> Asking | None:
        """Return the question, while it is on show."""
        search = model.answer(self._question_job(model))
        if self.attempt is None or not (search and search.posed):
            return None
        return Asking(search.posed, self.attempt)

    def _question_job(self, model: Model) -> FindMissedQuestion:
        return FindMissedQuestion(model.game.rules, model.game.turns[: self.number(model)])

    def _row_job(self, model: Model) -> JudgeRow:
        return JudgeRow(model.game.rules, model.game.turns[: self.number(model)])

    def jobs(self, model: Model) -> Iterator[AnyJob]:
        """Once the verdicts are in, look into the row on show."""
        if kept_credit(model.table):
            yield self._row_job(model)
            if self.number(model) in _to_learn_from(model):
                yield self._question_job(model)
            if (asking := self.asking(model)) and asking.rebuttal_job:
                yield asking.rebuttal_job

    def draw(self, model: Model, look: Look) -> Content:
        """Draw what is said of the row, and the board as it stood."""
        say, rules, turns = look.say, model.game.rules, model.game.turns[: self.number(model)]
        title, credit = REVIEW.label(say), kept_credit(model.table)
        if not turns:
            return title, [h("p", {"class": "fine"}, say("This game ended before its first row."))]
        if not credit:
            return title, [h("p", {"class": "fine"}, say("Working…"))]
        if asking := self.asking(model):
            return title, _question(model, look, asking)
        judged, verdict = model.answer(self._row_job(model)), credit.by_row.get(len(turns))
        search = model.answer(self._question_job(model))
        ask = ask_the_question() if search and search.posed else None
        # A good probe is not shown as failing.
        tallies = tallies_of(rules, turns[:-1], turns[-1].row)
        tallies = tallies._replace(is_probe=verdict == "sound" and not tallies.fits)
        return title, [
            views.story(look, model.record, credit, turns, judged, ask),
            views.board(look, rules, turns[:-1], Showing(Overlay(tallies=tallies)), turns[-1]),
        ]

    def foot(self, model: Model, look: Look) -> list[Html]:
        """Draw the way to each row, and the way on."""
        say, number, credit = look.say, self.number(model), kept_credit(model.table)
        if not credit:
            return []
        main = {"id": "review-main", "class": "primary"}
        if number in credit.to_learn_from:
            practise = link_to(practice_address(model.record.id, number))
            way_on = button(practise, main, icon("dumbbell"), say("Practise this"))
        else:
            way_on = button(close()._replace(action="review-done"), main, say("Done"))
        if self.asking(model):
            return [way_on]
        return [views.row_buttons(say, credit, number, turn_to), way_on]

    def typed(self, model: Model, digit: int) -> Model | None:
        """Take a digit as the question's answer, or else as a row to turn to."""
        number = digit or 10
        if self.asking(model):
            return _move(model, lambda one: one.counting(digit) or one.choosing(Choice(number)))
        return turn_to(number).apply(model) if number <= len(model.game.turns) else None


def _to_learn_from(model: Model) -> list[int]:
    credit = kept_credit(model.table)
    return credit.to_learn_from if credit else []


def _question(model: Model, look: Look, asking: Asking) -> list[Html]:
    say, (rules, turns, *_), overlay = look.say, asking.posed, asking.overlay
    card = question_card(say, asking, model, buttons_for(_move))
    back = Chip(turn_to(len(turns) + 1), say("Back"), icon="close")
    taps = Taps(choose_colour, choose_peg) if overlay.takes_taps else Taps()
    parts = [
        draw_card(look, card, rules.pegs, back, "review-question"),
        views.board(look, rules, turns, Showing(overlay, lit=asking.lit), taps=taps),
    ]
    if overlay.offered_colours:
        parts.append(palette_of(look, rules.colours, taps, overlay, (), views.SCOPE))
    return [h("div", {"id": "review-asking", "aria-live": "polite"}, parts[0]), *parts[1:]]


@message("review-row")
def turn_to(model: Model, number: int) -> Model:
    """Show a row."""
    return model._replace(dialog=Review(number))


@message("review-ask")
def ask_the_question(model: Model) -> Model | None:
    """Show the question that would have helped."""
    if not isinstance(model.dialog, Review):
        return None
    return model._replace(dialog=replace(model.dialog, attempt=Attempt()))


def _move(model: Model, move: AskingMove) -> Model | None:
    review = model.dialog
    if isinstance(review, Review) and (asking := review.asking(model)):
        return model._replace(dialog=replace(review, attempt=move(asking) or asking.attempt))
    return None


@message("review-colour")
def choose_colour(model: Model, colour: int) -> Model | None:
    """Answer with a colour."""
    return _move(model, lambda asking: asking.choosing(Choice(colour)))


@message("review-peg")
def choose_peg(model: Model, row: int, slot: int) -> Model | None:
    """Answer with a played peg."""
    colour = model.game.turns[row - 1].row[slot - 1]
    return _move(model, lambda one: one.choosing(Choice(colour, row, slot))) if colour else None


@message("review")
def open_review(model: Model) -> Model | None:
    """Show the review of the game on screen, if that has ended."""
    return None if model.table.playing else model._replace(dialog=Review())


FEATURE = Feature({REVIEW: open_review()})
