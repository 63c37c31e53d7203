"""Making room in a full store, once the player has agreed to it."""

from codebreaker.saves.room import make_room
from codebreaker.saves.store import Store
from codebreaker.ui.html import h
from codebreaker.ui.jobs import Working
from codebreaker.ui.model import Job, Message, Model, Moment, Note, Update
from codebreaker.ui.modes.common import Feature
from codebreaker.ui.views.messages import note_text
from codebreaker.ui.views.parts import Content, Look, button, question


def agree(model: Model, _message: Message, _: Moment) -> Update:
    """Start deleting."""
    return model._replace(dialog=None, request=Job("make-room", "", 0), note=Note("working")), []


def delete(_job: Job, _model: Model, store: Store) -> Working:
    """Make the room, and say how that went."""
    note = Note("room-made" if (yield from make_room(store)) else "no-room-made")
    return lambda now: now._replace(request=None, history=None, note=note)


def dialog(model: Model, look: Look) -> Content:
    """Say what would go and what would stay, and offer a copy first."""
    say = look.say
    goes = say(
        "Data that could not be read will be deleted, and up to a quarter of your finished games, "
        "oldest first. The statistics will no longer count them."
    )
    stays = say(
        "Games in progress, your shortest win on each board, puzzles and the daily streak all stay."
    )
    text, answers = question(goes, say("Cancel"), say("Delete them"), "make-room")
    news = note_text(model, say, model.note) if model.note else ""
    return say("Make room?"), [
        text,
        h("p", {}, stays),
        button("export", None, {"class": "item"}, say("Export a copy first")),
        h("p", {"id": "data-news", "class": "note", "role": "status"}, news),
        answers,
    ]


FEATURE = Feature({"make-room": agree}, {"make-room": dialog}, {"make-room": delete})
