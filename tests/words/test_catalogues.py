import ast
import random
import re
from gettext import NullTranslations
from string import Formatter

import pytest

from codebreaker.rules import LEVELS, Clue
from codebreaker.site.catalogues import TRANSLATED, read_catalogue, source_strings
from codebreaker.site.sources import PACKAGE
from codebreaker.words import LANGUAGES, first_known, words_for
from codebreaker.words.game import board_title, clue_in_words, peg_marks
from tests.controls import press_any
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


def prose_in(source):
    """Every text that reads as a sentence or a label of two words, whatever is done with it."""
    nodes = list(ast.walk(ast.parse(source)))
    for_developers = [
        node
        for node in nodes
        if isinstance(node, ast.Raise)
        or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))
    ]
    unseen = {inner for node in for_developers for inner in ast.walk(node)}
    texts = [node.value for node in nodes if isinstance(node, ast.Constant) and node not in unseen]
    prose = r"[A-Z][a-z']*,? [a-z{]|[A-Z][a-z]+[.?!…]$|[a-z{][\w{} ,:]* [a-z{}]+[.?!]$"
    return {text for text in texts if isinstance(text, str) and re.match(prose, text)}


def test_prose_is_found_however_it_is_used():
    source = """
def share(model):
    "Not for players."
    tell = model.look.say
    return tell("Can you crack my code?"), h("p", {"class": "card list"}, f"Row {n}", "Shared.")
"""
    assert prose_in(source) == {"Can you crack my code?", "Shared."}


@pytest.mark.parametrize("package", ["app", "board", "browser", "features", "words"])
def test_all_the_prose_of_the_page_is_in_the_catalogues(package):
    """This does not ask the extractor, and so shares none of its blind spots."""
    known = {text for one in read_catalogue(TRANSLATED[0]) for text in forms(one.id)}
    sources = [path.read_text("utf-8") for path in (PACKAGE / package).rglob("*.py")]
    assert {text for source in sources for text in prose_in(source)} - known == set()


def test_random_play_asks_for_no_word_that_the_catalogue_lacks(monkeypatch):
    """This sees labels of one word too, which cannot be told from names in the source."""
    missing = set()

    class Lacking(NullTranslations):
        def gettext(self, english):
            missing.add(english)
            return english

        def ngettext(self, one, many, n):
            return self.gettext(one)

    say = words_for("fr")
    monkeypatch.setattr(say._catalogue, "_fallback", Lacking())
    say("Unheard of")
    tab, chance = Tab(saved("easy", ["1256"], language="fr")), random.Random(0)
    for _ in range(400):
        tab.send(press_any(tab, chance))
        tab.do("set language=fr") if tab.model.language != "fr" else tab.shown()
    assert missing == {"Unheard of"}


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_translator_is_told_where_a_sentence_is_and_what_fills_its_blanks(language):
    catalogue = read_catalogue(language)
    assert catalogue["Can you crack my code?"].locations == [
        ("features/challenge/sending.py", None)
    ]
    assert "{row} is a row's colours" in catalogue["Current row: {row}"].auto_comments[0]
    for message in filter(lambda one: one.id, catalogue):
        assert message.locations, message.id
        for blank in blanks(forms(message.id)[-1]) - {"n"}:
            assert f"{{{blank}}} is " in " ".join(message.auto_comments), message.id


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
