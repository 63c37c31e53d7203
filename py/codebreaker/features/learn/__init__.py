"""The course: lessons that are played by hand, and at last a whole game."""

from codebreaker.app.model import Model, Phrase
from codebreaker.app.spec import Bookmark, Entrance, Place, Spec
from codebreaker.rules import LEVELS
from codebreaker.saves.modes import Mode
from codebreaker.words import Words

TITLES: dict[int, Phrase] = {
    1: lambda say: say("What a clue says"),
    2: lambda say: say("Nothing scored, all scored"),
    3: lambda say: say("Test a row before you play it"),
    4: lambda say: say("What a row leaves out"),
    5: lambda say: say("Change one thing"),
    6: lambda say: say("Count in groups"),
    7: lambda say: say("None in place"),
    8: lambda say: say("Count the exact pegs"),
    9: lambda say: say("Suppose, and follow it through"),
    10: lambda say: say("Repeated colours"),
    11: lambda say: say("Choose a row that tells you most"),
    12: lambda say: say("A whole game on Medium, by the method"),
}
NUMBERS = tuple(TITLES)
GAME_LESSON = 12
# A lesson's counter in the progress counts its exercises, and then goes to this.
FINISHED = 5


def lesson_address(number: int) -> str:
    """Return the address of a lesson, less the "#"."""
    return f"lesson={number}"


# The name by which the hints link to an idea's lesson.
address_of_topic = lesson_address


def counter(number: int) -> str:
    """Name a lesson's counter in the progress."""
    return f"lesson-{number}"


def lessons_done(model: Model) -> list[int]:
    """List the lessons that the player has finished."""
    return [number for number in NUMBERS if model.progress.get(counter(number), 0) >= FINISHED]


def next_lesson(model: Model, after: int = 0) -> int | None:
    """Return the first unfinished lesson after this one or, failing that, before it."""
    done = lessons_done(model)
    return next((n for n in (*NUMBERS[after:], *NUMBERS[:after]) if n not in done), None)


def _what_is_next(model: Model, say: Words) -> str:
    number = next_lesson(model)
    if number is None:
        return say("Every lesson is done")
    return say("Next: {lesson}", lesson=TITLES[number](say))


LESSON_GAME = Mode("lesson", home="course", rows_must_fit=True, invites_help=True)
BOOKMARK = Bookmark(
    "course",
    lambda say: say("Lesson {n}", n=GAME_LESSON),
    LESSON_GAME,
    LEVELS["medium"],
    own_address=lesson_address(GAME_LESSON),
)
LEARN = Entrance(
    Place.PATHS,
    "open",
    "learn",
    lambda say: say("Learn"),
    icon="graduation-cap",
    detail=_what_is_next,
    tally=lambda model: (len(lessons_done(model)), len(NUMBERS)),
)

FIRST_LESSON = Entrance(
    Place.WELCOME,
    "open",
    "lesson",
    lambda say: say("New to the game? Try lesson 1"),
    shown=lambda model: not model.progress,
)

SPEC = Spec(
    (LEARN, FIRST_LESSON),
    (BOOKMARK,),
    (LESSON_GAME,),
    links=("learn", "lesson"),
    watches=lambda model: model.record.mode == LESSON_GAME,
)
