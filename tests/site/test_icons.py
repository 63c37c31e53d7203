import pytest

from codebreaker.site.icons import compile_icons, icon_names
from codebreaker.site.sources import SiteError


@pytest.mark.parametrize(
    ("source", "names"),
    [
        ('icon("flame")', ["flame"]),
        ('icon("check" if good else "x")', ["check", "x"]),
        ('icon_button(sends("list"), "pencil", "table")', ["pencil"]),
        ('Entrance("menu", icon="puzzle")', ["puzzle"]),
        ('_ICONS = {"good": "check"}', ["check"]),
        ('say("star"), icon(name)', []),
    ],
)
def test_only_the_icons_that_are_named_are_taken(source, names):
    assert list(icon_names(source)) == names


def test_a_misspelt_icon_stops_the_build(tmp_path, node):
    module = tmp_path / "views.py"
    module.write_text('icon("pensil")')
    with pytest.raises(SiteError, match=r"views\.py names the icon 'pensil'"):
        compile_icons([module])


@pytest.mark.parametrize("credit", ["lucide-static", "manrope", "SIL OPEN FONT LICENSE"])
def test_the_icons_and_the_font_ship_with_their_licences(site, credit):
    assert credit in site["licences.txt"].decode()
