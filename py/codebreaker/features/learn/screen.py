"""A lesson's screen: the board, the coach's card, the palette and the buttons; and its end."""

from codebreaker.app.address import link_to
from codebreaker.app.effects import UseStore, doing
from codebreaker.app.html import Html, h
from codebreaker.app.look import Content, Look
from codebreaker.app.messages import Message, message
from codebreaker.app.model import Frame, Model
from codebreaker.app.opening import deal, play_on_at, sit_at
from codebreaker.board.asking.card import CoachCard, draw_card
from codebreaker.board.overlays import Taps
from codebreaker.board.views.messages import storage_problem
from codebreaker.board.views.palette import palette_of
from codebreaker.board.views.parts import button, icon, icon_button
from codebreaker.features.learn import (
    BOOKMARK,
    FINISHED,
    LESSON_GAME,
    counter,
    lesson_address,
    lessons_done,
    next_lesson,
)
from codebreaker.features.learn.lesson import MEDIUM
from codebreaker.features.learn.lessons import LESSONS
from codebreaker.features.learn.picture import SCOPE, picture
from codebreaker.features.learn.sitting import EXAMPLE, Sitting
from codebreaker.features.learn.tasks.task import Desk, Scene, move
from codebreaker.saves.store import Store
from codebreaker.words import Words
from codebreaker.words.game import board_title


@message("lesson-game")
def play_the_game(model: Model) -> Model:
    """Go on with the last lesson's game, or start one."""

    def resumed_or_dealt(now: Model, store: Store) -> Model:
        table = store.table_at(BOOKMARK.name)
        if table and table.playing:
            return sit_at(now, BOOKMARK.name, table)
        return deal(now, MEDIUM, LESSON_GAME)

    return doing(model, UseStore(resumed_or_dealt))


@message("lesson-play")
def _play_on(model: Model, level: str) -> Model:
    return play_on_at(model._replace(dialog=None), level)


@message("lesson-again")
def _start_again(model: Model, number: int) -> Model:
    return model._replace(dialog=_from_the_start(model, number))


class LessonScreen(Sitting):
    """Draws any lesson. Each place keeps its id from page to page, and so the focus."""

    name = "lesson"
    frame = Frame.SCREEN

    def draw(self, model: Model, look: Look) -> Content:
        """Draw the introduction, an exercise or the end."""
        shown: str | int | None = self.at + 1
        if self.ended:
            parts, shown = self._end(model, look), None
        elif not self.lesson.exercises:
            parts, shown = self._before_the_game(look), "example"
        elif not (parts := self._exercise(model, look)):
            parts = [h("progress", {"class": "thinking", "aria-label": look.say("Working…")})]
            shown = None
        elif self.introducing or self.at == EXAMPLE:
            shown = "example"
        frame = {"id": "lesson", "class": "lesson", "data-exercise": shown}
        return self.lesson.title(look.say), [h("div", frame, *parts)]

    def head(self, model: Model, look: Look) -> list[Html]:
        """Draw the way to the course, and how far the lesson has come."""
        say, total = look.say, len(self.lesson.exercises) or 1
        meter = {"class": "meter", "max": total, "value": total if self.ended else max(self.at, 0)}
        count = say("{n} of {total}", n=self.at + 1, total=total)
        if self.introducing or self.ended:
            count = say("Lesson {n}", n=self.number)
        elif self.at == EXAMPLE:
            count = say("Example")
        return [
            icon_button(link_to("learn"), "list", say("All lessons")),
            h("progress", {**meter, "aria-label": say("Exercises done")}),
            h("small", {"id": "lesson-count"}, count),
        ]

    def _exercise(self, model: Model, look: Look) -> list[Html]:
        if not (now := self.in_hand(model)):
            return []
        say, (exercise, task, desk) = look.say, now
        scene = task.scene(desk)
        if self.introducing:
            card = CoachCard(self.lesson.title(say), self.lesson.introduction[self.page](say))
            scene = Scene(
                overlay=scene.overlay._replace(offered_colours=(), offered_pegs=()),
                palette=scene.palette,
                draft=bool(scene.overlay.tallies),
                earned=scene.earned,
                unscored=scene.unscored,
            )
        else:
            card = task.card(say, desk, model)
        if self.introducing or desk.done:
            is_last = desk.done and self.step + 1 == len(exercise.tasks)
            buttons = [_main(move("next"), self._way_on(say, desk) if is_last else say("Next"))]
        else:
            buttons = _tools(say, scene, desk)
        palette = None
        if scene.palette and desk.table.playing:
            taps, notes = Taps(colour=scene.taps.colour), desk.notes
            overlay = scene.overlay._replace(tallies=None, spares_palette=False)
            palette = palette_of(look, desk.rules.colours, taps, overlay, notes, SCOPE)
        return [
            _stage(*picture(look, desk, scene, exercise.code)),
            _dock(_speech(look, card, desk.rules.pegs), palette, _actions(*buttons)),
        ]

    def _way_on(self, say: Words, desk: Desk) -> str:
        if self.at == EXAMPLE:
            return say("Your turn")
        return say("Try another like it") if desk.spoilt else say("Next")

    def _before_the_game(self, look: Look) -> list[Html]:
        say, lesson = look.say, self.lesson
        pages = [h("p", {"class": "card"}, page(say)) for page in lesson.introduction]
        return [
            _stage(h("h3", {"class": "lesson-heading"}, lesson.title(say)), *pages),
            _dock(_actions(_main(play_the_game(), say("Play the game")))),
        ]

    def _end(self, model: Model, look: Look) -> list[Html]:
        say, lesson, done = look.say, self.lesson, lessons_done(model)
        following = next_lesson(model, self.number)
        play = _play_on(lesson.level), say("Play {level}", level=board_title(say, lesson.level))
        again = _other(_start_again(self.number), say("Practise more"), "again")
        if following:
            heading = say("Lesson {n} is done", n=self.number)
            label = say("Next: {lesson}", lesson=LESSONS[following].title(say))
            buttons = [
                again,
                _other(*play, "play"),
                _main(link_to(lesson_address(following)), label),
            ]
        else:
            heading = say("You have finished the course!")
            buttons = [again, _other(link_to("learn"), say("All lessons"), "list"), _main(*play)]
        beads = [h("i", {"data-done": n in done, "data-new": n == self.number}) for n in LESSONS]
        so_far = say("{n} of {total}", n=len(done), total=len(LESSONS))
        seal = icon("check") if following else icon("graduation-cap")
        warning = model.unsaved and storage_problem(say, model.unsaved)
        return [
            _stage(
                h("span", {"class": "lesson-seal", "data-course": not following}, seal),
                h("h3", {"class": "lesson-heading"}, heading),
                h("p", {"class": "lesson-beads", "role": "img", "aria-label": so_far}, *beads),
                h("p", {"class": "card"}, lesson.idea(say)),
                h("p", {"class": "warning"}, warning) if warning else None,
            ),
            _dock(_actions(*buttons, stacked=True)),
        ]


def begun(model: Model, number: int) -> LessonScreen:
    """Start a lesson or, if it was left half done, go on from there after its introduction."""
    fresh, done = _from_the_start(model, number), model.progress.get(counter(number), 0)
    at = min(done, len(fresh.lesson.exercises) - 1)
    if at > 0 and done < FINISHED:
        return LessonScreen(number, fresh.seed, page=len(fresh.lesson.introduction), at=at)
    return fresh


def _from_the_start(model: Model, number: int) -> LessonScreen:
    at = EXAMPLE if LESSONS[number].worked else 0
    return LessonScreen(number, model.now.chance.getrandbits(48), at=at)


def _tools(say: Words, scene: Scene, desk: Desk) -> list[Html]:
    pencil = {
        "id": "lesson-pencil",
        "aria-pressed": str(desk.table.pencil).lower(),
        "data-repeats": True,
        "data-wanted": "guess" not in scene.tools and not desk.table.pencil,
    }
    partial_row = not all(desk.table.draft.row)
    guess = {"id": "lesson-guess", "class": "primary", "data-partial": partial_row}
    tools = {
        "undo": icon_button(move("undo"), "undo", say("Undo"), {"id": "lesson-undo"}),
        "pencil": icon_button(move("pencil"), "pencil", say("Notes"), pencil),
        "guess": button(move("guess"), guess, say("Guess")),
        "show": _other(move("show"), say("Show me"), "show"),
        "hint": icon_button(move("hint"), "hint", say("Hint"), {"id": "lesson-hint"}),
    }
    return [tool for name, tool in tools.items() if name in scene.tools]


def _speech(look: Look, card: CoachCard, pegs: int) -> Html:
    live = {"id": "lesson-speech", "role": "status", "aria-atomic": "false"}
    return h("div", live, draw_card(look, card, pegs, None, "lesson-card"))


def _stage(*parts: Html | None) -> Html:
    return h("div", {"id": "lesson-stage", "class": "lesson-stage"}, *parts)


def _dock(*parts: Html | None) -> Html:
    return h("div", {"id": "lesson-dock", "class": "lesson-dock"}, *parts)


def _actions(*buttons: Html, stacked: bool = False) -> Html:
    return h("div", {"id": "lesson-actions", "class": "actions", "data-stacked": stacked}, *buttons)


def _main(sends: Message, label: str) -> Html:
    return button(sends, {"id": "lesson-main", "class": "primary"}, label)


def _other(sends: Message, label: str, name: str) -> Html:
    return button(sends, {"id": f"lesson-{name}"}, label)
