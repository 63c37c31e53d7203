"""The ladder's fourth grade."""

import hashlib
from dataclasses import replace

import pytest

from bench.ladder import suppositions_in
from codebreaker.coach.reasoning.proofs import prove
from codebreaker.coach.reasoning.steps import length
from codebreaker.features.puzzles.masters import master
from codebreaker.rules import LEVELS, format_row
from codebreaker.work import finish
from tests.support import Tab

PLACES = range(1, 31)


def codes_that_fit(rules, turns):
    """Yield them by brute force, passing over any start that a clue already rules out."""

    def from_start(start):
        for row, clue in turns:
            exact = sum(a == b for a, b in zip(start, row, strict=False))
            scored = sum(min(start.count(peg), row.count(peg)) for peg in set(start))
            left = rules.pegs - len(start)
            if not (0 <= clue.exact - exact <= left and 0 <= sum(clue) - scored <= left):
                return
        if len(start) == rules.pegs:
            yield start
            return
        for colour in range(1, rules.colours + 1):
            if start.count(colour) < rules.max_copies:
                yield from from_start((*start, colour))

    return from_start(())


def test_they_never_change():
    rows = [row for game in map(master, PLACES) for row in (game.code, *dict(game.turns))]
    text = " ".join(map(format_row, rows))
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "a04dfbc9fa11c069"


@pytest.mark.parametrize("place", PLACES)
def test_each_has_its_board_a_repeated_colour_one_answer_and_no_spare_row(place):
    game = master(place)
    rules, turns = game.rules, game.turns
    assert rules == replace(LEVELS["hard" if place <= 20 else "extreme"], rows=len(turns) + 1)
    assert len(set(game.code)) < rules.pegs
    assert list(codes_that_fit(rules, turns)) == [game.code]
    for index in range(len(turns)):
        others = turns[:index] + turns[index + 1 :]
        assert any(code != game.code for code in codes_that_fit(rules, others))


def test_they_rise_from_two_suppositions_to_four_and_then_by_length():
    proofs = [finish(prove(game.rules, game.turns)) for game in map(master, PLACES)]
    sizes = [(suppositions_in(proof), length(proof)) for proof in proofs]
    assert sizes == sorted(sizes)
    assert (sizes[0][0], sizes[-1][0]) == (2, 4)
    assert "two to four suppositions" in Tab().follow("#puzzles").shown()


@pytest.mark.parametrize(("place", "board"), [(1, "hard"), (20, "hard"), (21, "extreme")])
def test_its_address_opens_it_with_no_work_and_is_shared(place, board):
    tab = Tab().do(f"#master={place}")
    assert tab.model.game == master(place)
    assert f'data-level="{board}"' in tab.shown()
    lines = tab.win().reloaded().shared().splitlines()
    assert lines[0] == f"Codebreaker Master · Master {place}"
    assert lines[-1] == f"#master={place}"


@pytest.mark.parametrize("link", ["#master", "#master=0", "#master=31", "#master=-1", "#master=x"])
def test_any_other_address_gets_a_message(link):
    tab = Tab().ask(link)
    assert "damaged" in tab.notice
    assert not tab.model.record.given


def test_it_shares_nothing_with_the_puzzle_of_its_number():
    tab = Tab().ask("#master=14").play("11111").ask("puzzle-again").enter("12...")
    assert tab.ask("#puzzle=14").model.table.untouched
    assert "Level: Fiendish 5" in tab.shown()
    assert tab.reloaded().ask("#master=14").draft.startswith("12...")


def test_first_and_later_tries_travel_in_an_export():
    there = Tab().ask("#master=29").win().ask("new-game").play("111111").ask("puzzle-again").win()
    here = Tab(seed=1)
    here.import_file(there.export())
    assert [record.grade for record in here.finished()] == [4, 4]
    ladder = here.follow("#puzzles").shown()
    assert "Master 29, solved at the first try" in ladder
    assert "Master 30, solved at a later try" in ladder


def test_the_bulb_leads_to_the_answer_of_the_last():
    tab = Tab().ask("#master=30, hint")
    for _ in range(200):
        if 'data-action="suggest-row"' in tab.shown():
            break
        tab.ask("hint")
    assert "Puzzle solved" in tab.ask("suggest-row, use-row, validate").shown()
