import re

import pytest

from codebreaker.app.registry import ENTRANCES, FEATURES
from codebreaker.app.spec import Place
from codebreaker.features.learn.screen import play_the_game
from codebreaker.site.sources import PACKAGE
from tests.controls import view_of
from tests.features.test_daily import DAY, TODAY
from tests.support import Tab, saved


def words_of(tab):
    return " ".join(re.sub("<[^>]+>", " ", view_of(tab.wait().model).markup).split())


def test_a_level_shows_its_game_under_way_or_else_its_best():
    tab = Tab(saved("hard", ["11234"])).do("table easy").win().do("table medium, open levels")
    assert "Easy 6 colours, no repeats Best: 1 row" in words_of(tab)
    assert "Medium 8 colours, no repeats No best yet" in words_of(tab)
    assert "Hard 9 colours, up to 2 each Continue at row 2" in words_of(tab)
    assert "Extreme 10 colours, up to 3 each No best yet" in words_of(tab)
    assert "under way" not in words_of(tab)


def test_todays_game_is_continued_from_its_card_and_yesterdays_from_the_list():
    tab = Tab().do("daily").play("1....").do("table easy, open levels")
    assert f"Daily code {TODAY} Continue at row 2" in words_of(tab)
    assert "1 game under way" not in words_of(tab)
    tab.at += DAY
    assert "1 game under way" in words_of(tab.do("close, open levels"))
    assert tab.ask(f"open more-ways, resume daily-{TODAY}").model.record.number == TODAY


@pytest.mark.parametrize(
    "start",
    [
        "table classic",
        "#devious=easy",
        "#strict=hard",
        "#puzzle=7",
        f"past-day {TODAY - 3}",
        "open custom, field pegs=7, custom",
        "compose easy",
        "helper classic",
    ],
)
def test_a_game_under_way_in_any_mode_can_be_found(start):
    tab = Tab().ask(start).do("place 1")
    table = tab.model.table
    assert "1 game under way" in words_of(tab.do("table easy, open levels"))
    assert "Under way" in words_of(tab.do("open more-ways"))
    tab.send(view_of(tab.model).controls["resume", table.record.id])
    assert tab.model.table == table


def test_the_last_lessons_game_is_listed_too():
    tab = Tab()
    tab.send(play_the_game())
    identity = tab.play("12345").model.record.id
    tab.do("table easy, open more-ways")
    assert "Lesson 12 Continue at row 2" in words_of(tab)
    assert len(tab.do(f"resume {identity}").model.game.turns) == 1


def test_every_way_has_an_icon():
    places = (Place.PATHS, Place.WAYS, Place.MORE_WAYS)
    assert [one.value for one in ENTRANCES if one.place in places and not one.icon] == []


def test_it_imports_no_other_feature():
    source = "".join(path.read_text() for path in (PACKAGE / "features/play_sheet").glob("*.py"))
    assert [name for name in FEATURES if f"features.{name}" in source] == ["play_sheet"]
