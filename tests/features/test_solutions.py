"""A puzzle's solution, stepped through on the board."""

import re

import pytest

from codebreaker.app.preview import preview
from codebreaker.board.overlays import overlay_of
from codebreaker.features.puzzles import PUZZLE, SOLUTION_STEP
from codebreaker.rules import Game, Rules, score
from codebreaker.saves.records import Record
from tests.support import DATE, MemoryStorage, Tab, all_codes, keep_all, saved, store_on


def opened(link="#master=1"):
    tab = Tab().ask(link)
    return tab.play("1" * tab.model.game.rules.pegs).ask("review")


def step_of(tab):
    found = re.search(r'id="solution-count">(\d+) of (\d+)', tab.shown())
    return found and (int(found[1]), int(found[2]))


def holds(sign, code):
    if sign.slot:
        return (code[sign.slot - 1] == sign.colour) == sign.present
    copies = code.count(sign.colour)
    if not sign.present:
        return not copies
    return copies == sign.copies if sign.no_more else copies >= sign.copies


@pytest.mark.parametrize(
    ("link", "suppositions"), [("#puzzle=41", 0), ("#puzzle=1050", 1), ("#master=30", 4)]
)
def test_nothing_is_guessed_and_each_supposition_is_seen_to_fail(link, suppositions):
    tab, headings = opened(link), []
    code = tab.model.game.code
    for _ in range(step_of(tab)[1]):
        signs, page = overlay_of(tab.model).signs, tab.shown()
        assert all(holds(sign, code) for sign in signs if not sign.tried)
        assert ("data-try" in page) == any(not holds(sign, code) for sign in signs)
        headings.append(re.search(r'id="hint-heading" class="caps">([^<]*)', page)[1])
        tab.type("Enter")
    of_suppositions = ["Suppose, and follow it through", "A dead end", "The supposition fails"]
    assert [one for one in headings if one in of_suppositions] == of_suppositions * suppositions
    placed = {sign.slot: sign.colour for sign in signs if sign.slot and sign.present}
    assert placed == dict(enumerate(code, 1))
    assert "That is the code." in page
    assert "data-try" not in page


def test_each_step_follows_from_its_lit_rows_and_the_signs_before_it():
    tab = opened("#puzzle=1641")
    game, before = tab.model.game, ()
    for _ in range(step_of(tab)[1]):
        lit = re.findall(r'data-row="(\d+)" data-state="played" data-lit', tab.shown())
        turns = [game.turns[int(number) - 1] for number in lit]
        left = [
            code
            for code in all_codes(game.rules)
            if all(holds(sign, code) for sign in before)
            and all(score(code, row) == clue for row, clue in turns)
        ]
        before = overlay_of(tab.model).signs
        assert all(holds(sign, code) for sign in before for code in left)
        tab.type("Enter")
    assert left == [game.code]


def test_it_goes_back_and_on_and_keeps_its_place_through_a_reload():
    tab = opened().do("solution-step -1")
    assert step_of(tab)[0] == 1
    tab = tab.do("solution-step 1, solution-step 1, solution-step -1").reloaded().wait()
    assert step_of(tab)[0] == 2
    assert not step_of(tab.type("Escape"))
    assert step_of(tab.ask("review"))[0] == 1


def test_a_solved_puzzle_has_a_solution_and_stays_an_unaided_first_try():
    tab = Tab().ask("#master=2").win()
    result = tab.finished()
    assert step_of(tab.ask("review"))
    assert "Try again" not in tab.shown()
    assert "Master 2, solved at the first try<" in tab.do("close-solution").shown()
    assert tab.finished() == result


def test_a_try_after_the_solution_is_helped_even_by_way_of_the_history():
    tab = opened().do("close-solution").ask("#level=easy, open statistics, past-game master-1")
    tab.ask("review, puzzle-again")
    assert not step_of(tab)
    assert "with help" in tab.win().shared()


def test_only_a_puzzle_has_the_button_and_the_loader_knows_its_label():
    assert ">Solution<" not in Tab(saved("easy", ["1234"])).shown()
    tab = Tab().ask("#master=1").win()
    assert re.findall(r'data-action="review"[^>]*>(\w+)', tab.shown()) == ["Solution"]
    assert preview(tab.model)["label-review"] == "Solution"


@pytest.mark.parametrize("memo", ["0", "999", "-1", "²", "x"])
def test_a_stored_step_that_the_proof_lacks_opens_the_first(memo):
    tab = opened()
    table = tab.model.table.with_memo(SOLUTION_STEP, memo)
    tab.session.change(lambda model: model.with_table(table), tab.moment())
    assert step_of(tab.reloaded().wait())[0] == 1


def test_stored_rows_that_leave_several_codes_show_only_the_code():
    storage, game = MemoryStorage(), Game(Rules(4, 6, 2, 1), (1, 2, 3, 4)).play((5, 5, 6, 6))
    keep_all(store_on(storage), [Record("puzzle-7", game, PUZZLE, DATE).after((1, 1, 1, 1), DATE)])
    tab = Tab(storage).ask("#puzzle=7, review")
    assert "data-secret" in tab.shown()
    assert 'id="hint"' not in tab.shown()
