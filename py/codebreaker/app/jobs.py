"""Which long work the screen is waiting for."""

from collections.abc import Iterator

from codebreaker.app.credit import judging_jobs
from codebreaker.app.model import AnyJob, Model, StoreJob
from codebreaker.app.registry import companions, referee

# Enough for a review and the statistics, with room to spare.
_ANSWERS_KEPT = 120


def wanted_job(model: Model) -> AnyJob | None:
    """Return what the player has set going, else the first job whose answer a view lacks."""
    lacking = (job for job in _shown(model) if job not in model.answers)
    return model.importing or model.request or next(lacking, None)


def _shown(model: Model) -> Iterator[AnyJob]:
    if model.dialog:
        yield from model.dialog.jobs(model)
    yield from judging_jobs(model)
    for voice in (referee(model), *companions(model)):
        yield from voice.jobs(model)


def without_stale_answers(model: Model) -> Model:
    """Forget what was read from the store, which has changed."""
    kept = {job: one for job, one in model.answers.items() if not isinstance(job, StoreJob)}
    return model._replace(answers=kept)


def without_old_answers(model: Model) -> Model:
    """Forget the answers that no view shows, once there are many."""
    if len(model.answers) <= _ANSWERS_KEPT:
        return model
    shown = set(_shown(model))
    return model._replace(answers={job: one for job, one in model.answers.items() if job in shown})
