import json

import pytest

from codebreaker import words
from codebreaker.site import catalogues
from codebreaker.words import LANGUAGES, Language, first_known, formats, words_for
from codebreaker.words.formats import (
    date_in_words,
    day_in_words,
    month_in_words,
    number_in_words,
    week_of,
    weekday_initial,
)
from tests.support import Tab

CHRISTMAS = 20812


@pytest.mark.parametrize(
    ("language", "count", "average", "date"),
    [
        ("en", "987,300", "5.7", "25 Dec 2026"),
        ("el", "987.300", "5,7", "25 Δεκ 2026"),
        ("fr", "987\u202f300", "5,7", "25 déc. 2026"),
    ],
)
def test_numbers_and_dates_follow_the_locale(language, count, average, date):
    say = words_for(language)
    assert number_in_words(say, 987_300) == count
    assert number_in_words(say, 5.734, places=1) == average
    assert date_in_words(say, CHRISTMAS) == date


@pytest.mark.parametrize(
    ("language", "day", "month", "initials"),
    [
        ("en", "Friday 25 December", "December 2026", "MTWTFSS"),
        ("el", "Παρασκευή 25 Δεκεμβρίου", "Δεκέμβριος 2026", "ΔΤΤΠΠΣΚ"),
        ("fr", "Vendredi 25 décembre", "Décembre 2026", "LMMJVSD"),
    ],
)
def test_days_weeks_and_months_follow_the_locale(language, day, month, initials):
    say = words_for(language)
    assert day_in_words(say, CHRISTMAS) == day
    assert month_in_words(say, CHRISTMAS) == month
    assert "".join(weekday_initial(say, one) for one in week_of(say, CHRISTMAS)) == initials


def test_a_regional_language_can_be_added(monkeypatch, tmp_path):
    for code in ("el", "fr"):
        (tmp_path / f"{code}.po").write_bytes((catalogues.LOCALES / f"{code}.po").read_bytes())
    monkeypatch.setattr(catalogues, "LOCALES", tmp_path)
    monkeypatch.setitem(LANGUAGES, "pt-BR", Language("Português", "letters", "pt-BR"))
    monkeypatch.setattr(words, "locale_file", lambda name: (tmp_path / name).read_bytes())
    catalogue = catalogues.updated_catalogue("pt-BR")
    catalogue["Menu"].string = "Cardápio"
    catalogues.write_catalogue("pt-BR", catalogue)
    catalogues.compile_catalogues()

    assert "Cardápio" in Tab().do("set language=pt-BR").reloaded().shown()
    assert (
        json.loads((tmp_path / "pt-BR.json").read_bytes())["date"] == "{day} de {month} de {year}"
    )
    monkeypatch.setattr(formats, "locale_file", words.locale_file)
    # Brazil's week begins on Sunday, 20 December.
    assert week_of(words_for("pt-BR"), CHRISTMAS)[0] == CHRISTMAS - 5
    assert [first_known([tag]) for tag in ("PT_br", "pt", "pt-PT")] == ["pt-BR"] * 3


@pytest.mark.parametrize(
    ("language", "rule"), [("en", "no number twice"), ("fr", "valeur"), ("el", "ψηφίο")]
)
def test_with_number_marks_sentences_speak_of_numbers(language, rule):
    assert rule in Tab().do(f"set language={language}, set marks=numbers, close").shown()
