import re
import subprocess
import sys

import pytest

from codebreaker.app.registry import MODES
from codebreaker.features.statistics import trend
from codebreaker.features.statistics.jobs import SumUp
from codebreaker.features.statistics.trend import Point
from codebreaker.rules import Game, Rules
from codebreaker.work import finish
from tests.support import DATE, MemoryStorage, Tab, keep_all, record, saved, store_on


def won_in(rows):
    return record(rows=["1111"] * (rows - 1) + ["1234"])


def in_order(games):
    return [one._replace(id=f"g{n}", ended=DATE + n) for n, one in enumerate(games)]


def after_playing(games):
    tab = Tab(saved())
    keep_all(store_on(tab.storage), in_order(games))
    return tab.ask("open statistics")


def figures(tab):
    """The figures that are lowest on the screen, by name."""
    return dict(re.findall("<dt>([^<]*)</dt><dd>([^<]*)", tab.shown()))


def test_helped_games_count_except_towards_bests_and_averages():
    lost, coached = record(rows=["1111"] * 10), won_in(1)._replace(helped=True)
    apart = [won_in(1)._replace(mode=MODES[mode]) for mode in ("replay", "challenge")]
    tab = after_playing([won_in(4), coached, won_in(10), lost, won_in(4), *apart, coached])
    assert figures(tab) == {
        "Played": "6",
        "Won": "5",
        "Streak": "2",
        "Best streak": "3",
        "Fewest rows": "4",
        "Average rows": "6.0",
    }
    assert tab.shown().count("past-game") == 8


def test_the_note_on_uncounted_games_names_the_game_of_a_lesson():
    tab = after_playing([won_in(4), won_in(1)._replace(mode=MODES["lesson"])])
    assert figures(tab)["Played"] == "1"
    assert "lesson games are listed, but not counted" in tab.shown()


def test_the_order_in_which_games_are_stored_does_not_matter():
    games = in_order([won_in(2), record(rows=["1111"] * 10), won_in(3)])
    forwards, backwards = store_on(MemoryStorage()), store_on(MemoryStorage())
    keep_all(forwards, games)
    keep_all(backwards, games[::-1])
    assert finish(SumUp().work(backwards)) == finish(SumUp().work(forwards))


def test_a_coached_game_is_played_and_giving_it_up_is_a_loss():
    tab = Tab(saved("easy", ["5566"])).take_help().win().do("new-game").play("1111").take_help()
    assert "will count as a loss" in tab.do("new-game").shown()
    shown = figures(tab.do("give-up").ask("open statistics"))
    assert shown == {"Played": "2", "Won": "1", "Streak": "0", "Best streak": "1"}


def test_everything_played_is_listed_and_unfolds():
    hard = record("hard", ["22134"])
    tab = after_playing([won_in(2), hard, hard, hard._replace(mode=MODES["strict"])])
    assert re.findall(r"\d+ of \d+ won", tab.shown()) == ["1 of 1 won", "2 of 2 won", "1 of 1 won"]
    assert figures(tab)["Played"] == "1"
    assert figures(tab.ask("field group=hard"))["Played"] == "2"
    assert "Coach: 5.7" in tab.shown()
    assert figures(tab.ask("field group=hard"))["Played"] == "1"


def test_each_custom_size_has_its_own_name_and_figures_and_is_shared_as_itself():
    games = [Game(Rules(3, colours, 20, 1), (1, 2, 3)).play((1, 2, 3)) for colours in (4, 5, 5)]
    tab = after_playing([won_in(1)._replace(game=game) for game in games])
    assert "3 pegs · 4 colours" in tab.shown()
    assert figures(tab.ask("field group=custom-3-5-20-1"))["Played"] == "2"
    title, *_, link = tab.ask("past-game g0").do("close").shared().splitlines()
    assert title == "Codebreaker Master · 3 pegs · 4 colours"
    assert Tab().follow(link).model.game.rules == Rules(3, 4, 20, 1)


def test_the_daily_has_the_streak_of_days_and_puzzles_have_no_charts():
    tab = Tab().ask("#daily").win().ask("open statistics")
    assert figures(tab)["Streak"] == "1"
    tab.at += 3 * 86_400_000
    assert figures(tab.ask("close, open statistics"))["Streak"] == "0"
    tab.ask("#puzzle=4242").win().ask("open statistics")
    assert figures(tab)["Played"] == "1"
    assert "<figure" not in tab.shown()


def captions(tab):
    return re.findall(r"<figcaption>(.*?)</figcaption>", tab.shown())[:2]


@pytest.mark.parametrize(
    ("lengths", "rows", "sound", "better"),
    [
        ((8, 4, 2, 2), "2.0 down from 6.0", "100% up from 24%", True),
        ((2, 2, 8, 4), "6.0 up from 2.0", "24% down from 100%", False),
        ((2, 2), "2.0 steady", "100% steady", False),
    ],
)
def test_the_charts_compare_earlier_games_with_later_ones(lengths, rows, sound, better):
    drawn = captions(after_playing(map(won_in, lengths)))
    for caption, words in zip(drawn, (sound, rows), strict=True):
        assert re.sub("<.*?>", "", caption).endswith(words)
        assert ("data-better" in caption) == better


def test_the_running_average_leaves_out_losses_and_helped_games():
    points = [Point(4, False), Point(None, False), Point(1, True), *[Point(6, False)] * 5]
    assert trend.running_average(points) == pytest.approx(
        {0: 4, 3: 5, 4: 16 / 3, 5: 5.5, 6: 5.6, 7: 6}
    )


def test_the_history_grows_a_page_at_a_time_from_the_newest():
    tab = after_playing([won_in(1)] * 25)
    assert tab.shown().count("past-game") == 10
    listed = re.findall(r'"g(\d+)"', tab.ask("field shown=more, field shown=more").shown())
    assert listed == [str(number) for number in reversed(range(25))]
    assert "Show more" not in tab.shown()


def test_the_history_opens_a_review_and_disturbs_no_game():
    tab = Tab(saved()).play("1111").win().do("new-game").win().do("new-game").play("2222")
    assert "Row 2 cracked it" in tab.ask("open statistics, past-game test-easy").shown()
    assert len(tab.do("close, new-game").model.game.turns) == 1
    assert len(tab.finished()) == 2


def test_shared_text_has_clues_and_no_pegs():
    tab = Tab(saved("easy", ["1356"] * 9)).take_help().win().reloaded()
    title, outcome, *clues, link = tab.shared().splitlines()
    assert title == "Codebreaker Master · Easy"
    assert link == "#level=easy"
    assert outcome == "10/10 · Cracked in 10 rows · with help"
    assert clues == ["⚫⚪➖➖", *["⚫⚪➖➖ ❗"] * 8, "⚫⚫⚫⚫ ✅"]


def test_a_past_game_shows_the_real_best_and_leads_on_to_its_level():
    tab = Tab(saved()).play("1111").win().do("new-game").win()
    assert tab.ask("open statistics, past-game test-easy").model.best == 1
    assert tab.do("close, new-game").model.bookmark == "easy"
    assert tab.model.table.untouched is True


def test_a_past_days_result_links_to_its_code():
    tab = Tab().do("past-day 1100").win()
    link = tab.shared().splitlines()[-1]
    friend = Tab().follow(link)
    assert friend.model.game.code == tab.model.game.code
    assert friend.model.table.playing is True


def test_only_a_beaten_best_is_called_a_record():
    tab = Tab(saved("easy", ["1111"]))
    assert "A new record" not in tab.win().shown()
    assert "A new record" not in tab.do("new-game").play("1...").win().shown()
    assert "A new record" in tab.do("new-game").win().shown()


def test_erased_games_are_gone_from_the_statistics():
    tab = Tab(saved()).win().ask("open statistics").do("erase").ask("open statistics")
    assert "No finished game here yet" in tab.shown()


def test_opening_them_does_not_import_the_coach():
    script = (
        "import sys, codebreaker.features.statistics.feature;"
        "sys.exit('codebreaker.coach' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
