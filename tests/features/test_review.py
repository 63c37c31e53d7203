import re
from itertools import permutations
from statistics import median_low

from codebreaker.coach.choosing.review import reviewing
from codebreaker.features.review.reports import summary_of

from codebreaker.app.messages import resize
from codebreaker.coach.reasoning.proofs import prove
from codebreaker.coach.reasoning.steps import length
from codebreaker.coach.work import finish
from codebreaker.rules import format_row, score
from codebreaker.words import words_for
from codebreaker.words.review import row_detail
from tests.support import Tab, saved

# Row 4 could not be the code, which by then was the only one left.
WASTEFUL = ["1356", "2143", "1243", "1235", "1234"]


def reviewed(rows=WASTEFUL):
    return Tab(saved("easy", rows)).ask("review")


def text(tab):
    return re.sub("<[^>]*>", "", tab.shown())


def test_it_opens_on_the_turning_point_and_find_it_replays_from_there():
    tab = reviewed()
    assert "After row 3, only one code was left." in text(tab)
    assert "If row 4 were the code, row 1 would have scored" in text(tab)
    tab.do("find-it 4")
    assert [format_row(turn.row) for turn in tab.model.game.turns] == WASTEFUL[:3]
    assert tab.model.dialog is None
    assert "does not count" in tab.win().shown()


def test_the_turning_points_lesson_is_at_hand():
    assert summary_of(reviewed().model).turning_point.lesson
    assert summary_of(Tab(saved("easy", WASTEFUL)).do("review").model) is None


def test_each_row_has_a_line_with_its_verdict_and_the_codes_left():
    tab = reviewed(["1111", "5566", "5566", "1234"])
    lines = re.findall(r'>([^<]*)</small><b data-verdict="(\w+)"', tab.shown())
    assert [left for left, _ in lines] == ["240", "24", "24", ""]
    assert [verdict for _, verdict in lines[2:]] == ["wasted", "cracked"]
    assert "Rows that fitted the clues: 1 of 4." in text(tab)
    assert "Row 4 was lucky: it had one chance in 24." in text(tab)
    assert not tab.model.record.helped


def test_a_tap_opens_one_rows_detail_and_tests_it_against_the_rows_before():
    tab = reviewed()
    assert "Try again from here" not in text(tab)
    tab.do("review-row 2, review-row 4")
    assert text(tab).count("Try again from here") == 1
    assert "The coach would have played" in text(tab)
    assert re.findall(r'"scored" data-sign="(\w+)"', tab.shown()) == ["no", "no", "no"]
    assert re.findall(r'"scored" data-sign="(\w+)"', tab.do("review-row 5").shown()) == ["yes"] * 4
    assert "Try again from here" not in text(tab.do("review-row 5"))


def test_a_second_try_counts_for_nothing():
    tab = reviewed(["1111", "5566", "1234"]).do("review-row 1, try-again 1").reloaded().win()
    assert sorted(record.mode.name for record in tab.finished()) == ["level", "replay"]
    assert tab.reloaded().do("table easy").model.best == 3


def test_it_follows_the_window_with_its_open_row():
    tab = reviewed().do("review-row 4")
    tab.send(resize(True))
    assert tab.model.dialog is None
    assert "Try again from here" in text(tab)
    tab.send(resize(False))
    assert tab.model.dialog.name == "review"
    assert "Try again from here" in text(tab)
    tab.do("close").send(resize(True))
    assert "The turning point" not in text(tab)


def test_a_narrower_window_does_not_replace_another_dialog_with_it():
    tab = reviewed()
    tab.send(resize(True))
    tab.do("open settings").send(resize(False))
    assert tab.model.dialog.name == "settings"
    assert tab.do("close").model.dialog.name == "review"


def test_a_game_given_up_before_any_row_can_be_found_from_the_start():
    tab = Tab(saved())
    tab.session.change(
        lambda model: model.with_record(model.record.resigned(model.now.date)), tab.moment()
    )
    assert "At the start, 360 codes were possible." in text(tab.ask("review"))
    assert "ended before its first row" in text(tab)
    assert tab.do("find-it 1").model.table.untouched


def test_a_puzzles_review_steps_through_its_solution_to_the_code():
    tab = Tab().ask("#puzzle=4242").play("1111").ask("review")
    game = tab.model.game
    steps = length(finish(prove(game.rules, game.turns[:-1])))
    assert "at most" in text(tab)
    assert f"Step 1 of {steps}" in text(tab.do("review-step -1"))
    for _ in range(steps):
        tab.do("review-step 1")
    assert f"Step {steps} of {steps}" in text(tab)
    so_far = tab.shown().partition('id="review-so-far"')[2].partition("</li>")[0]
    assert tuple(map(int, re.findall(r'data-colour="(\d+)"', so_far))) == game.code
    assert f"Step {steps - 1} of {steps}" in text(tab.do("review-step -1"))


def test_a_repeated_row_is_called_that():
    assert "Row 2 repeated row 1." in text(reviewed(["1356", "1356", "1234"]))


def test_a_poor_row_that_removed_codes_is_compared_with_the_coachs():
    tab = reviewed(["1356", "1111", "1234"])
    turns, rules = tab.model.game.turns, tab.model.game.rules
    review = finish(reviewing(rules, turns, 1))
    codes = [
        code for code in permutations(range(1, 7), 4) if score(code, turns[0].row) == turns[0].clue
    ]
    clues = [score(code, review.coach_row) for code in codes]
    typical = median_low(map(clues.count, clues))
    assert typical < review.after < review.before
    assert f"typically leaves {typical}." in row_detail(words_for("en"), rules, turns, 1, review)


def test_find_it_goes_back_to_its_own_untouched_second_try_without_a_question():
    tab = reviewed().do("find-it 4, place 1, table easy").ask("review").do("find-it 4")
    assert tab.model.dialog is None
    assert tab.draft == "1... 2"
    assert len(tab.finished()) == 1
