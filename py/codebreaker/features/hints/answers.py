"""Which job a hint waits for, and what that has answered."""

from codebreaker.app.model import Model
from codebreaker.coach.choosing.purpose import Purpose
from codebreaker.features.hints.advice import CluesAgree, FactOrFault, FindFact, Suggest
from codebreaker.features.hints.memory import Hint, facts_told
from codebreaker.features.hints.stepping import Stop, Walk


def clues_agree(model: Model) -> bool | None:
    """Whether the coach has anything to reason from; None while that is being found out."""
    game = model.game
    return model.record.mode.has_code or model.answer(CluesAgree(game.rules, game.turns))


def job_of(model: Model, hint: Hint) -> CluesAgree | FindFact | Suggest | Walk | None:
    """Return the job whose answer a hint shows. The test of a row needs none."""
    rules, turns = model.game.rules, model.game.turns
    if not clues_agree(model):
        return CluesAgree(rules, turns)
    if hint.testing:
        return None
    if hint.page == "walk":
        return Walk(rules, turns, hint.spot.taps)
    if hint.page == "row":
        return Suggest(rules, turns, model.record.mode.rows_must_fit)
    return FindFact(rules, turns, hint.notes, hint.known, facts_told(model)[: hint.heard])


def fact_or_fault_of(model: Model, hint: Hint) -> FactOrFault | None:
    """Return what the coach found, if that is on screen."""
    job = job_of(model, hint)
    return model.answer(job) if isinstance(job, FindFact) else None


def suggestion_of(model: Model, hint: Hint) -> Purpose | None:
    """Return the suggested row, if that is on screen."""
    job = job_of(model, hint)
    return model.answer(job) if isinstance(job, Suggest) else None


def stop_of(model: Model, hint: Hint) -> Stop | None:
    """Return the walk's stop on screen. While a choice is being followed, its try stays there."""
    job = job_of(model, hint)
    if not isinstance(job, Walk):
        return None
    for length in range(len(job.taps), -1, -1):
        if walked := model.answer(Walk(job.rules, job.turns, job.taps[:length])):
            return Stop.at(job.turns, walked, hint.spot)
    return None
