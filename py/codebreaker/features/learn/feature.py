"""The list of lessons, and the addresses that lead into the course."""

from collections.abc import Callable

from codebreaker.app.effects import UseStore, doing
from codebreaker.app.feature import Feature
from codebreaker.app.html import Html, h
from codebreaker.app.look import Content, Look
from codebreaker.app.messages import message, show
from codebreaker.app.model import Dialog, Frame, Model
from codebreaker.app.opening import sit_at
from codebreaker.board.views.parts import button, icon
from codebreaker.features.learn import (
    BOOKMARK,
    FIRST_LESSON,
    GAME_LESSON,
    LEARN,
    LESSON_GAME,
    NUMBERS,
    counter,
    lessons_done,
    next_lesson,
)
from codebreaker.features.learn.game import LessonReferee, LessonRule
from codebreaker.features.learn.lessons import LESSONS
from codebreaker.features.learn.screen import begun
from codebreaker.saves.records import Table
from codebreaker.saves.store import Store
from codebreaker.words import Words

_LESSONS_A_CHAPTER = 3


@message("lesson")
def open_lesson(model: Model, number: int) -> Model:
    """Open a lesson. The last goes straight to its game, if that has begun."""
    return _open(model, number, lambda table: table.under_way)


@message("lesson-link")
def _follow_link(model: Model, argument: str) -> Model | None:
    # The last lesson's address is its game's too, and must lead to what the loader was showing.
    return _open(model, int(argument), lambda _: True) if argument in map(str, NUMBERS) else None


def _open(model: Model, number: int, resumes: Callable[[Table], bool]) -> Model:
    def show_it(now: Model, store: Store) -> Model:
        table = store.table_at(BOOKMARK.name) if number == GAME_LESSON else None
        if table and resumes(table):
            return sit_at(now, BOOKMARK.name, table)
        return now._replace(dialog=begun(now, number))

    return doing(model, UseStore(show_it))


class Course(Dialog):
    """Every lesson, and which are done. Nothing is locked."""

    name = "learn"
    frame = Frame.SCREEN

    def address(self) -> str:
        """Lead back to the list."""
        return "learn"

    def draw(self, model: Model, look: Look) -> Content:
        """Draw the chapters. The last takes whatever lessons are left."""
        say = look.say
        chapters = (say("Reading clues"), say("Colours first"), say("Then places"), say("Going on"))
        about = say("Short lessons, in any order. Each ends with a code for you to crack.")
        parts = [h("p", {"class": "course-about"}, about)]
        for index, chapter in enumerate(chapters):
            numbers = NUMBERS[index * _LESSONS_A_CHAPTER :]
            if index + 1 < len(chapters):
                numbers = numbers[:_LESSONS_A_CHAPTER]
            lessons = h("div", {"class": "card list"}, *[_line(model, say, n) for n in numbers])
            parts += [h("h3", {"class": "caps"}, chapter), lessons]
        return LEARN.label(say), parts


def _line(model: Model, say: Words, number: int) -> Html:
    done, solved = number in lessons_done(model), model.progress.get(counter(number), 0)
    if done:
        state = h("span", {"class": "unseen"}, say("Done"))
    elif number == next_lesson(model):
        state = h(
            "span", {"class": "chip-button brass"}, say("Continue") if solved else say("Start")
        )
    else:
        total = len(LESSONS[number].exercises)
        so_far = say("{n} of {total}", n=min(solved, total - 1), total=total)
        state = h("small", {}, so_far if solved and total else "")
    return button(
        open_lesson(number),
        {"id": f"course-{number}", "data-done": done},
        h("span", {"class": "course-number"}, icon("check") if done else str(number)),
        " ",
        h("span", {"class": "grow"}, LESSONS[number].title(say)),
        " ",
        state,
    )


FEATURE = Feature(
    {LEARN: show(Course()), FIRST_LESSON: open_lesson(1)},
    {LESSON_GAME: LessonReferee()},
    {"learn": lambda _: show(Course()), "lesson": _follow_link},
    LessonRule(),
)
