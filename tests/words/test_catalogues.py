from string import Formatter

import pytest

from codebreaker.rules import LEVELS, Clue
from codebreaker.site.catalogues import TRANSLATED, read_catalogue, source_strings
from codebreaker.words import LANGUAGES, first_known, words_for
from codebreaker.words.game import board_title, clue_in_words, peg_marks
from tests.support import Tab, saved


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def blanks(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_sentence_is_translated_with_all_its_blanks(language):
    catalogue = read_catalogue(language)
    translated = {tuple(forms(message.id)): message for message in catalogue if message.id}
    assert translated.keys() == {tuple(forms(one.id)) for one in source_strings() if one.id}
    for english, message in translated.items():
        texts = forms(message.string)
        assert len(texts) == (catalogue.num_plurals if message.pluralizable else 1), english
        assert all(texts), english
        assert not message.fuzzy, english
        assert blanks(texts[-1]) == blanks(english[-1]), english
        assert blanks(texts[0]) <= blanks(english[-1]) | {"n"}, english


@pytest.mark.parametrize(
    ("language", "starts"),
    [
        ("en", ("1 peg is", "2 pegs are")),
        ("fr", ("1 pion est", "2 pions sont")),
        ("el", ("1 πιόνι έχει", "2 πιόνια έχουν")),
    ],
)
def test_plurals(language, starts):
    for n, start in enumerate(starts, 1):
        assert clue_in_words(words_for(language), Clue(n, 0)).startswith(start)


def test_greek_keeps_to_the_published_terms():
    say = words_for("el")
    names = [board_title(say, level) for level in LEVELS]
    assert names == ["Εύκολο", "Μεσαίο", "Δύσκολο", "Extrême"]
    assert "στη σωστή θέση" in clue_in_words(say, Clue(1, 0))
    assert "σε λάθος θέση" in clue_in_words(say, Clue(0, 1))


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_can_be_chosen_and_has_ten_distinct_marks(language):
    assert Tab().do(f"set language={language}").reloaded().model.language == language
    assert len(set(peg_marks(words_for(language), "letters"))) == 10


def test_the_first_known_language_wins():
    assert first_known(["xx-DE", "FR_ca", "el"]) == "fr"
    assert first_known(["xx", "elx", ""]) is None


def test_a_language_that_this_build_lacks_is_kept_and_falls_back_to_the_browsers():
    storage = saved(language="en")
    storage["codebreaker:settings"] = storage["codebreaker:settings"].replace('"en"', '"tlh"')
    model = Tab(storage).do("set theme=dark").reloaded().model
    assert model.language == "en"
    assert model.settings.language == "tlh"
    assert model.storage_news is None
