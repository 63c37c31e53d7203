"""Whether a rival has yet to see the player's rows."""

from collections.abc import Generator

from codebreaker.app.model import AnyJob, Model, StoreJob
from codebreaker.features.challenge.links import rival_in
from codebreaker.saves.store import Store


class BeganHere(StoreJob[bool]):
    """Finds out whether a contest began with one of the player's own games."""

    origin: str

    def work(self, store: Store) -> Generator[None, None, bool]:
        """Look that game up. One whose id everybody has, such as a day's, proves nothing."""
        yield from ()
        first = store.finished_game(self.origin)
        return first is not None and not first.has_fixed_id


def reply_jobs(model: Model) -> list[AnyJob]:
    """Return what `owes_a_reply` needs."""
    rival = rival_in(model.record)
    return [BeganHere(rival.origin)] if rival else []


def owes_a_reply(model: Model) -> bool:
    """Whether the game on screen answers a challenge that the player did not send."""
    rival = rival_in(model.record)
    return rival is not None and not model.answer(BeganHere(rival.origin))
