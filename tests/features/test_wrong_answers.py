"""After a wrong answer to a puzzle, the code is nowhere until the solution is asked for."""

import json

import pytest

from codebreaker.app.messages import resize
from codebreaker.features.challenge.setting import pass_on
from codebreaker.rules import format_row
from codebreaker.words import words_for
from codebreaker.words.game import row_in_words
from tests.support import Tab

WRONG = "1111"
GENTLE_1 = "#puzzle=41"


def missed():
    return Tab().ask(GENTLE_1).play(WRONG)


def shows_code(tab):
    page, code = tab.shown(), tab.model.game.code
    gives_it_away = ("data-secret", row_in_words(words_for("en"), code), 'id="solution"')
    return any(text in page for text in gives_it_away)


def picture(tab):
    return json.loads(tab.storage.items["codebreaker:bookmark:puzzle"])["picture"]


@pytest.mark.parametrize(
    "way",
    [
        lambda tab: tab,
        lambda tab: tab.reloaded(),
        lambda tab: tab.ask("clue 1"),
        lambda tab: tab.ask("#puzzle=4242, " + GENTLE_1),
        lambda tab: tab.ask("open statistics, past-game puzzle-41"),
        lambda tab: tab.ask("puzzle-again").play(WRONG),
        lambda tab: tab.ask("puzzle-again").play(WRONG).reloaded(),
        lambda tab: tab.ask("puzzle-again").play(WRONG).ask("open statistics, past-game puzzle-41"),
    ],
)
def test_the_code_is_hidden_until_the_solution_is_asked_for(way):
    tab = way(missed())
    assert tab.model.game.status == "lost"
    assert not shows_code(tab)
    assert format_row(tab.model.game.code) not in json.dumps(picture(tab))
    assert "data-secret" in tab.ask("review").shown()
    assert 'id="solution"' in tab.shown()


def test_a_tapped_clue_does_not_say_which_pegs_earned_it():
    board = missed().ask("clue 1").shown().partition('id="dock"')[0]
    assert "data-earned" not in board


def test_a_hidden_code_cannot_be_passed_on_or_played_again_as_a_game():
    tab = missed()
    assert "Send the code just played" not in tab.ask("open challenge").shown()
    assert pass_on().apply(tab.model) is None
    assert "Send the code just played" in tab.ask("review, open challenge").shown()


def test_a_code_that_has_been_shown_is_still_there_after_a_reload():
    tab = missed().ask("review").reloaded()
    assert shows_code(tab)
    assert picture(tab)["code"] == format_row(tab.model.game.code)


def test_the_first_answer_stays_the_result():
    tab = missed()
    first = tab.finished()
    tab.ask("puzzle-again").play("2222").ask("review, puzzle-again").win()
    assert "Solved at a later try" in tab.reloaded().shown()
    assert tab.reloaded().finished() == first
    elsewhere = Tab(seed=1)
    elsewhere.import_file(tab.export())
    assert elsewhere.finished() == first


def test_another_try_survives_a_reload_its_link_and_an_import():
    tab = missed().ask("puzzle-again").enter("12..").reloaded().ask(GENTLE_1)
    tab.import_file(tab.export())
    assert tab.model.table.playing
    assert tab.draft.startswith("12..")


def test_another_try_keeps_the_notes_and_undo_brings_the_answer_back():
    tab = Tab().ask(GENTLE_1 + ", notes, note-colour 2, notes")
    notes = tab.model.table.notebook
    tab.play(WRONG).ask("puzzle-again")
    assert notes
    assert tab.model.table.notebook == notes
    assert tab.draft == ".... 1"
    assert tab.ask("undo").draft == f"{WRONG} 1"


def test_another_try_closes_the_solution_beside_the_board_and_is_helped():
    tab = missed()
    tab.send(resize(True))
    assert not shows_code(tab.ask("review, puzzle-again"))
    assert "with help" in tab.win().shared()


def test_another_try_from_the_history_leaves_the_puzzle_in_play_waiting():
    tab = missed().ask("new-game").enter("12..")
    tab.ask("open statistics, past-game puzzle-41, puzzle-again")
    assert tab.model.record.number == 41
    assert tab.model.table.playing
    assert tab.follow("#puzzle=72").draft.startswith("12..")
