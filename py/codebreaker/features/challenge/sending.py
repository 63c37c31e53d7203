"""Passing on the game just played, with the player's rows and name."""

from codebreaker.app.effects import UseStore, doing
from codebreaker.app.html import Html, h
from codebreaker.app.look import Content, Look
from codebreaker.app.messages import message
from codebreaker.app.model import Dialog, Model
from codebreaker.app.registry import referee
from codebreaker.app.rivalry import caveats
from codebreaker.app.value import replace
from codebreaker.board.sharing import share_text
from codebreaker.board.views.cards import lead_card
from codebreaker.board.views.parts import button, icon, text_field
from codebreaker.features.challenge import CHALLENGE, CHALLENGES, SET
from codebreaker.rules import Game, Status
from codebreaker.saves.challenge_links import (
    Rival,
    challenge_id,
    rivals_of,
    write_challenge,
    write_contest,
)
from codebreaker.saves.names import tidy_name, within_limit
from codebreaker.saves.records import Record, Table
from codebreaker.saves.store import Store
from codebreaker.words import Words

# The memo of the names under which a game's rows have been sent.
_SIGNED = "signed"


def as_rival(record: Record, name: str) -> Rival | None:
    """Return an ended game as a friend would meet it, if its rows are a score to beat."""
    game, mode = record.game, record.mode
    # A puzzle's rows were given, and a second try is played knowing the code.
    first_try = (mode.counted or mode.numbered or mode is CHALLENGE) and not record.given
    if not (isinstance(game, Game) and record.revealed and game.turns and first_try):
        return None
    met = rivals_of(record)
    return Rival(
        tidy_name(within_limit(name, None)),
        game,
        record.helped,
        met[-1].origin if met else record.id,
        devious=not mode.has_luck,
    )


def is_own(table: Table, rival: Rival, name: str) -> bool:
    """Whether a link holds the player's own rows, rather than a friend's that are just the same."""
    record, signed = table.record, table.memo(_SIGNED).splitlines()
    if rival.game != record.game:
        return False
    if signed:
        return _signature(rival.name) in signed
    # It was sent from another device, or by a version that kept no note of that.
    return rival.name == name or not record.has_fixed_id


def _signature(name: str) -> str:
    return f"by {name}"


def is_an_answer(record: Record) -> bool:
    """Whether a game answers a challenge. One whose id is the player's alone began the contest."""
    return record.has_fixed_id and (record.mode is CHALLENGE or bool(rivals_of(record)))


def send_label(say: Words, table: Table) -> str:
    """Name the button that sends a game's rows."""
    if not is_an_answer(table.record):
        return say("Send the challenge")
    return say("Send my rows again") if was_sent(table) else say("Send my rows back")


def was_sent(table: Table) -> bool:
    """Whether a game's rows have been shared from this device."""
    return bool(table.memo(_SIGNED))


def send_code(model: Model, game: Game) -> Model:
    """Share a code with no rows, and keep it, so that its answers need not be played."""
    started = model.record.started
    link = write_challenge(game, started)
    identity = challenge_id(link).replace(CHALLENGE.name, SET.name)
    record = Record(identity, game, SET, started).resigned(model.now.date)

    def keep(now: Model, store: Store) -> Model:
        if not store.has_result(identity):
            store.save(Table.lay(record))
            store.revision += 1
        return now

    say = model.look.say
    return _send(doing(model, UseStore(keep)), say("Can you crack my code?"), link)


@message("pass-on")
def pass_on(model: Model) -> Model | None:
    """Share the code that has just been played, with its rows if they are a score to beat."""
    record, model = model.record, model._replace(dialog=None)
    if rival := as_rival(record, model.settings.name):
        say = model.look.say
        # A reply goes to someone who has had their turn.
        reply = say("Here is how I did on this code. Let’s compare our rows!")
        text = reply if is_an_answer(model.record) else _invitation(say, rival)
        signed = {*model.table.memo(_SIGNED).splitlines(), _signature(rival.name)}
        model = model.with_table(model.table.with_memo(_SIGNED, "\n".join(sorted(signed))))
        return _send(model, text, write_contest(rival))
    return send_code(model, Game(record.full_rules, record.revealed)) if record.revealed else None


def _send(model: Model, invitation: str, link: str) -> Model:
    return share_text(model, f"{invitation}\n{model.device.address}#challenge={link}")


def _invitation(say: Words, me: Rival) -> str:
    rows = len(me.game.turns)
    if me.game.status is not Status.WON:
        return say("This code beat me. Can you crack it?")
    if notes := caveats(say, me.helped, me.devious):
        score = say.plural("Cracked in {n} row", "Cracked in {n} rows", rows)
        return f"{' · '.join([score, *notes])}. {say('Your turn!')}"
    return say.plural(
        "I cracked this code in {n} row. Your turn!",
        "I cracked this code in {n} rows. Your turn!",
        rows,
    )


@message("name")
def sign(model: Model, text: str) -> Model | None:
    """Remember the name as it is typed."""
    if not isinstance(model.dialog, PassOn):
        return None
    text = within_limit(text, model.device.characters)
    settings = model.settings._replace(name=tidy_name(text))
    return model._replace(settings=settings, dialog=replace(model.dialog, entered=text))


class PassOn(Dialog):
    """Says what a friend will get, and asks for a name."""

    name = "pass-on"
    about_a_game = True

    # The field's own text, since tidying it under the player's fingers would eat their spaces.
    entered: str | None = None

    def draw(self, model: Model, look: Look) -> Content:
        """Draw the score and the field."""
        say, record = look.say, model.record
        notes = caveats(say, record.helped, not record.mode.has_luck)
        score = " · ".join([referee(model).result(say, record), *notes])
        if is_an_answer(model.record):
            what = say("Whoever has played this code sees both boards. Anyone else plays it first.")
        else:
            what = say("Your friend plays the same code, and sees your rows only at the end.")
        text = tidy_name(model.settings.name) if self.entered is None else self.entered
        label = h("span", {}, say("Your name (optional)"))
        more = {"id": "field-name", "autocomplete": "nickname"}
        field = h(
            "label", {"id": "signature", "class": "card"}, label, text_field(sign, text, more)
        )
        return CHALLENGES.label(say), [lead_card(score, h("p", {}, what)), field]

    def foot(self, model: Model, look: Look) -> list[Html]:
        """Draw the button that sends it."""
        label = send_label(look.say, model.table)
        return [button(pass_on(), {"class": "primary"}, icon("send"), label)]
