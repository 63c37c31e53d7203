import pytest

from codebreaker.saves.format import read_settings, write_settings
from codebreaker.saves.settings import Settings

# Spelt out, since players' saves hold these words: a renamed one would lose their choice.
STORED = {
    "language": "auto el fil pt-BR",
    "theme": "system light dark",
    "clues": "black red shapes numbers",
    "marks": "auto classic letters numbers shapes none",
    "advance": "on off",
    "vibration": "on off",
    "shortcuts": "on off",
    "count_aid": "off on",
    "draft_aid": "off on",
    "table": "easy medium hard extreme classic custom daily past-daily puzzle challenge replay "
    "compose helper history",
}


@pytest.mark.parametrize("name", STORED)
def test_every_choice_can_be_made_and_is_kept(name):
    for choice in STORED[name].split():
        chosen = Settings(seen=("first-clue",)).choose(name, choice)
        assert getattr(chosen, name) == choice
        assert read_settings(write_settings(chosen)) == chosen


def test_an_absent_setting_has_its_default():
    defaults = {name: choices.split()[0] for name, choices in STORED.items()}
    assert read_settings({"v": 1, "seen": []}) == Settings(**defaults)


@pytest.mark.parametrize(
    ("name", "choice"), [("theme", "el"), ("language", "<b>"), ("table", "<b>"), ("sound", "on")]
)
def test_a_choice_that_is_not_offered_is_refused(name, choice):
    with pytest.raises(ValueError, match=name):
        Settings().choose(name, choice)
