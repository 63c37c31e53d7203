import random

import pytest

from codebreaker.app.address import fragment_of
from codebreaker.rules import Game, Rules, format_row
from codebreaker.rules.levels import BOARDS
from codebreaker.saves.challenge_links import (
    DamagedLinkError,
    NewerLinkError,
    _checksum,
    read_challenge,
    write_challenge,
)
from tests.support import Tab, record, saved

LINK = "1-46a1-5e1f3-eldb-2275d730"
OTHER = f"#challenge={write_challenge(record('hard').game, 7)}"


@pytest.mark.parametrize("rules", [*BOARDS.values(), Rules(8, 10, 20, 8), Rules(3, 2, 4, 2)])
def test_a_link_carries_its_game(rules):
    chance = random.Random(1)
    for _ in range(50):
        game = Game(rules, rules.draw_code(chance))
        assert read_challenge(write_challenge(game, chance.getrandbits(20)))[1] == game


@pytest.mark.parametrize("text", [LINK, LINK.upper(), f"{LINK}).", f"{LINK}&fbclid=x"])
def test_a_released_link_opens_however_it_was_pasted(text):
    assert Tab().follow(f"#challenge={text}").model.game == record().game


def test_no_cut_or_changed_link_gives_a_game():
    cut = [LINK[:n] for n in range(len(LINK))] + [
        LINK[:n] + LINK[n + 1 :] for n in range(len(LINK))
    ]
    changed = [
        LINK[:n] + c + LINK[n + 1 :] for n in range(len(LINK)) for c in "019az-é" if c != LINK[n]
    ]
    forged = [
        f"{body}-{_checksum(body)}" for body in ("1-46a1-00000-aaaa", "1-46z1-00000-abcd", "1")
    ]
    for text in cut + changed + forged:
        with pytest.raises(DamagedLinkError):
            read_challenge(text)
    with pytest.raises(NewerLinkError):
        read_challenge(f"3-x-{_checksum('3-x')}")


def link_in(text):
    return "#" + text.partition("#")[2]


def test_a_code_is_set_checked_sent_and_played():
    setter = Tab().do("compose hard, place 1, place 1, place 1, place 2, validate")
    assert "Fill every slot" in setter.notice
    assert "more pegs of one colour" in setter.do("place 3, validate").notice
    friend = Tab().follow(link_in(setter.drag(9, None, 1).reloaded().shared("validate")))
    assert format_row(friend.model.game.code) == "91123"
    assert friend.model.record.board == "hard"
    third = Tab().follow(link_in(friend.win().shared("pass-on")))
    assert third.model.game.code == friend.model.game.code


def test_a_code_can_be_set_on_any_size():
    setter = Tab().do("open challenge, open size, field pegs=3, field colours=10, compose custom")
    friend = Tab().follow(link_in(setter.enter("042").shared("validate")))
    assert friend.model.game == Game(Rules(3, 10, 10, 3), (10, 4, 2))


def test_opening_a_link_destroys_no_game():
    tab = Tab(saved("easy", ["5555"])).follow(f"#challenge={LINK}").play("6666")
    assert "link is damaged" in tab.follow(f"#challenge={LINK[:-1]}").notice
    assert tab.follow(OTHER).model.record.board == "hard"
    assert len(tab.follow(f"#challenge={LINK}").model.game.turns) == 1
    assert tab.finished() == []
    assert format_row(tab.do("table easy").model.game.turns[0].row) == "5555"


def test_a_finished_challenges_link_shows_its_result_and_keeps_the_one_under_way():
    tab = Tab().follow(f"#challenge={LINK}").win().follow(OTHER).play("11111")
    assert "Cracked in 1 row" in tab.follow(f"#challenge={LINK}").shown()
    assert tab.model.dialog is None
    assert len(tab.follow(OTHER).model.game.turns) == 1


def test_back_to_my_game_is_the_game_that_was_left():
    tab = Tab(saved("hard", ["11111"])).do("compose easy").enter("1234")
    tab.shared("validate")
    assert "Back to my game" in tab.reloaded().shown()
    assert tab.reloaded().do("new-game").model.record == record("hard", ["11111"])


def test_a_challenges_address_keeps_its_link_only_while_that_is_on_the_board():
    tab = Tab().follow(OTHER).play("11111")
    assert fragment_of(tab.model, OTHER) == OTHER
    assert fragment_of(tab.model, f"#challenge={LINK}") == "#level=challenge"
