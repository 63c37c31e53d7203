"""Following a challenge's link."""

from codebreaker.app.effects import UseStore, doing
from codebreaker.app.messages import message
from codebreaker.app.model import Model, Notice
from codebreaker.app.spec import HISTORY
from codebreaker.app.tables import go_to, sit_at
from codebreaker.board.notices import DAMAGED_LINK
from codebreaker.board.questions import offer
from codebreaker.features.challenge import CHALLENGE, PLAYING_TABLE
from codebreaker.features.challenge.contest import BothBoards
from codebreaker.features.challenge.links import (
    DamagedLinkError,
    NewerLinkError,
    Rival,
    read_challenge,
    rival_in,
    same_code,
    write_contest,
)
from codebreaker.features.challenge.sending import as_rival
from codebreaker.saves.records import Record
from codebreaker.saves.store import Store

NEWER_LINK = Notice(
    lambda say: say("This link needs a newer version of the game. Reload while online."),
    warning=True,
)


@message("challenge")
def follow_link(model: Model, text: str) -> Model:
    """Play a link's code."""
    try:
        checksum, game, rival = read_challenge(text)
    except DamagedLinkError:
        return model._replace(notice=DAMAGED_LINK)
    except NewerLinkError:
        return model._replace(notice=NEWER_LINK)
    record = Record(f"{CHALLENGE.name}-{checksum}", game, CHALLENGE, model.now.date)
    if not rival:
        return offer(model, PLAYING_TABLE.name, record)
    contest = record._replace(rival=write_contest(rival))
    return doing(model, UseStore(lambda now, store: _meet(now, store, contest, rival)))


def _meet(model: Model, store: Store, record: Record, rival: Rival) -> Model:
    """Nobody plays a code twice: the rows already played on it stand against every rival."""
    there = model.tables.get(PLAYING_TABLE.name)
    if store.finished_game(record.id):
        return offer(model, PLAYING_TABLE.name, record)
    if there and there.playing and _is_same_contest(there.record, rival):
        renamed = there.record._replace(id=record.id, rival=record.rival)
        return go_to(model, PLAYING_TABLE.name).with_record(renamed)
    played = _already_played(store, rival)
    # A player who opens their own link is trying it out, or handing the phone over.
    if not played or as_rival(played, model.settings.name) == rival:
        return offer(model, PLAYING_TABLE.name, record)
    ended = record._replace(game=played.game, helped=played.helped, ended=model.now.date)
    table = HISTORY if there and there.begun else PLAYING_TABLE
    return sit_at(model, table.name, ended)._replace(dialog=BothBoards())


def _already_played(store: Store, rival: Rival) -> Record | None:
    first = store.finished_game(rival.origin)
    if first and first.mode.has_code and same_code(first, rival.game):
        return first
    # The origin is in such a game's id or in its rival's link, so few games need a replay.
    mentions = store.finished(holding=rival.origin)
    challenges = (one for one in mentions if one.id.startswith(f"{CHALLENGE.name}-"))
    return next((one for one in challenges if _is_same_contest(one, rival)), None)


def _is_same_contest(record: Record, rival: Rival) -> bool:
    met = rival_in(record)
    return (met.origin if met else record.id) == rival.origin and same_code(record, rival.game)
