from codebreaker.app.html import changes, h
from codebreaker.app.preview import preview
from codebreaker.app.registry import ENTRANCES, enter
from codebreaker.board.views.screen import screen
from codebreaker.board.views.sheet import sheet
from codebreaker.rules import LEVELS
from codebreaker.saves.records import Table
from tests.support import Tab, record, saved


def test_text_and_attributes_are_escaped():
    markup = h("p", {"title": '"><i>', "hidden": True, "id": None}, "<b>&", None).markup
    assert markup == '<p title="&quot;&gt;&lt;i&gt;" hidden>&lt;b&gt;&amp;</p>'


def test_a_tap_redraws_only_what_it_changed():
    tab = Tab(saved("extreme", ["123456"] * 12)).do("place 1")
    before = screen(tab.model)
    redrawn = [element.id for element in changes(before, screen(tab.do("place 2").model))]
    assert redrawn == ["cell-13-2", "cell-13-3", "announcer"]


def test_a_change_without_an_id_redraws_its_parent():
    old, new = (h("p", {"id": "a"}, h("b", {"id": "b"}, "x"), h("i", {}, text)) for text in "12")
    assert list(changes(old, new)) == [new]


def opening(entrance, model):
    tab = Tab(saved())
    tab.session.change(lambda _: enter(entrance).apply(model), tab.moment())
    return tab.model


def test_no_view_of_a_game_in_play_depends_on_its_code():
    """Two codes that give the same clue, from different pegs."""
    views = []
    for code in ("1234", "3456"):
        table = Table.lay(record("easy", ["1256"], code=code))
        model = Tab(saved("easy", ["1111"])).do("clue 1").model.with_table(table)
        opened = [opening(one, model) for one in ENTRANCES if one.action == "open"]
        dialogs = [sheet(one, one.dialog).markup for one in opened]
        views.append((screen(model).markup, dialogs, preview(model)))
    assert views[0] == views[1]


def test_the_board_names_its_level():
    for level in LEVELS:
        assert f'data-level="{level}"' in screen(Tab(bookmark=level).model).markup
