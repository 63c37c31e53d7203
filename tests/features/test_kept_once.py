"""Each game is kept once, and nothing but its player ends it or takes its notes."""

import re

import pytest

from codebreaker.app.address import fragment_of
from codebreaker.app.days import ReadDays, daily_streak
from codebreaker.features.challenge.sending import sign
from codebreaker.rules import format_row
from codebreaker.rules.daily import DAY_ZERO, day_id, game_of_day
from codebreaker.saves.challenge_links import Rival, write_challenge, write_contest
from codebreaker.work import finish
from tests.support import DATE, Tab, saved

HOUR, DAY = 3_600_000, 86_400_000
TODAY = DATE // 86_400 - DAY_ZERO
ANOTHER = "#challenge=1-46a1-5e1f3-eldb-2275d730"
NOTE_RED = "notes, note-colour 1, notes"


def link_on(number=TODAY, name="Ana", rows=2):
    game = game_of_day(number)
    for _ in range(rows - 1):
        game = game.play((8,) * 5)
    return "#challenge=" + write_contest(Rival(name, game.play(game.code), False, day_id(number)))


def streak(tab):
    days = finish(ReadDays().work(tab.session.store))
    return daily_streak(ReadDays().answered(tab.model, days)).current


def rows_of(tab):
    return [format_row(turn.row) for turn in tab.model.game.turns]


def text_of(tab):
    return re.sub("[\u2068\u2069]", "", tab.shown())


def sent(tab, name):
    tab.press("open", "challenge")
    tab.press("open", "pass-on")
    tab.send(sign(name))
    return "#" + tab.shared("pass-on").partition("#")[2]


def listed(tab):
    return re.findall(
        'data-action="resume" data-value="([^"]*)"', tab.ask("open more-ways").shown()
    )


def test_the_day_goes_on_after_another_challenge():
    tab = Tab(at=-DAY).do("daily").win()
    tab.at += DAY
    tab.follow(link_on()).play("11111").follow(ANOTHER).play("1111").follow(link_on())
    assert (tab.model.game.status, rows_of(tab), streak(tab)) == ("playing", ["11111"], 1)
    assert streak(tab.win()) == 2


def test_a_win_on_the_day_is_the_links_win_and_one_line_in_the_history():
    tab = Tab().follow(link_on()).play("11111").follow("#daily").win()
    tab.follow(ANOTHER).play("1111").follow(link_on())
    assert (tab.model.game.status, tab.model.dialog.name) == ("won", "boards")
    assert "It is a draw" in tab.shown()
    assert tab.ask("open statistics").shown().count('data-action="past-game"') == 1


@pytest.mark.parametrize(("first", "second"), [("#daily", link_on()), (link_on(), "#daily")])
def test_notes_are_the_same_by_either_address(first, second):
    tab = Tab().follow(first).do(NOTE_RED)
    notes = tab.model.table.notebook
    assert tab.follow(second).play("22222").follow(first).model.table.notebook == notes != ()


def test_the_link_counts_though_an_earlier_day_was_abandoned():
    tab = Tab(at=-4 * DAY).do("daily").play("11111")
    tab.at = 0
    assert streak(tab.follow(link_on()).play("22222").win()) == 1
    assert len(tab.follow("#daily").model.game.turns) == 2


def test_the_link_of_a_friend_whose_day_is_ahead_is_that_day():
    tab = Tab().do("daily").win().follow(link_on(TODAY + 1)).play("22222").win()
    assert streak(tab) == 2
    tab.at += DAY
    morning = tab.reloaded().follow("#daily")
    assert (morning.model.game.status, len(rows_of(morning)), streak(morning)) == ("won", 2, 2)


def test_a_link_with_no_rows_is_the_day_too_if_it_has_the_days_code():
    tab = Tab().follow(f"#challenge={write_challenge(game_of_day(TODAY), 5)}")
    assert streak(tab.win()) == 1


def test_a_shared_day_opens_that_code_next_morning_and_says_whose_it_is():
    link = Tab(at=14 * HOUR).do("daily").win().shared().splitlines()[-1]
    assert link == f"#daily={TODAY}"
    friend = Tab(at=23 * HOUR).follow(link)
    assert friend.model.game == game_of_day(TODAY)
    assert "Yesterday&#x27;s code · does not count" in friend.shown()
    assert fragment_of(friend.model) == link


@pytest.mark.parametrize(("ahead", "opens"), [(-400, True), (1, True), (2, False), (10**8, False)])
def test_a_day_later_than_tomorrow_gets_a_message(ahead, opens):
    tab = Tab().follow(f"#daily={TODAY + ahead}")
    assert (tab.model.record.id == day_id(TODAY + ahead)) == opens
    assert ("not out yet" in tab.notice) != opens


def test_a_day_that_was_only_looked_at_does_not_count_when_it_is_begun_late():
    tab = Tab().do("daily, table easy")
    tab.at += DAY
    assert streak(tab.follow(f"#daily={TODAY}").win()) == 0


def test_a_hinted_puzzle_waits_with_its_star_while_another_is_open():
    tab = Tab().follow("#puzzle=139").take_help().follow("#puzzle=41")
    assert tab.finished() == []
    assert "solved at the first try · with help" in tab.follow("#puzzle=139").win().shown()


def test_yesterday_can_still_count_after_another_past_day_is_opened():
    tab = Tab(at=-DAY).do("daily").play("11111")
    tab.at = 0
    tab.do(f"daily, past-day {TODAY - 9}").play("22222").do(f"past-day {TODAY - 1}")
    assert streak(tab.win()) == 1
    assert rows_of(tab.do(f"past-day {TODAY - 9}")) == ["22222"]


@pytest.mark.parametrize("back", ["#puzzle=41", "open statistics, past-game puzzle-41"])
def test_a_solution_once_seen_is_not_forgotten(back):
    tab = Tab().follow("#puzzle=41").play("1111").ask("review").follow("#puzzle=72")
    tab = tab.reloaded().ask(back)
    assert "with help" in tab.do("puzzle-again").win().shared()


@pytest.mark.parametrize("game", ["table easy", "daily", ANOTHER])
def test_ones_own_link_opens_ones_own_game_under_any_name(game):
    tab = Tab().do(game).play("11.1").win()
    link, record = sent(tab, "Ana"), tab.model.record
    sent(tab, "Annie")
    tab.do("table hard").follow(link)
    assert (tab.model.record, tab.model.dialog, tab.finished()) == (record, None, [record])


def test_a_friend_who_played_the_very_same_rows_is_still_a_rival():
    ana = Tab(seed=1).win()
    reply = sent(Tab(seed=2).follow(sent(ana, "Ana")).win(), "Bo")
    assert "It is a draw" in ana.follow(reply).shown()


def test_a_group_has_one_game_with_every_rival():
    tab = Tab().follow(link_on(name="Ana", rows=4)).play("11111").follow(link_on(name="Bo", rows=3))
    assert "Bo · 3 rows to beat" in text_of(tab)
    assert "Also played by Ana" in text_of(tab)
    assert "You win the challenge" in tab.win().shown()
    tab.follow(link_on(name="Cy", rows=1)).follow(link_on(name="Ana", rows=4))
    boards = text_of(tab.do("open boards")).partition('id="sheet"')[2]
    assert re.findall("<span>(\\w+)</span></h3>", boards) == ["You", "Cy", "Bo", "Ana"]
    assert "Cy wins the challenge" in boards
    assert len(tab.kept()) == 1


def test_an_answer_joins_the_players_own_game_and_leaves_its_level_alone():
    ana = Tab(saved()).play("1111", "1234")
    reply = sent(Tab(seed=2).follow(sent(ana, "Ana")).win(), "Bo")
    waiting = ana.do("new-game").play("2222").model.table
    assert "Bo wins the challenge" in text_of(ana.follow(reply))
    assert [one.id for one in ana.finished()] == ["test-easy"]
    assert ana.follow("#level=easy").model.table == waiting


def test_whoever_set_a_code_sees_its_answers_without_playing_it():
    ana = Tab(seed=1).do("compose easy").enter("4321")
    link = "#" + ana.shared("validate").partition("#")[2]
    ana.do("new-game")
    for name, rows in (("Bo", ["1111"]), ("Cy", [])):
        ana = ana.reloaded().follow(sent(Tab(seed=2).follow(link).play(*rows).win(), name))
    boards = text_of(ana).partition('id="sheet"')[2]
    assert re.findall("<span>(\\w+)</span></h3>", boards) == ["Cy", "Bo"]
    assert "2 answers to your code" in boards
    assert len(ana.kept()) == 1


def test_an_answer_to_a_shared_result_joins_the_game_that_was_shared():
    ana = Tab(seed=1).do("open custom, field pegs=3, custom").play("111").win()
    link = "#" + ana.shared().partition("#")[2]
    assert "Bo wins" in text_of(ana.follow(sent(Tab(seed=2).follow(link).win(), "Bo")))
    assert len(ana.kept()) == 1


def test_the_play_sheet_finds_every_begun_game_newest_first_and_none_that_was_looked_at():
    tab, begun = Tab(), []
    openings = [f"#daily={TODAY - 3}", "#puzzle=41", ANOTHER, "open custom, field pegs=3, custom"]
    more = [f"#daily={TODAY - 2}", "#puzzle=72", "open custom, field pegs=5, custom"]
    for opening in openings + more:
        begun.append(tab.ask(opening).do("place 1").model.table)
        tab.ask(f"#puzzle=94, #daily={TODAY - 7}")
    assert listed(tab.reloaded()) == [one.record.id for one in reversed(begun)]
    assert len(tab.kept()) == len(begun)
    for table in begun:
        assert tab.ask(f"open more-ways, resume {table.record.id}").model.table == table


def test_new_game_asks_before_notes_go_and_counts_no_loss():
    tab = Tab().do(NOTE_RED)
    before = tab.model.table
    assert "Your notes on this code will be deleted" in tab.do("new-game").shown()
    assert tab.do("close").model.table == before
    assert tab.do("new-game, discard").model.table.untouched
    assert tab.kept() == {}


def test_two_links_in_two_tabs_each_keep_their_game():
    first = Tab().follow(ANOTHER)
    second = first.reloaded().follow("#challenge=1-59c2-47207-agiob-0e17897a").play("11111")
    first.session.refresh(first.moment())
    second.session.refresh(first.play("2222").moment())
    assert (rows_of(first), rows_of(second)) == (["2222"], ["11111"])


def test_news_from_another_tab_is_never_answered_with_a_write():
    first = Tab().follow(ANOTHER).play("1111")
    second = first.reloaded().do("table hard, place 1")
    before = dict(first.storage.items)
    for tab in (first, second):
        tab.session.refresh(tab.moment())
    assert first.storage.items == before
