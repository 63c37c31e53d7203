import re

import pytest

from codebreaker.app.address import UNKNOWN_LINK
from codebreaker.board.keys import Key, respond_in_dialog
from codebreaker.features.learn import LEARN, NUMBERS, lessons_done
from codebreaker.features.tallies import tallies_show
from codebreaker.rules import LEVELS, format_row
from codebreaker.words import words_for
from tests.controls import elements, view_of
from tests.learn.brute_force import fitting
from tests.learn.pupil import Pupil
from tests.support import Tab, saved

RELEASED = ("data-board", "data-row", "data-slot", "data-clue", "data-palette", "data-secret")


def pupil_at(tab):
    return Pupil(view_of(tab.wait().model).markup)


def tap(tab, name):
    view = view_of(tab.wait().model)
    drawn = next(one for one in elements(view) if one.id == name)
    tab.send(next(iter(drawn.controls.values())))
    return tab


def play_until(tab, arrived):
    for _ in range(200):
        pupil = pupil_at(tab)
        if arrived(pupil):
            return tab
        for name in pupil.presses():
            tap(tab, name)
            if "lesson-main" in pupil_at(tab).ids:
                break
    raise AssertionError(f"stuck at: {pupil.says}")


def to_exercise(tab, number):
    return play_until(tab, lambda seen: seen.ids["lesson"].get("data-exercise") == str(number))


def to_the_end(tab):
    return play_until(tab, lambda seen: "lesson-again" in seen.ids)


def in_lesson(number, storage=None, seed=0):
    return to_exercise(Tab(storage or saved(), seed=seed).follow(f"#lesson={number}"), 1)


def in_the_game(storage=None):
    return Tab(storage or saved()).follow("#lesson=12").do("lesson-game")


def row_that_fits(tab):
    codes = fitting(LEVELS["medium"], tab.model.game.turns)
    return format_row(next((one for one in codes if one != tab.model.game.code), codes[0]))


def test_the_lessons_are_numbered_in_order():
    assert list(NUMBERS) == list(range(1, len(NUMBERS) + 1))


@pytest.mark.parametrize("number", NUMBERS[:-1])
def test_a_lesson_is_finished_from_the_screen_without_touching_the_game(number):
    storage = saved("medium", ["12367"], "12...")
    tab = in_lesson(number, storage, seed=number)

    def has_cracked_it(seen):
        markup = view_of(tab.model).markup
        assert not [one for one in RELEASED if f" {one}" in markup]
        assert "Try another" not in markup
        return "Cracked!" in markup and bool(lessons_done(tab.model))

    to_the_end(play_until(tab, has_cracked_it))
    assert f"Lesson {number} is done" in tab.shown()
    assert lessons_done(tab.reloaded().model) == [number]
    assert {key: tab.storage.items[key] for key in storage} == storage


@pytest.mark.parametrize("number", NUMBERS[:-1])
def test_pressing_everything_in_turn_finishes_nothing(number):
    tab = in_lesson(number)
    for turn in range(150):
        controls = view_of(tab.wait().model).controls
        sends = [one for (action, _), one in controls.items() if action.startswith("lesson-")]
        tab.send(sends[turn % len(sends)])
    assert lessons_done(tab.model) == []


def wrong_presses(tab):
    pupil = pupil_at(tab)
    right = pupil.presses()
    kind = re.sub(r"-[-\d]+$", "", right[0])
    return [name for name in pupil.ids if name.startswith(kind) and name not in right]


@pytest.mark.parametrize(
    ("number", "asked"),
    [
        (1, "How many"),
        (2, "cross out each"),
        (5, "Pick a"),
        (6, "tap the row"),
        (9, "On the board"),
        (11, "Tap the row"),
    ],
)
def test_each_wrong_answer_brings_new_words_and_the_exercise_comes_back(number, asked):
    tab = play_until(in_lesson(number), lambda seen: asked in seen.says)
    at, turns = tab.model.dialog.at, pupil_at(tab).ids["lesson-rows"]
    wrong, said = wrong_presses(tab)[0], [pupil_at(tab).says]
    while "lesson-main" not in pupil_at(tab).ids:
        said.append(pupil_at(tap(tab, wrong)).says)
    assert len(set(said)) == len(said) > 3
    play_until(tab, lambda _: "Try another like it" in tab.shown())
    again = pupil_at(tap(tab, "lesson-main")).ids["lesson-rows"]
    assert [one.attrib for one in again.iter()] != [one.attrib for one in turns.iter()]
    assert tab.model.dialog.at == tab.model.progress.get(f"lesson-{number}", 0) == at


def test_what_is_proved_becomes_notes():
    tab = in_lesson(4)
    proved = pupil_at(tab).presses()
    seen = pupil_at(tap(tab, proved[0]))
    assert [seen.ids[name].get("data-note") for name in proved] == ["in", "in"]


def test_a_wrong_guess_is_explained_then_helped_and_does_not_count():
    tab = play_until(to_exercise(in_lesson(1), 3), lambda seen: "lesson-guess" in seen.ids)
    for _ in range(4):
        tap(tab, "lesson-colour-1")
    assert "Not quite" in pupil_at(tap(tab, "lesson-guess")).says
    assert "goes in slot" in pupil_at(tap(tab, "lesson-guess")).says
    play_until(tab, lambda _: "Cracked!" in tab.shown())
    assert lessons_done(tab.model) == []
    assert lessons_done(to_the_end(tab).model) == [1]


def test_a_lesson_left_half_done_goes_on_from_there():
    tab = to_exercise(in_lesson(4), 2).reloaded().follow("#lesson=4")
    assert "2 of 3" in tab.shown()


def test_progress_from_a_longer_lesson_leaves_its_last_exercise():
    tab = Tab(saved())
    tab.session.change(lambda model: model.with_progress({"lesson-4": 4}), tab.moment())
    assert "3 of 3" in tab.follow("#lesson=4").shown()


def test_a_finished_lesson_leads_to_a_real_game_and_can_be_practised():
    tab = to_the_end(in_lesson(2))
    assert lessons_done(to_exercise(tap(tab, "lesson-again"), 2).model) == [2]
    tap(to_the_end(tab), "lesson-play")
    assert (tab.model.dialog, tab.model.bookmark) == (None, "easy")


def test_a_digit_answers_with_its_colour_and_leaves_the_draft_alone():
    tab = in_lesson(4)
    assert respond_in_dialog(tab.model, Key("9")) is None
    tab.send(respond_in_dialog(tab.model, Key(pupil_at(tab).presses()[0][-1])))
    assert "Yes!" in tab.shown()
    assert tab.draft == ".... 1"


def test_the_last_lesson_has_a_game_of_its_own_which_takes_only_rows_that_fit():
    assert "every row here must fit" in Tab(saved()).follow("#lesson=12").shown()
    tab = in_the_game(saved("medium", ["12367"], "12..."))
    opening = row_that_fits(tab)
    assert len(tab.play(opening, opening).model.game.turns) == 1
    assert tab.notice.startswith("In this lesson every row must fit. Your row")
    tab = tab.reloaded().follow("#level=medium")
    assert tab.draft == "12... 3"
    assert lessons_done(tab.follow("#lesson=12").win().model) == [12]
    assert "Lesson 12 is done" in tab.do("open lesson").shown()
    assert len(tab.follow("#level=medium").model.game.turns) == 1


def test_the_last_lesson_has_tallies_for_rows_2_and_3_alone():
    tab, shown = in_the_game(), []
    for _ in range(3):
        shown.append(tallies_show(tab.play(row_that_fits(tab)).wait().model))
        assert "data-exercise" in tab.shown()
    assert tab.model.table.playing
    assert shown == [True, True, False]


@pytest.mark.parametrize("link", ["#lesson", "#lesson=0", "#lesson=13", "#lesson=x"])
def test_a_link_to_no_lesson_says_so(link):
    assert Tab(saved()).follow(link).model.notice is UNKNOWN_LINK


def test_the_entrance_says_what_is_next_and_how_many_are_done():
    model = to_the_end(in_lesson(1)).model
    assert LEARN.detail(model, words_for("en")) == "Next: Nothing scored, all scored"
    assert LEARN.tally(model) == (1, 12)


def test_a_first_visit_offers_lesson_1_until_the_course_is_begun():
    tab = Tab()
    assert tab.model.dialog is None
    assert "Try lesson 1" in tab.shown()
    to_exercise(tab.do("open lesson"), 2).press("close")
    assert "Try lesson 1" not in tab.shown()


def test_a_hints_technique_opens_its_lesson_and_the_hint_is_still_there_afterwards():
    tab = Tab(saved("medium", ["12367"])).ask("hint, ask")
    before = tab.shown()
    tab.press("link", "lesson=4")
    assert "What a row leaves out" in view_of(tab.wait().model).markup
    assert tab.do("close").wait().shown() == before


def test_the_lessons_game_can_be_given_up_and_played_again_and_is_not_counted():
    tab = in_the_game().play("12345").do("new-game, give-up")
    assert lessons_done(tab.model) == []
    assert not tab.finished()[0].mode.counted
    assert "data-exercise" in tab.do("new-game").shown()


@pytest.mark.parametrize("aid", ["off", "on"])
def test_the_last_lesson_does_not_warn_that_help_counts(aid):
    tab = in_the_game(saved(count_aid=aid))
    assert "counts as" not in tab.shown()
    assert "counts as" not in tab.play("12345").wait().shown()
    assert "counts as" not in tab.ask("hint").shown()
