"""Setting a code for a friend, and playing one that a friend has set."""

from codebreaker.app.spec import Entrance, Place, Spec, TableSpec
from codebreaker.saves.modes import Codemaker, Mode

CHALLENGE = Mode("challenge")
COMPOSE = Mode("compose", Codemaker.PLAYERS_WORD)

PLAYING_TABLE = TableSpec("challenge", lambda say: say("Challenge"), CHALLENGE)
SETTING_TABLE = TableSpec("compose", lambda say: say("Your code"), COMPOSE)
CHALLENGES = Entrance(
    Place.WAYS, "open", "challenge", lambda say: say("Challenge a friend"), icon="send"
)

SPEC = Spec(
    (CHALLENGES,),
    (PLAYING_TABLE, SETTING_TABLE),
    (CHALLENGE, COMPOSE),
    links=("challenge",),
    # A rival's link holds the id of the game in which its code was first played.
    watches=lambda model: "-daily-" in model.record.rival,
)
