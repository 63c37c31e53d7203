"""Setting a code for a friend, and playing one that a friend has set."""

from codebreaker.modes.challenges import (
    DamagedLinkError,
    NewerLinkError,
    read_challenge,
    write_challenge,
)
from codebreaker.rules import Game, RuleError
from codebreaker.rules.transcript import Transcript
from codebreaker.saves.records import Record
from codebreaker.ui.html import Html, h
from codebreaker.ui.menus import asking_first, go_to
from codebreaker.ui.model import Effect, Message, Model, Moment, Note, Update
from codebreaker.ui.modes.common import (
    PLAIN,
    Feature,
    Mode,
    back_to_a_level,
    board_choice,
    board_rules,
    chips,
    sit_at,
    under_way,
)
from codebreaker.ui.playing import give_up
from codebreaker.ui.views.parts import Content, Look, button
from codebreaker.words import words_for


def open_challenge(model: Model, message: Message, moment: Moment) -> Update:
    """Play a link's code. A challenge under way is given up only if the player says so."""
    there = model.tables.get("challenge")
    if there and not message.value:
        return go_to(model, "challenge"), []
    try:
        name, game = read_challenge(message.value)
    except DamagedLinkError:
        return model._replace(note=Note("link-damaged")), []
    except NewerLinkError:
        return model._replace(note=Note("link-newer")), []
    record = Record(f"challenge-{name}", game, moment.date, mode="challenge")
    if there and there.record.id != record.id and there.playing and not there.untouched:
        if model.dialog != "replace":
            return asking_first(go_to(model, "challenge"), message), []
        if there.under_way:
            model, _ = give_up(model, message, moment)
            return model, [Effect("then", f"challenge {message.value}")]
    return sit_at(model, "challenge", record), []


def compose(model: Model, message: Message, moment: Moment) -> Update:
    """Go to an empty board, whose draft will be the code."""
    record = Record.start(Transcript(board_rules(model, message.value)), moment.chance, moment.date)
    return sit_at(model, "compose", record._replace(mode="compose")), []


def send_draft(model: Model, _: Message, moment: Moment) -> Update:
    """Share the draft as a challenge, if it is a legal code."""
    row = model.table.draft.row
    try:
        return _share(model._replace(validated_at=moment.at), Game(model.game.rules, row), moment)
    except RuleError:
        return model._replace(note=Note("code-repeats" if all(row) else "code-incomplete")), []


def pass_on(model: Model, _: Message, moment: Moment) -> Update:
    """Share the code that has just been played."""
    record = model.table.record
    if not _can_pass_on(model):
        return model, []
    return _share(model._replace(dialog=None), Game(record.full_rules, model.game.code), moment)


def _can_pass_on(model: Model) -> bool:
    return isinstance(model.game, Game) and not model.table.playing


def _share(model: Model, game: Game, moment: Moment) -> Update:
    link = (
        f"{model.device.address}#challenge={write_challenge(game, moment.chance.getrandbits(20))}"
    )
    say = words_for(model.language)
    invitation = say("Can you crack my code?")
    return model, [Effect("share", f"{invitation}\n{link}")]


def composing_lines(model: Model, look: Look) -> list[Html]:
    """Say what the board is for, and once its link has gone, how to leave it."""
    say = look.say
    if model.note and model.note.kind in ("shared", "copied"):
        ready = h("p", {"class": "note"}, say("Whoever opens the link plays this code."))
        return [ready, chips(("new-game", say("Back to my game")))]
    return [h("p", {"class": "note"}, say("Set a code, then validate it to get its link."))]


def playing_lines(model: Model, look: Look) -> list[Html]:
    """Tell someone who has followed a link what it was."""
    arrived = model.table.playing and not model.game.turns
    return (
        [h("p", {"class": "note"}, look.say("A friend has sent you this code."))] if arrived else []
    )


def dialog(model: Model, look: Look) -> Content:
    """Offer the ways to make a challenge."""
    say, parts = look.say, []
    if under_way(model, "challenge"):
        parts.append(button("table", "challenge", {"class": "primary"}, say("Keep playing")))
    if _can_pass_on(model):
        parts.append(
            button("pass-on", None, {"class": "primary"}, say("Send the code just played"))
        )
    parts += [
        h("p", {}, say("Choose a board, and set a code on it:")),
        board_choice(model, say, "compose"),
    ]
    caveat = say("The link hides the code from a glance, but it is not a secret.")
    return say("Challenge a friend"), [*parts, h("p", {"class": "fine"}, caveat)]


FEATURE = Feature(
    {
        "challenge": open_challenge,
        "compose": compose,
        "pass-on": pass_on,
    },
    {"challenge": dialog},
    modes={
        "compose": Mode({"validate": send_draft, "new-game": back_to_a_level}, composing_lines),
        "challenge": Mode(PLAIN.handlers, playing_lines),
    },
)
