"""Practice: positions in which a row was not sound come back in disguise, or fresh ones are dealt.

What is waiting follows from the progress alone, so the Play sheet reads no game for it.
"""

from codebreaker.app.model import Model
from codebreaker.app.spec import Bookmark, Entrance, Place, Spec
from codebreaker.features.practice.schedule import can_take, stage_in_words, waiting
from codebreaker.saves.modes import Codemaker, Mode
from codebreaker.saves.verdicts import kept_credit
from codebreaker.words import Words

PRACTICE = Mode("practice", Codemaker.ANY_THAT_FITS, home="practice", one_try=True, kept=False)
BOOKMARK = Bookmark("practice", lambda say: say("Practice"), PRACTICE, own_address="practice")


def practice_address(game: str, row: int) -> str:
    """Return the address, less the "#", of the position before a row of a finished game."""
    return f"{BOOKMARK.address}={game}-{row}"


def _what_is_next(model: Model, say: Words) -> str:
    if count := len(waiting(model.progress, model.now.today)):
        return say.plural("{n} position is waiting", "{n} positions are waiting", count)
    return stage_in_words(say, model.progress)


def _has_rows_to_take(model: Model) -> bool:
    credit = kept_credit(model.table)
    return credit is not None and can_take(model.progress, model.record.id, credit)


ENTRANCE = Entrance(
    Place.PATHS, "practice", "", BOOKMARK.title, icon="dumbbell", detail=_what_is_next
)

SPEC = Spec((ENTRANCE,), (BOOKMARK,), (PRACTICE,), links=("practice",), watches=_has_rows_to_take)
