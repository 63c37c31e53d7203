import random

import pytest

from codebreaker.modes.challenges import (
    DamagedLinkError,
    NewerLinkError,
    _checksum,
    read_challenge,
    write_challenge,
)
from codebreaker.rules import Game, Rules, format_row
from codebreaker.rules.levels import BOARDS
from codebreaker.ui.address import message_in
from tests.support import Tab, record, saved

LINK = "1-46a1-5e1f3-eldb-2275d730"


@pytest.mark.parametrize("rules", [*BOARDS.values(), Rules(8, 10, 20, 8), Rules(3, 2, 4, 2)])
def test_a_link_carries_its_game(rules):
    chance = random.Random(1)
    for _ in range(50):
        game = Game(rules, rules.draw_code(chance))
        assert read_challenge(write_challenge(game, chance.getrandbits(20)))[1] == game


@pytest.mark.parametrize("text", [LINK, LINK.upper(), f"{LINK}).", f"{LINK}&fbclid=x"])
def test_a_released_link_opens_however_it_was_pasted(text):
    assert read_challenge(message_in(f"#challenge={text}").value)[1] == record().game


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
        read_challenge(f"2-x-{_checksum('2-x')}")


def link_from(effects):
    return message_in("#" + effects[0].value.partition("#")[2]).value


def test_a_code_is_set_checked_sent_and_played():
    setter = Tab().do("compose hard, place 1, place 1, place 1, place 2, validate")
    assert setter.model.note.kind == "code-incomplete"
    assert setter.do("place 3, validate").model.note.kind == "code-repeats"
    link = link_from(setter.do("place 9 1").reloaded().send("validate"))
    friend = Tab().do(f"challenge {link}")
    assert (format_row(friend.model.game.code), friend.model.table.record.board) == (
        "91123",
        "hard",
    )
    assert read_challenge(link_from(friend.win().send("pass-on")))[1].code == friend.model.game.code


def test_opening_a_link_destroys_no_game():
    tab = Tab(saved("easy", ["5555"])).do(f"challenge {LINK}").play("6666")
    other = write_challenge(record("hard").game, 7)
    assert tab.do(f"challenge {LINK[:-1]}").model.note.kind == "link-damaged"
    assert len(tab.do(f"challenge {LINK}, challenge {other}").model.game.turns) == 1
    assert "Start a different game?" in tab.shown()
    assert tab.do(f"challenge {other}").model.table.record.board == "hard"
    assert [one.game.resigned for one in tab.finished()] == [True]
    assert format_row(tab.do("table easy").model.game.turns[0].row) == "5555"
