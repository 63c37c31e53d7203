import pytest

from codebreaker.app.address import UNKNOWN_LINK
from codebreaker.board.keys import Key, respond_in_dialog
from codebreaker.coach.reasoning.ideas import Topic
from codebreaker.coach.work import finish
from codebreaker.features.learn import LEARN, NUMBERS, TOPICS, lessons_done
from codebreaker.features.learn.course import LESSONS
from codebreaker.features.learn.exercises.exercise import Pick
from codebreaker.features.learn.missed import MostMissed
from codebreaker.features.learn.screen import LessonScreen
from codebreaker.words import words_for
from tests.controls import view_of
from tests.support import Tab, saved

RELEASED = ("data-board", "data-row", "data-slot", "data-clue", "data-palette", "data-secret")


def exercise_of(tab):
    return tab.wait().model.dialog.exercise(tab.model)


def past_the_example(tab):
    while tab.wait().model.dialog.part == "example":
        if ("lesson-page", str(tab.model.dialog.page + 1)) in view_of(tab.model).controls:
            tab.press("lesson-page", tab.model.dialog.page + 1)
        else:
            return tab.do("lesson-next" if tab.model.dialog.length else "lesson-game").wait()
    return tab


def answer(tab, numbers):
    exercise = exercise_of(tab)
    if exercise.pick in (Pick.COLOUR, Pick.BUILD):
        for colour in numbers:
            tab.press("lesson-colour", colour)
    if exercise.pick is Pick.PEG:
        colour, slot = numbers
        row = next(n for n, turn in enumerate(exercise.turns, 1) if turn.row[slot - 1] == colour)
        tab.press("lesson-peg", f"{row} {slot}")
    elif exercise.pick is not Pick.COLOUR:
        tab.press("lesson-answer", " ".join(map(str, numbers)))
    return tab


def miss(tab):
    exercise = exercise_of(tab)
    return answer(tab, next(one for one in exercise.options if not exercise.accepts(one)))


def solve(tab, times=1):
    for _ in range(times):
        answer(tab, exercise_of(tab).solution).press("lesson-next")
    return tab


def in_lesson(number, storage=None):
    return past_the_example(Tab(storage or saved()).follow(f"#lesson={number}"))


def test_every_topic_of_the_coach_has_a_lesson():
    assert set(Topic.__args__) <= set(TOPICS)


@pytest.mark.parametrize("number", NUMBERS[:-1])
def test_a_lesson_is_finished_without_touching_the_game(number):
    storage = saved("medium", ["12367"], "12...")
    tab = in_lesson(number, storage)
    for _ in range(5):
        assert "data-exercise" in view_of(tab.wait().model).markup
        assert not [one for one in RELEASED if f" {one}" in view_of(tab.model).markup]
        assert lessons_done(tab.model) == []
        solve(tab)
    assert f"Lesson {number} is done" in tab.shown()
    assert lessons_done(tab.reloaded().model) == [number]
    assert {key: tab.storage.items[key] for key in storage} == storage


def test_a_missed_exercise_is_tried_again_and_comes_back_once_in_another_form():
    tab = in_lesson(5)
    first = exercise_of(tab)
    assert "The code could be" in miss(miss(tab)).shown()
    assert exercise_of(tab) == first
    solve(tab, 5)
    assert lessons_done(tab.model) == []
    assert exercise_of(tab).turns != first.turns
    assert [sum(turn.clue) for turn in exercise_of(tab).turns] == [2, 3]
    assert lessons_done(solve(miss(tab)).model) == [5]


def test_a_peg_that_is_not_on_offer_is_no_miss():
    tab = in_lesson(9)
    exercise = exercise_of(tab)
    pegs = [(peg, slot) for turn in exercise.turns for slot, peg in enumerate(turn.row, 1)]
    answer(tab, next(peg for peg in pegs if peg not in exercise.options))
    assert "dashed ring" in tab.shown()
    assert "1 of 5" in tab.shown()


def test_a_lesson_left_half_done_goes_on_from_there():
    tab = solve(in_lesson(4), 2).reloaded().follow("#lesson=4")
    assert "3 of 5" in tab.shown()
    assert "3 of 5" in past_the_example(tab.do("lesson-example")).shown()


def test_a_finished_lesson_can_be_practised_on_new_exercises_and_stays_done():
    tab = in_lesson(4)
    first = exercise_of(tab)
    solve(tab, 5).press("lesson-again")
    assert exercise_of(tab) != first
    assert lessons_done(solve(tab).model) == [4]


def test_a_digit_answers_with_its_colour_and_leaves_the_draft_alone():
    tab = in_lesson(2)
    tab.send(respond_in_dialog(tab.model, Key(str(exercise_of(tab).solution[0]))))
    assert "That’s right" in tab.shown()
    assert tab.draft == ".... 1"
    assert respond_in_dialog(tab.model, Key("9")) is None


def test_the_last_lesson_has_a_game_of_its_own_which_takes_only_rows_that_fit():
    tab = in_lesson(12, saved("medium", ["12367"], "12..."))
    assert "data-exercise" in tab.shown()
    opening = next(
        row for row in ("12345", "12354") if row != "".join(map(str, tab.model.game.code))
    )
    assert len(tab.play(opening, opening).model.game.turns) == 1
    tab = tab.reloaded().follow("#level=medium")
    assert tab.draft == "12... 3"
    assert lessons_done(tab.follow("#lesson=12").win().model) == [12]
    assert len(tab.follow("#level=medium").model.game.turns) == 1


@pytest.mark.parametrize("link", ["#lesson", "#lesson=0", "#lesson=13", "#lesson=x"])
def test_a_link_to_no_lesson_says_so(link):
    assert Tab(saved()).follow(link).model.notice is UNKNOWN_LINK


def test_the_entrance_says_what_is_next_and_how_many_are_done():
    model = solve(in_lesson(1), 5).model
    assert LEARN.detail(model, words_for("en")) == "Next: Nothing scored, all scored"
    assert LEARN.tally(model) == (1, 12)


def test_a_first_visit_offers_lesson_1_until_the_course_is_begun():
    tab = Tab()
    assert tab.model.dialog is None
    assert "Try lesson 1" in tab.shown()
    solve(past_the_example(tab.do("open lesson"))).press("close")
    assert "Try lesson 1" not in tab.shown()


def test_a_hints_technique_opens_its_lesson_and_the_hint_is_still_there_afterwards():
    tab = Tab(saved("medium", ["12367"])).ask("hint, ask")
    before = tab.shown()
    tab.press("link", "lesson=4")
    assert "What a row leaves out" in view_of(tab.wait().model).markup
    assert tab.do("close").wait().shown() == before


def test_the_review_and_the_course_point_to_the_lesson_that_a_game_missed():
    # The first row leaves out 3 and 4, which must both be in; the second has neither.
    tab = Tab(saved()).follow("#learn")
    assert tab.model.answer(MostMissed()) == 0
    tab.play("1256", "2156").win().ask("review")
    assert "Practise: What a row leaves out" in tab.shown()
    tab.press("link", "lesson=4")
    assert tab.model.dialog.number == 4
    assert "miss most" in tab.follow("#learn").shown()
    assert ("link", "lesson=4") in view_of(tab.model).controls


def test_the_lessons_game_can_be_given_up_and_played_again_and_is_not_counted():
    tab = in_lesson(12).play("12345").do("new-game, give-up")
    assert lessons_done(tab.model) == []
    assert not tab.finished()[0].mode.counted
    assert "Statistics" in tab.ask("open statistics").shown()
    assert "data-exercise" in tab.do("close, new-game").shown()


@pytest.mark.parametrize("aid", ["off", "on"])
def test_the_last_lesson_does_not_warn_that_help_counts(aid):
    tab = past_the_example(Tab(saved(count_aid=aid)).ask("#lesson=12"))
    assert "counts as" not in tab.shown()
    tab.play("12345").wait()
    assert ("still possible" in tab.shown()) == (aid == "on")
    assert "counts as" not in tab.shown()
    assert "coach-card" in tab.ask("hint").shown()
    assert "counts as" not in tab.shown()


@pytest.mark.parametrize("number", [2, 10])
def test_no_exercise_repeats_the_worked_example(number):
    examples = [finish(recipe.make(seed)) for recipe, seed in LESSONS[number].examples]
    model = Tab(saved()).model
    for seed in range(40):
        first = next(LessonScreen(number, seed, "exercise").jobs(model))
        assert finish(first.work()) not in examples
