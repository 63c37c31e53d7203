"""Following a challenge's link: finding the one game of its code, and adding the rival to it."""

from codebreaker.app.effects import UseStore, doing
from codebreaker.app.messages import message
from codebreaker.app.model import Model, Notice, StoreJob
from codebreaker.app.opening import show_table
from codebreaker.board.notices import DAMAGED_LINK
from codebreaker.features.challenge import CHALLENGE
from codebreaker.features.challenge.contest import BothBoards
from codebreaker.features.challenge.sending import is_own
from codebreaker.features.daily import table_of_day, todays_number
from codebreaker.rules.daily import game_of_day
from codebreaker.saves.challenge_links import (
    Challenge,
    DamagedLinkError,
    NewerLinkError,
    Rival,
    challenge_id,
    contest_id,
    day_of_origin,
    read_challenge,
    same_code,
    write_challenge,
    write_contest,
)
from codebreaker.saves.names import within_limit
from codebreaker.saves.records import Record, Table
from codebreaker.saves.results import read_results
from codebreaker.saves.store import Store
from codebreaker.work import StoreWork

NEWER_LINK = Notice(
    lambda say: say("This link needs a newer version of the game. Reload while online."),
    warning=True,
)
OWN_LINK = Notice(lambda say: say("That is your own link, so here is your game."))


@message("challenge")
def follow_link(model: Model, text: str) -> Model:
    """Go to the game of a link's code."""
    try:
        challenge = read_challenge(text)
    except DamagedLinkError:
        return model._replace(notice=DAMAGED_LINK)
    except NewerLinkError:
        return model._replace(notice=NEWER_LINK)
    return doing(model, UseStore(lambda now, store: _follow(now, store, challenge)))


def _follow(model: Model, store: Store, challenge: Challenge) -> Model:
    rival = challenge.rival
    if rival and (number := day_of_origin(rival)) is not None:
        return _meet(model, store, table_of_day(store, number, model.now), rival)
    for identity in (rival.origin, contest_id(rival)) if rival else (_new_id(challenge),):
        if (table := store.table(identity)) and same_code(table.record, challenge.game):
            return _meet(model, store, table, rival)
    if rival and rival.origin == contest_id(rival):
        # It answers a link with no rows, which the player may have sent.
        return model._replace(request=FindSentCode(challenge))
    return _meet(model, store, _first_meeting(model, store, challenge), rival)


def _new_id(challenge: Challenge) -> str:
    return contest_id(challenge.rival) if challenge.rival else challenge_id(challenge.checksum)


def _first_meeting(model: Model, store: Store, challenge: Challenge) -> Table:
    """Start a game of the code, unless it is that of a day which could still count."""
    today = todays_number(model)
    for number in (today, today - 1, today + 1):
        if game_of_day(number) == challenge.game:
            return table_of_day(store, number, model.now)
    identity = _new_id(challenge)
    if store.table(identity):
        # A link that was tampered with names a game of another code, which must not be lost.
        identity = challenge_id(challenge.checksum)
    record = Record(identity, challenge.game, CHALLENGE, model.now.date)
    return store.table(identity) or Table.lay(record)


def _meet(model: Model, store: Store, table: Table, rival: Rival | None) -> Model:
    if rival is None:
        return show_table(model, store, table)
    if is_own(table, rival, model.settings.name):
        return show_table(model, store, table)._replace(notice=OWN_LINK)
    rival = rival._replace(name=within_limit(rival.name, model.device.characters))
    link, record = write_contest(rival), table.record
    is_new = link not in record.rivals
    rivals = (*[other for other in record.rivals if other != link], link)
    shown = show_table(model, store, table._replace(record=record._replace(rivals=rivals)))
    # A reload comes this way too, and should not bring back a dialog that was closed.
    is_a_reload = not is_new and model.record.id == record.id
    return shown if table.playing or is_a_reload else shown._replace(dialog=BothBoards())


class FindSentCode(StoreJob[str | None]):
    """Looks for the finished game from which a link with no rows was made."""

    urgent = True

    reply: Challenge

    def work(self, store: Store) -> StoreWork[str | None]:
        """Return its id. Such a link's key is the time at which its game was started."""
        game, origin = self.reply.game, _new_id(self.reply)
        for result in (yield from read_results(store)):
            is_its_code = (result.rules, result.code) == (game.rules, game.code)
            if is_its_code and challenge_id(write_challenge(game, result.started)) == origin:
                return result.id
        return None

    def answered(self, model: Model, answer: str | None) -> Model:
        """Add the rival to that game, or else to a new one."""

        def meet(now: Model, store: Store) -> Model:
            table = (answer and store.kept(answer)) or _first_meeting(now, store, self.reply)
            return _meet(now, store, table, self.reply.rival)

        return doing(model, UseStore(meet))
