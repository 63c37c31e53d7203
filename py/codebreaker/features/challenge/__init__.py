"""Sharing a result, setting a code for a friend, and playing against a friend's rows."""

from codebreaker.app.spec import Bookmark, Entrance, Place, Spec
from codebreaker.saves.modes import Codemaker, Mode

CHALLENGE = Mode("challenge", own_bookmark="challenge")
# A code while it is being set, and once its link has been made.
COMPOSE = Mode("compose", Codemaker.PLAYERS_WORD, own_bookmark="compose")
SET = Mode("set", Codemaker.PLAYER, own_bookmark="compose")

PLAYING = Bookmark("challenge", lambda say: say("Challenge"), CHALLENGE)
SETTING = Bookmark("compose", lambda say: say("Your code"), COMPOSE)
CHALLENGES = Entrance(
    Place.WAYS, "open", "challenge", lambda say: say("Challenge a friend"), icon="send"
)
SHARE = Entrance(
    Place.END,
    "share",
    "",
    lambda say: say("Share"),
    shown=lambda model: model.record.mode.is_contested,
)

SPEC = Spec(
    (CHALLENGES, SHARE),
    (PLAYING, SETTING),
    (CHALLENGE, COMPOSE, SET),
    links=("challenge",),
    watches=lambda model: bool(model.record.rivals),
)
