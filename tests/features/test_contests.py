import json
import random

import pytest

from codebreaker.app.address import fragment_of
from codebreaker.app.model import Device
from codebreaker.features.challenge.sending import sign
from codebreaker.rules import Game, Rules, Status
from codebreaker.rules.levels import BOARDS
from codebreaker.saves.challenge_links import (
    LONGEST_LINK,
    DamagedLinkError,
    Rival,
    _signed,
    read_challenge,
    rivals_of,
    write_challenge,
    write_contest,
)
from codebreaker.saves.names import tidy_name, within_limit
from tests.support import Tab, record, saved

ROWS = ["5566", "12.5", "1234"]
# Spelt out, since links that have been sent must open for good.
LINK = "2-46a1-zrnl-wuixmrplie-n416e61-test-easy-b4554534"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
LARGEST = Rules(8, 10, 20, 8)


def sent(tab, name=None):
    """The link of the game that has just ended."""
    tab.press("share")
    if name is not None:
        tab.send(sign(name))
    return "#" + tab.shared("pass-on").partition("#")[2]


def link(rows=ROWS, name="Ana", helped=False):
    game = record("easy", rows).game
    ended = game.resign() if game.status is Status.PLAYING else game
    return f"#challenge={write_contest(Rival(name, ended, helped, 'test-easy'))}"


def words(tab):
    return tab.shown().replace("\u2068", "").replace("\u2069", "")


@pytest.mark.parametrize("rules", [*BOARDS.values(), LARGEST, Rules(3, 2, 4, 2)])
def test_a_link_carries_its_rival_through_a_chat(rules):
    chance = random.Random(2)
    for name in ("", "Ana", "Σοφία", "李 雷", "علی\u200cرضا", "🙂" * 20):
        game = Game(rules, rules.draw_code(chance))
        for _ in range(chance.randrange(rules.rows + 1)):
            if game.status is Status.PLAYING:
                game = game.play(rules.draw_code(chance))
        if game.status is Status.PLAYING:
            game = game.play(game.code) if chance.random() < 0.5 else game.resign()
        rival = Rival(name, game, chance.random() < 0.5, "daily-1090")
        tab = Tab().follow(f"#challenge={write_contest(rival).upper()}).&fbclid=x")
        assert rivals_of(tab.model.record)[0] == rival


def test_a_sent_link_keeps_its_meaning_and_its_address():
    tab = Tab().follow(f"#challenge={LINK}")
    assert rivals_of(tab.model.record)[0] == Rival(
        "Ana", record("easy", ROWS).game, False, "test-easy"
    )
    assert fragment_of(tab.model, f"#challenge={LINK}") == f"#challenge={LINK}"


def test_the_longest_link_is_within_the_limit():
    game = Game(LARGEST, (1,) * 8)
    for _ in range(20):
        game = game.play((2,) * 8)
    assert (
        len(write_contest(Rival(within_limit("🙂" * 999, None), game, True, "x" * 40)))
        <= LONGEST_LINK
    )


def test_no_cut_changed_impossible_or_overlong_link_gives_a_game():
    cut = [LINK[:n] + LINK[n + 1 :] for n in range(len(LINK))]
    changed = [LINK[:n] + "z" + LINK[n + 1 :] for n in range(len(LINK)) if LINK[n] != "z"]
    version, rules, code, play, name, *origin, _ = LINK.split("-")
    forged = [
        _signed("-".join([version, rules, code, *parts, *origin]))
        for parts in (
            (play[:-1], name),
            (play + "zzzz", name),
            (play, name + "f"),
            (play, "nff"),
            (play, "n" + "61" * 900),
        )
    ]
    for text in cut + changed + forged:
        with pytest.raises(DamagedLinkError):
            read_challenge(text)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ana \n\t Li ", "Ana Li"),
        ("\u202eAna\u2066\x00\x7f\u200f\ud800", "Ana"),
        (SCOTLAND + "\U000e0061\U000e0062", SCOTLAND),
        ("\U0001faea", "\U0001faea"),
        ("👩\u200d🚀", "👩\u200d🚀"),
        ("\u200d \u200b", ""),
    ],
)
def test_a_name_is_tidied(typed, name):
    assert tidy_name(typed) == name


def test_a_forged_name_is_tidied_and_stays_text():
    name = ("\u202e<img src=x>{n}" + "y" * 30).encode().hex()
    tab = Tab()
    tab.session.model = tab.model._replace(device=Device(characters=list))
    tab.follow("#challenge=" + _signed(LINK[:-9].replace("n416e61", f"n{name}")))
    assert "&lt;img src=x&gt;{n}yyyyyy · 3 rows to beat" in words(tab)
    assert "<img" not in tab.win().shown()


def test_the_name_is_remembered_and_exported():
    tab = Tab().win()
    sent(tab, " Zoé ")
    tab = tab.reloaded()
    friend = Tab().follow(sent(tab.do("new-game").win()))
    assert rivals_of(friend.model.record)[0].name == "Zoé"
    elsewhere = Tab()
    elsewhere.import_file(tab.export())
    assert elsewhere.model.settings.name == "Zoé"


def test_only_the_score_is_shown_or_stored_plainly_before_the_end():
    tab = Tab().follow(link()).play("3333")
    assert "Ana · 3 rows to beat" in words(tab)
    assert "both-boards" not in tab.shown()
    stored = "".join(tab.storage.items.values())
    assert [row for row in ROWS if row in stored + link()] == []
    # Another rival with the same score, on another code, looks just the same.
    other = Rival("Ana", record("easy", ["1111", "2222", "6543"], code="6543").game, False, "x")
    assert Tab().follow(f"#challenge={write_contest(other)}").play("3333").shown() == tab.shown()


@pytest.mark.parametrize(
    ("theirs", "ours", "verdict"),
    [
        (ROWS, ["1234"], "You win the challenge"),
        (["1356", "1243", "1234"], ["1356", "1243", "1234"], "It is a draw"),
        (["1356", "1356", "1234"], ["1111", "1111", "1234"], "It is a draw"),
        (["1356", "1356", "1234"], ["1356", "1243", "1234"], "You win the challenge"),
        (["1356", "1243", "1234"], ["1356", "1356", "1234"], "Ana wins the challenge"),
        (ROWS, ["1111"] * 3 + ["1234"], "Ana wins the challenge"),
        (ROWS, ["1111"] * 10, "Ana wins the challenge"),
        (["1111"], ["1111"] * 9 + ["1234"], "You win the challenge"),
        (["1111"], ["1111"] * 10, "The code beat you both"),
    ],
)
def test_the_end_shows_both_boards_and_who_won(theirs, ours, verdict):
    tab = Tab().follow(link(theirs)).play(*ours).wait()
    boards = words(tab).partition('id="sheet"')[2]
    assert verdict in boards
    assert boards.count("<li>") == len(theirs) + len(ours)


def test_giving_up_leads_to_both_boards():
    tab = Tab().follow(link(name="")).play("1111").do("new-game, give-up, open boards")
    assert "Your friend wins the challenge" in tab.shown()


def test_a_helped_game_says_so():
    sender = Tab(saved()).play("1111").take_help().win()
    assert "2 rows · with help" in sender.do("share").shared("pass-on")
    friend = Tab().follow(sent(sender))
    assert "2 rows to beat · with help" in friend.shown()
    assert "<small>2 rows · with help</small>" in friend.win().shown()


def test_the_rival_survives_a_reload_an_export_and_the_history():
    tab = Tab().follow(link()).play("1111").reloaded()
    elsewhere = Tab()
    elsewhere.import_file(tab.export())
    assert "3 rows to beat" in elsewhere.do("#level=challenge").shown()
    identity = tab.win().model.record.id
    later = Tab()
    later.import_file(tab.do("rematch").export())
    later.ask(f"open statistics, past-game {identity}").do("open boards")
    assert "<span>Ana</span>" in words(later)


@pytest.mark.parametrize("rival", [7, "nonsense", "x" * 9999, link(["6543"])[11:-1]])
def test_a_stored_rival_that_cannot_be_read_costs_no_game(rival):
    items = Tab().follow(link()).play("1111").storage.items
    (key,) = [key for key in items if ":open:" in key]
    tab = Tab({**items, key: json.dumps(json.loads(items[key]) | {"rivals": [rival]})})
    assert len(tab.model.game.turns) == 1
    assert "to beat" not in tab.shown()


def test_rows_sent_back_are_compared_at_once_and_spoil_nothing_for_others():
    ana = Tab(saved()).play(*ROWS)
    reply = sent(Tab().follow(sent(ana, "Ana")).play("1111", "1234"), "Bo")
    assert "Bo wins the challenge" in words(ana.do("new-game").follow(reply))
    assert ana.model.game == record("easy", ROWS).game
    assert "Bo · 2 rows to beat" in words(Tab().follow(reply))


def test_a_second_rival_on_the_same_code_meets_the_rows_already_played():
    tab = Tab().follow(link()).play("1111").follow(link(["1234"], "Cy"))
    assert len(tab.model.game.turns) == 1
    assert "Cy wins the challenge" in words(tab.win())
    assert words(tab).count('class="one-board"') == 3


def test_an_answer_leaves_another_challenge_under_way():
    ana = Tab(saved()).play(*ROWS).follow("#challenge=1-46a1-5e1f3-eldb-2275d730").play("6666")
    assert "Bo wins" in words(ana.follow(link(["1234"], "Bo")))
    assert ana.at_bookmark("challenge").under_way


def test_a_new_code_can_be_played_and_sent_back():
    ana = Tab(saved(), seed=1).play(*ROWS)
    bo = Tab(seed=2).follow(sent(ana)).win().do("rematch").reloaded()
    assert "then send it to your friend" in bo.shown()
    answer = bo.win().do("open pass-on").shared("pass-on")
    assert "1 row to beat" in ana.follow("#" + answer.partition("#")[2]).shown()
    assert ana.model.game.code == bo.model.game.code


def test_a_reply_does_not_tell_the_challenger_that_it_is_their_turn():
    tab = Tab().follow(link()).win().do("open pass-on")
    assert tab.shared("pass-on").startswith("Here is how I did on this code.")


def test_a_challenger_who_opens_a_reply_is_not_asked_to_reply():
    ana = Tab().play("1111", "2222").win()
    bo = Tab(seed=2).follow(sent(ana, "Ana")).win().wait()
    assert "Send my rows back" in bo.shown()
    ana.do("new-game").follow(sent(bo, "Bo"))
    assert "Play a new code to send back" in ana.shown()
    assert "Send my rows back" not in ana.shown()
    assert "Send my rows back" not in ana.reloaded().ask("open boards").shown()
    assert ana.ask("share").shared("pass-on").startswith("I cracked this code in 3 rows")


def test_a_day_that_both_have_played_can_still_be_answered():
    ana, bo = Tab().do("daily").win(), Tab().do("daily").play("1....").win()
    challenge = ana.do("open challenge, open pass-on").shared("pass-on")
    assert "Send my rows back" in bo.follow("#" + challenge.partition("#")[2]).shown()


def test_the_challenger_of_a_day_is_led_to_a_new_code_by_its_reply():
    ana, bo = Tab().do("daily").win(), Tab().do("daily").play("1....").win()
    bo.follow(sent(ana, "Ana")).do("close")
    boards = ana.follow(sent(bo, "Bo")).shown()
    assert "Send my rows back" not in boards
    assert boards.index("Play a new code to send back") < boards.index("Send my rows again")


def test_a_code_that_a_friend_set_is_answered_with_the_players_rows():
    code = write_challenge(record("easy", []).game, 1)
    tab = Tab().follow(f"#challenge={code}").win()
    assert "Send my rows back" in tab.shown()
    assert tab.do("open pass-on").shared("pass-on").startswith("Here is how I did on this code.")


def test_beside_a_challenge_the_statistics_lead_with_what_the_player_last_played():
    tab = Tab().do("daily").win().follow(link()).ask("open statistics")
    standing = tab.shown().partition('id="standing"')[2].partition("</section>")[0]
    assert "Daily" in standing


def test_the_history_names_the_winner_and_keeps_a_score_against_each_name():
    tab = Tab()
    for origin, name, misses in [("a", "Ana", 0), ("b", "Ana", 5), ("c", "Ana", 0), ("d", "Bo", 5)]:
        rival = Rival(name, record("easy", ROWS).game, name == "Bo", origin)
        tab.follow(f"#challenge={write_contest(rival)}").play(*["1111"] * misses, "1234").wait()
    assert "You 0 – 1 Bo" in words(tab)
    told = words(tab.ask("open statistics"))
    for text in ("You 2 – 1 Ana", "You beat Ana", "Ana won", "Bo (with help) won"):
        assert text in told


def test_a_score_against_devious_says_so():
    tab = Tab().do("#devious=easy")
    while tab.model.table.playing:
        tab.win()
    invitation, address = tab.shared("pass-on").splitlines()
    assert "against Devious" in invitation
    assert "to beat · against Devious" in Tab().follow(address).shown()
