"""Which long work the screen is waiting for, and who does it."""

from collections.abc import Generator

from codebreaker.saves.store import Store
from codebreaker.ui.coaching import COACH_JOBS, wanted_of_the_coach
from codebreaker.ui.model import Change, Job, Model

Working = Generator[None, None, Change]


def wanted_job(model: Model) -> Job | None:
    """Return what the screen is waiting for."""
    if model.request:
        return model.request
    if model.dialog in ("statistics", "past-days"):
        from codebreaker.ui.modes.statistics import wanted_by_dialog

        return wanted_by_dialog(model)
    if model.table.record.mode != "level" and not model.dialog:
        from codebreaker.ui.modes import mode_named

        job = mode_named(model.table.record.mode).job(model)
        if job and not (model.history and model.history.job == job):
            return job
    return wanted_of_the_coach(model)


def working(job: Job, model: Model, store: Store) -> Working:
    """Start a job. The coach's are not given the store, which holds the code."""
    if job.kind in COACH_JOBS:
        from codebreaker.ui.coach_jobs import JOBS

        return JOBS[job.kind](model)
    from codebreaker.ui import modes

    return modes.JOBS[job.kind](job, model, store)
