"""The course: twelve lessons, each a worked example and five exercises, and at last a game."""

from codebreaker.app.model import Model
from codebreaker.app.spec import Bookmark, Entrance, Place, Spec
from codebreaker.rules import LEVELS
from codebreaker.saves.modes import Mode
from codebreaker.words import Words

# The lessons in order. Where the coach can point to one, the name is the coach's.
TOPICS = (
    "read-a-clue",
    "nothing-or-all-scored",
    "test-a-row",
    "left-out",
    "change-one-thing",
    "count-in-groups",
    "none-in-place",
    "count-exact",
    "try-and-follow",
    "repeated-colours",
    "choose-a-row",
    "whole-game",
)
NUMBERS = range(1, len(TOPICS) + 1)
# A lesson's counter in the progress rises to this, which means done.
EXERCISES = 5


def lesson_title(say: Words, number: int) -> str:
    """Name a lesson."""
    return (
        say("What a clue says"),
        say("Nothing scored, all scored"),
        say("Test a row before you play it"),
        say("What a row leaves out"),
        say("Change one thing"),
        say("Count in groups"),
        say("None in place"),
        say("Count the exact pegs"),
        say("Try, and follow it through"),
        say("Repeated colours"),
        say("Choose a row that tells you most"),
        say("A whole game on Medium, by the method"),
    )[number - 1]


def lesson_number(topic: str) -> int:
    """Return the number of the lesson that teaches a topic."""
    return TOPICS.index(topic) + 1


def lesson_address(number: int) -> str:
    """Return the address of a lesson, less the "#"."""
    return f"lesson={number}"


def address_of_topic(topic: str) -> str:
    """Return the address of the lesson that teaches one of the coach's topics."""
    return lesson_address(lesson_number(topic))


def counter(number: int) -> str:
    """Name a lesson's counter in the progress."""
    return f"lesson-{number}"


def lessons_done(model: Model) -> list[int]:
    """List the lessons that the player has finished."""
    return [number for number in NUMBERS if model.progress.get(counter(number), 0) >= EXERCISES]


def next_lesson(model: Model, after: int = 0) -> int | None:
    """Return the first unfinished lesson after this one or, failing that, before it."""
    done = lessons_done(model)
    return next((n for n in (*NUMBERS[after:], *NUMBERS[:after]) if n not in done), None)


def _what_is_next(model: Model, say: Words) -> str:
    number = next_lesson(model)
    if number is None:
        return say("Every lesson is done")
    return say("Next: {lesson}", lesson=lesson_title(say, number))


LESSON_GAME = Mode("lesson", home="course", rows_must_fit=True, invites_help=True)
BOOKMARK = Bookmark(
    "course",
    lambda say: say("Lesson {n}", n=NUMBERS[-1]),
    LESSON_GAME,
    LEVELS["medium"],
    own_address=lesson_address(NUMBERS[-1]),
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

SPEC = Spec((LEARN, FIRST_LESSON), (BOOKMARK,), (LESSON_GAME,), links=("learn", "lesson"))
