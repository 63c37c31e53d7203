"""The jobs that a hint waits for, and what they have answered. They never see the code."""

from typing import NamedTuple

from codebreaker.app.messages import Message
from codebreaker.app.model import AnyJob, Job, Model
from codebreaker.board.asking.attempts import Asking
from codebreaker.board.asking.jobs import FindQuestion, Search
from codebreaker.board.asking.notes import facts_noted
from codebreaker.board.counting import counting_job
from codebreaker.board.playing import helped
from codebreaker.coach.choosing.purpose import Purpose, purpose_of
from codebreaker.coach.choosing.suggestions import suggesting
from codebreaker.coach.codes import fitting
from codebreaker.coach.facts import Fact
from codebreaker.coach.reasoning.steps import Supposition
from codebreaker.coach.wrong_notes import WrongNotes, wrong_notes
from codebreaker.features.hints.memory import Hint, showing, steps_proved
from codebreaker.rules import Rules, Turn
from codebreaker.work import Work


class NotesChecked(NamedTuple):
    """What a look at the notes came to."""

    wrong: WrongNotes | None


class CheckNotes(Job[NotesChecked]):
    """Looks for a mistake in the notes."""

    rules: Rules
    turns: tuple[Turn, ...]
    notes: tuple[Fact, ...]

    def work(self) -> Work[NotesChecked]:
        """Ask the coach, unless the clues themselves conflict."""
        if not (yield from fitting(self.rules, self.turns)):
            return NotesChecked(None)
        return NotesChecked((yield from wrong_notes(self.rules, self.turns, self.notes)))


class NotesFirst(Job[NotesChecked]):
    """Holds a press back until the notes have been looked over."""

    urgent = True

    check: CheckNotes
    then: Message

    def work(self) -> Work[NotesChecked]:
        """Look them over."""
        return self.check.work()

    def answered(self, model: Model, answer: NotesChecked) -> Model:
        """Name the wrong ones, or else go on. Only now is it help, so the card changes once."""
        model = helped(self.check.answered(model, answer))
        return showing(model, Hint("notes")) if answer.wrong else self.then.apply(model) or model


class Suggest(Job[Purpose]):
    """Finds a good row to play, and what it is for."""

    rules: Rules
    turns: tuple[Turn, ...]
    must_fit: bool

    def work(self) -> Work[Purpose]:
        """Ask the coach."""
        row = yield from suggesting(self.rules, self.turns, must_fit=self.must_fit)
        return (yield from purpose_of(self.rules, self.turns, row))


def clues_agree(model: Model) -> bool | None:
    """Whether the coach has anything to reason from; None while that is being found out."""
    if model.record.mode.has_code:
        return True
    # Clues that a player has typed in may conflict.
    count = model.answer(counting_job(model))
    return None if count is None else count > 0


def check_of_notes(model: Model) -> CheckNotes:
    """Return the job that looks over the notes as they are now."""
    rules = model.game.rules
    return CheckNotes(rules, model.game.turns, facts_noted(rules, model.table.notebook))


def job_of(model: Model, hint: Hint) -> AnyJob | None:
    """Return the job whose answer a page shows. The offer needs none."""
    rules, turns = model.game.rules, model.game.turns
    if not clues_agree(model):
        return counting_job(model)
    if hint.page == "offer":
        return None
    if hint.page == "notes":
        return check_of_notes(model)
    if hint.page == "row":
        return Suggest(rules, turns, model.record.mode.rows_must_fit)
    return FindQuestion(rules, turns, hint.known, steps_proved(model)[: hint.heard], hint.draft)


def answer_of(model: Model, hint: Hint) -> NotesChecked | Purpose | Search | None:
    """Return what a page shows, once the coach has found it."""
    job = job_of(model, hint)
    answer = model.answer(job) if job else None
    return answer if isinstance(answer, NotesChecked | Purpose | Search) else None


def asking_of(model: Model, hint: Hint) -> Asking | None:
    """Return the question on screen. A supposition is there only once the player has chosen it."""
    search = answer_of(model, hint)
    if not (isinstance(search, Search) and search.posed):
        return None
    only_offered = isinstance(search.posed.step, Supposition) and hint.page != "supposition"
    return None if only_offered else Asking(search.posed, hint.attempt)
