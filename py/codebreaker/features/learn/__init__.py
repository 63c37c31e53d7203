"""The course: lessons that are played by hand, and at last a whole game."""

from codebreaker.app.model import Model
from codebreaker.app.spec import Bookmark, Entrance, Place, Spec
from codebreaker.features.learn.lessons import LESSONS, whole_game
from codebreaker.rules import LEVELS
from codebreaker.saves.modes import Mode
from codebreaker.words import Words

NUMBERS = tuple(LESSONS)
GAME_LESSON = whole_game.LESSON.number
# A lesson's counter in the progress counts its exercises, and then goes to this.
FINISHED = 5


def lesson_address(number: int) -> str:
    """Return the address of a lesson, less the "#"."""
    return f"lesson={number}"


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
    return say("Next: {lesson}", lesson=LESSONS[number].title(say))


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
