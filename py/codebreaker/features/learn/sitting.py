"""The runner: where the player is in a lesson, and the messages that move them on."""

from collections.abc import Iterator
from typing import Literal

from codebreaker.app.effects import Feel, Vibrate, doing
from codebreaker.app.messages import Message, message
from codebreaker.app.model import AnyJob, Dialog, Job, Model
from codebreaker.app.value import replace
from codebreaker.coach.reasoning.questions import Answer
from codebreaker.coach.work import Work
from codebreaker.features.learn import EXERCISES, counter, lesson_address
from codebreaker.features.learn.course import LESSONS
from codebreaker.features.learn.exercises.exercise import Exercise, Pick, Recipe, Slide
from codebreaker.features.learn.lesson import Lesson
from codebreaker.words import Words


class Make(Job[Exercise]):
    """Makes an exercise."""

    recipe: Recipe
    seed: int
    # The seeds of this recipe's worked examples, whose answers the player has been shown.
    shown: tuple[int, ...] = ()

    def work(self) -> Work[Exercise]:
        """Follow the recipe."""
        examples = []
        for seed in self.shown:
            examples.append((yield from self.recipe.make(seed)))
        return (yield from self.recipe.make(self.seed, unlike=examples))


class Sitting(Dialog):
    """One go at a lesson. `screen.LessonScreen` draws it."""

    number: int
    seed: int
    part: Literal["example", "exercise", "end"] = "example"
    # The recipes to be met, by index. One that is missed joins the end, once.
    queue: tuple[int, ...] = tuple(range(EXERCISES))
    at: int = 0
    # Of the example, or of the explanation of an answer.
    page: int = 0
    # The rest describe the exercise on screen.
    answer: Answer | None = None
    solved: bool = False
    hinting: bool = False
    draft: tuple[int | None, ...] = ()

    @property
    def lesson(self) -> Lesson:
        """The lesson's data."""
        return LESSONS[self.number]

    def address(self) -> str:
        """Lead back to the lesson."""
        return lesson_address(self.number)

    def stage(self) -> object:
        """Start each exercise from its top, rather than on the button that led to it."""
        return self.part, self.at

    def jobs(self, model: Model) -> Iterator[AnyJob]:
        """Make what is on screen, then the exercises to come, so that none is waited for."""
        examples = [Make(*example) for example in self.lesson.examples]
        exercises = [self._making(at) for at in range(self.at, self.length)]
        yield from examples + exercises if self.part == "example" else exercises + examples

    @property
    def length(self) -> int:
        """How many exercises there are, with those that come back."""
        return len(self.queue) if self.lesson.exercises else 0

    def exercise(self, model: Model) -> Exercise | None:
        """Return the exercise on screen, once it has been made."""
        return model.answer(self._making(self.at)) if self.part == "exercise" else None

    def example(self, model: Model, say: Words) -> list[tuple[Exercise, Slide]]:
        """Return the pages of the worked example, once it has been made."""
        made = [model.answer(Make(*example)) for example in self.lesson.examples]
        examples = [one for one in made if one]
        if len(examples) < len(made):
            return []
        first, last = examples[0], examples[-1]
        worked = [(one, page) for one in examples for page in one.worked(say)]
        return [
            (first, Slide(self.lesson.introduction(say), first.scene())),
            *worked,
            (last, Slide(self.lesson.idea(say), worked[-1][1].scene)),
        ]

    def typed(self, model: Model, colour: int) -> Model | None:
        """Take a digit as a tap on the palette."""
        return pick_colour(colour).apply(model)

    def confirmed(self, model: Model) -> Model | None:
        """Go on from an exercise that has been solved."""
        return go_on().apply(model) if self.solved else None

    def _making(self, at: int) -> Make:
        recipe = self.lesson.exercises[self.queue[at]]
        shown = tuple(seed for other, seed in self.lesson.examples if other == recipe)
        return Make(recipe, self.seed + at, shown)


def _on_screen(model: Model) -> tuple[Sitting, Exercise | None]:
    assert isinstance(model.dialog, Sitting)
    return model.dialog, model.dialog.exercise(model)


def _afresh(sitting: Sitting) -> Sitting:
    return replace(sitting, page=0, answer=None, solved=False, hinting=False, draft=())


@message("lesson-page")
def turn_to(model: Model, page: int) -> Model:
    """Show a page of the example, or of an explanation."""
    return model._replace(dialog=replace(_on_screen(model)[0], page=page))


@message("lesson-example")
def see_example(model: Model) -> Model:
    """Go back to the worked example. The exercise waits."""
    return model._replace(dialog=replace(_afresh(_on_screen(model)[0]), part="example"))


@message("lesson-hint")
def toggle_hint(model: Model) -> Model:
    """Recall the lesson's idea, and light the rows that it needs."""
    sitting = _on_screen(model)[0]
    return model._replace(dialog=replace(sitting, hinting=not sitting.hinting, answer=None))


@message("lesson-next")
def go_on(model: Model) -> Model:
    """Leave the example, or a solved exercise, for what follows it."""
    sitting = _on_screen(model)[0]
    at = sitting.at + sitting.solved
    part: Literal["exercise", "end"] = "exercise" if at < sitting.length else "end"
    return model._replace(dialog=replace(_afresh(sitting), at=at, part=part))


@message("lesson-again")
def practise_again(model: Model) -> Model:
    """Start on five new exercises."""
    sitting = _on_screen(model)[0]
    fresh = type(sitting)(sitting.number, model.now.chance.getrandbits(48), "exercise")
    return model._replace(dialog=fresh)


def answer_with(answer: Answer) -> Message:
    """Make the message that gives an answer."""
    return Message("lesson-answer", " ".join(map(str, answer)), _answered, (answer,))


def _answered(model: Model, answer: Answer) -> Model | None:
    sitting, exercise = _on_screen(model)
    if exercise is None:
        return None
    sitting = replace(sitting, answer=answer, page=0, hinting=False)
    if not exercise.offers(answer):
        return model._replace(dialog=sitting)
    if exercise.accepts(answer):
        # Only the last of all, with those that came back, finishes the lesson.
        done = EXERCISES if sitting.at + 1 == sitting.length else min(sitting.at + 1, EXERCISES - 1)
        model = model.with_progress({counter(sitting.number): done})
        return doing(model._replace(dialog=replace(sitting, solved=True)), Vibrate(Feel.ROW))
    recipe = sitting.queue[sitting.at]
    if not sitting.solved and sitting.queue.count(recipe) == 1:
        sitting = replace(sitting, queue=(*sitting.queue, recipe))
    return doing(model._replace(dialog=sitting), Vibrate(Feel.REFUSAL))


@message("lesson-colour")
def pick_colour(model: Model, colour: int) -> Model | None:
    """Answer with a colour, or put it in the first empty slot of the row being built."""
    sitting, exercise = _on_screen(model)
    if exercise is None or colour > exercise.rules.colours:
        return None
    if exercise.pick is Pick.COLOUR:
        return _answered(model, (colour,))
    if exercise.pick is not Pick.BUILD:
        return None
    draft = sitting.draft or (None,) * exercise.rules.pegs
    return _drafted(model, draft, draft.index(None) if None in draft else len(draft) - 1, colour)


@message("lesson-slot")
def empty_slot(model: Model, slot: int) -> Model | None:
    """Take a peg out of the row being built."""
    draft = _on_screen(model)[0].draft
    return _drafted(model, draft, slot - 1, None) if draft else None


def _drafted(model: Model, draft: tuple[int | None, ...], index: int, peg: int | None) -> Model:
    changed = (*draft[:index], peg, *draft[index + 1 :])
    return model._replace(dialog=replace(_on_screen(model)[0], draft=changed, answer=None))


@message("lesson-peg")
def pick_peg(model: Model, row: int, slot: int) -> Model | None:
    """Answer with a played peg, or with its colour or its slot if that is what is asked for."""
    exercise = _on_screen(model)[1]
    if exercise is None or not (colour := exercise.turns[row - 1].row[slot - 1]):
        return None
    answers = {Pick.COLOUR: (colour,), Pick.SLOT: (slot,)}
    return _answered(model, answers.get(exercise.pick, (colour, slot)))
