from codebreaker.app.registry import MODES
from codebreaker.features.statistics.summary import summarise
from tests.support import Tab, record, saved


def test_figures_leave_out_the_games_kept_apart():
    won = [record(rows=["1111"] * n + ["1234"]) for n in range(10)]
    lost = record(rows=["1111"] * 10)
    games = [won[3], won[9], won[3], lost, won[5], won[0]._replace(mode=MODES["replay"])]
    games += [won[0]._replace(mode=MODES[mode]) for mode in ("replay", "challenge")]
    summary = summarise([one._replace(ended=n) for n, one in reversed(list(enumerate(games)))])
    assert (len(summary.games), len(summary.counted), summary.won) == (8, 5, 4)
    assert (summary.streak, summary.average, summary.wins_by_rows) == (
        (1, 3),
        6,
        {4: 2, 6: 1, 10: 1},
    )


def test_the_history_opens_a_review_and_disturbs_no_game():
    tab = Tab(saved()).play("1111").win().do("new-game").win().do("new-game").play("2222")
    assert "Skill in the last 2 games" in tab.ask("open statistics").shown()
    assert tab.shown().count("<circle") == 2
    assert "360 → 240" in tab.ask("past-game test-easy").shown()
    assert (len(tab.do("close, new-game").model.game.turns), len(tab.finished())) == (1, 2)
    assert tab.win().ask("open statistics").shown().count("past-game") == 3


def test_shared_text_has_clues_and_no_pegs():
    tab = Tab(saved("easy", ["1356"] * 9)).ask("hint").win().reloaded()
    title, outcome, *clues, link = tab.shared().splitlines()
    assert (title, link) == ("Codebreaker Master · Easy", "#level=easy")
    assert outcome == "10/10 · Cracked in 10 rows · with help"
    assert clues == ["⚫⚪➖➖"] * 9 + ["⚫⚫⚫⚫"]


def test_a_past_game_shows_the_real_best_and_leads_on_to_its_level():
    tab = Tab(saved()).play("1111").win().do("new-game").win()
    assert tab.ask("open statistics, past-game test-easy").model.table.best == 1
    assert (tab.do("close, new-game").model.table_name, tab.model.table.untouched) == ("easy", True)


def test_a_past_days_result_links_to_its_code():
    tab = Tab().do("past-day 1100").win()
    link = tab.shared().splitlines()[-1]
    friend = Tab().follow(link)
    assert (friend.model.game.code, friend.model.table.playing) == (tab.model.game.code, True)


def test_only_a_beaten_best_is_called_a_record():
    tab = Tab(saved("easy", ["1111"]))
    assert "A new record" not in tab.win().shown()
    assert "A new record" not in tab.do("new-game").play("1...").win().shown()
    assert "A new record" in tab.do("new-game").win().shown()


def test_erased_games_are_gone_from_the_statistics():
    tab = Tab(saved()).win().ask("open statistics").do("erase").ask("open statistics")
    assert "No finished game here yet" in tab.shown()
