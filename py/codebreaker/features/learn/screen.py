"""A lesson's screen: a headline, the board, what the coach says, and the ways to answer."""

from typing import NamedTuple

from codebreaker.app.address import link_to
from codebreaker.app.html import Html, h
from codebreaker.app.look import Content, Look
from codebreaker.app.messages import Message
from codebreaker.app.model import Frame, Model
from codebreaker.board.overlays import Taps
from codebreaker.board.views.messages import storage_problem
from codebreaker.board.views.parts import button, icon, icon_button
from codebreaker.board.views.sentences import sentence
from codebreaker.features.learn import (
    EXERCISES,
    counter,
    lesson_address,
    lesson_title,
    next_lesson,
)
from codebreaker.features.learn.answering import TAPS, choices, overlay_of, palette, pick_number
from codebreaker.features.learn.exercises.exercise import Exercise, Pick, Slide
from codebreaker.features.learn.game import play_the_game
from codebreaker.features.learn.picture import picture
from codebreaker.features.learn.sitting import (
    Sitting,
    answer_with,
    go_on,
    practise_again,
    see_example,
    toggle_hint,
    turn_to,
)
from codebreaker.words import Words

_VERDICT_ICONS = {"right": "circle-check", "wrong": "circle-x", "hint": "hint"}


class Reply(NamedTuple):
    """What the coach says. Its `kind` is one of `_VERDICT_ICONS`, if it has a heading."""

    page: Slide
    kind: str = ""
    heading: str = ""
    # How many pages there are in all.
    pages: int = 1


class LessonScreen(Sitting):
    """Draws any lesson. Each place keeps its id from page to page, and so the focus."""

    name = "lesson"
    frame = Frame.SCREEN

    def draw(self, model: Model, look: Look) -> Content:
        """Draw the example, an exercise or the end."""
        if self.part == "end":
            parts = self._end(model, look)
        elif self.part == "example":
            parts = self._example(model, look)
        else:
            parts = self._exercise(model, look)
        shown = {"example": "example", "exercise": self.at + 1}.get(self.part) if parts else None
        waiting = h("progress", {"class": "thinking", "aria-label": look.say("Working…")})
        replying = self.hinting or self.answer is not None
        frame = {"id": "lesson", "class": "lesson", "data-exercise": shown, "data-reply": replying}
        return lesson_title(look.say, self.number), [h("div", frame, *parts or [waiting])]

    def head(self, model: Model, look: Look) -> list[Html]:
        """Draw the way to the course, and how far the lesson has come."""
        say, total = look.say, self.length or 1
        meter = {"class": "meter", "max": total, "value": self.at + self.solved}
        count = say("{n} of {total}", n=min(self.at + 1, total), total=total)
        return [
            icon_button(link_to("learn"), "list", say("All lessons")),
            h("progress", {**meter, "aria-label": say("Exercises done")}),
            h("small", {"id": "lesson-count"}, say("Example") if self.part == "example" else count),
        ]

    def _example(self, model: Model, look: Look) -> list[Html]:
        say = look.say
        if not (pages := self.example(model, say)):
            return []
        exercise, page = pages[self.page]
        if self.page + 1 < len(pages):
            main = _main(turn_to(self.page + 1), say("Next"))
        elif self.length:
            main = _main(go_on(), say("Your turn"))
        else:
            main = _main(play_the_game(), say("Play the game"))
        back = _other(turn_to(self.page - 1), say("Back")) if self.page else None
        overlay = overlay_of(exercise, page.scene, asking=False)
        return [
            _headline(say("Lesson {n}", n=self.number), lesson_title(say, self.number)),
            _stage(*picture(look, page.scene, overlay, Taps(), None)),
            _dock(
                self._speech(look, exercise, Reply(page)),
                palette(look, exercise, Taps(), overlay),
                _actions(back, main),
            ),
        ]

    def _exercise(self, model: Model, look: Look) -> list[Html]:
        say = look.say
        if not (exercise := self.exercise(model)):
            return []
        reply = self._reply(say, exercise)
        scene = reply.page.scene if reply else exercise.scene()
        overlay = overlay_of(exercise, scene, asking=not self.solved)
        taps = TAPS.get(exercise.pick, Taps())
        slot = pick_number if exercise.pick is Pick.SLOT else None
        question = sentence(look, exercise.question(say), exercise.rules.pegs)
        return [
            _headline(lesson_title(say, self.number), *question),
            _stage(*picture(look, scene, overlay, taps, slot)),
            _dock(
                self._speech(look, exercise, reply),
                choices(look, exercise, self),
                palette(look, exercise, taps, overlay),
                self._ways_on(say, exercise),
            ),
        ]

    def _reply(self, say: Words, exercise: Exercise) -> Reply | None:
        if self.hinting:
            scene = exercise.scene()._replace(lit=exercise.where_to_look())
            return Reply(Slide(self.lesson.idea(say), scene), "hint", say("Hint"))
        if self.answer is None:
            return None
        if not exercise.offers(self.answer):
            return Reply(Slide(say("Pick one of the pegs with a dashed ring."), exercise.scene()))
        if not exercise.accepts(self.answer):
            return Reply(exercise.refutation(say, self.answer), "wrong", say("Not quite"))
        pages = exercise.explanation(say, self.answer)
        return Reply(pages[self.page], "right", say("That’s right"), len(pages))

    def _speech(self, look: Look, exercise: Exercise, reply: Reply | None) -> Html:
        live = {"id": "lesson-speech", "role": "status"}
        if reply is None:
            return h("div", live)
        heading = []
        if reply.kind:
            heading = [icon(_VERDICT_ICONS[reply.kind]), h("b", {"class": "grow"}, reply.heading)]
        if reply.pages > 1:
            label = look.say("Step {n} of {total}", n=self.page + 1, total=reply.pages)
            attributes = {"id": "lesson-step", "class": "chip-button"}
            following = turn_to((self.page + 1) % reply.pages)
            heading.append(button(following, attributes, label, icon("chevron-right")))
        card = h(
            "div",
            {"id": "lesson-card", "class": "card", "data-verdict": reply.kind or None},
            h("div", {"class": "inline"}, *heading) if heading else None,
            h("p", {}, *sentence(look, reply.page.text, exercise.rules.pegs)),
        )
        return h("div", live, card)

    def _ways_on(self, say: Words, exercise: Exercise) -> Html:
        built = tuple(peg for peg in self.draft if peg)
        unchecked = len(built) == exercise.rules.pegs and built != self.answer
        if self.solved and not unchecked:
            return _actions(_main(go_on(), say("Next")))
        state = {"id": "lesson-main", "aria-expanded": str(self.hinting).lower()}
        hint = button(toggle_hint(), state, icon("hint"), say("Hint"))
        main = _main(answer_with(built), say("Check this row")) if unchecked else hint
        return _actions(_other(see_example(), say("Example")), main)

    def _end(self, model: Model, look: Look) -> list[Html]:
        say, following = look.say, next_lesson(model, self.number)
        if following:
            label = say("Next: {lesson}", lesson=lesson_title(say, following))
            main = _main(link_to(lesson_address(following)), label)
        else:
            main = _main(link_to("learn"), say("All lessons"))
        warning = model.unsaved and storage_problem(say, model.unsaved)
        return [
            _headline(lesson_title(say, self.number), say("Lesson {n} is done", n=self.number)),
            _stage(
                h("span", {"class": "lesson-seal"}, icon("check")),
                h("p", {"class": "card"}, self.lesson.idea(say)),
                h("p", {"class": "warning"}, warning) if warning else None,
            ),
            _dock(_actions(_other(practise_again(), say("Practise more")), main, stacked=True)),
        ]


def begun(model: Model, number: int) -> LessonScreen:
    """Start a lesson with its example or, if it was left half done, go on from there."""
    seed, done = model.now.chance.getrandbits(48), model.progress.get(counter(number), 0)
    fresh = LessonScreen(number, seed)
    if 0 < done < min(EXERCISES, fresh.length):
        return LessonScreen(number, seed, "exercise", at=done)
    return fresh


def _headline(above: str, *text: Html | str) -> Html:
    return h(
        "div",
        {"id": "lesson-headline", "class": "lesson-headline", "aria-live": "polite"},
        h("p", {"class": "caps"}, above),
        h("h3", {"id": "lesson-question", "aria-atomic": "true"}, *text),
    )


def _stage(*parts: Html | None) -> Html:
    return h("div", {"id": "lesson-stage", "class": "lesson-stage"}, *parts)


def _dock(*parts: Html | None) -> Html:
    return h("div", {"id": "lesson-dock", "class": "lesson-dock"}, *parts)


def _actions(*buttons: Html | None, stacked: bool = False) -> Html:
    return h("div", {"id": "lesson-actions", "class": "actions", "data-stacked": stacked}, *buttons)


def _main(sends: Message, label: str) -> Html:
    return button(sends, {"id": "lesson-main", "class": "primary"}, label)


def _other(sends: Message, label: str) -> Html:
    return button(sends, {"id": "lesson-other"}, label)
