import re
from functools import cache

import pytest

from codebreaker.coach.facts import Fact
from codebreaker.coach.hints import all_steps
from codebreaker.rules import LEVELS
from codebreaker.site.deductions import step_in_words
from codebreaker.words import LANGUAGES, words_for
from codebreaker.words.facts import statements, the_colour
from codebreaker.words.game import colour_names
from tests.coach.positions import BOARDS, random_turns, turns_of

ENGLISH = words_for("en")


@cache
def many_steps():
    positions = [(r, random_turns(r, seed)) for r in BOARDS.values() for seed in range(40)]
    return [(rules, turns, step) for rules, turns in positions for step in all_steps(rules, turns)]


def explained(level, text, technique):
    rules, turns = LEVELS[level], turns_of(text)
    step = next(step for step in all_steps(rules, turns) if step.technique == technique)
    return step_in_words(ENGLISH, rules, turns, step)


def test_every_step_is_whole_sentences_that_name_its_rows_and_colours():
    say = ENGLISH
    for rules, turns, step in many_steps():
        text = step_in_words(say, rules, turns, step)
        assert text.endswith(".")
        assert all(sentence[0].isupper() for sentence in text.split(". ")), text
        assert not re.search(r"[{}]|  | [.,]|\(\)|\b1 (pegs|times)", text), text
        assert {str(row + 1) for row in step.rows} <= set(re.findall(r"\d+", text)), text
        filled = {fact.number for fact in step.facts if fact.kind == "in-slot"}
        for kind, colour, number in step.facts:
            goes_without_saying = kind == "not-in-slot" and number in filled
            assert goes_without_saying or colour_names(say)[colour - 1] in text.lower(), text


def test_one_supposition_serves_every_colour_that_it_bounds():
    rules, turns = LEVELS["extreme"], turns_of("445566=0,1")
    step = next(step for step in all_steps(rules, turns) if step.technique == "suppose")
    assert step_in_words(ENGLISH, rules, turns, step).endswith(
        "The same goes for purple and green. So orange, purple and green each appear at most once."
    )


@pytest.mark.parametrize(
    ("level", "turns", "technique", "text"),
    [
        (
            "easy",
            "1122=0,0",
            "nothing-scored",
            "Row 1 scores nothing. So red and yellow are not in the code.",
        ),
        (
            "medium",
            "1111.=0,0 1123.=0,2",
            "count-colours",
            "Already known: red is not in the code. Row 2 scores 2 pegs, which can only be yellow "
            "and blue. So yellow and blue are in the code.",
        ),
        (
            "hard",
            "12345=1,2 12346=1,1",
            "compare-rows",
            "Row 2 has the colours of row 1, with green instead of purple, and scores 2 "
            "against 3. So purple is in the code; green is not in the code.",
        ),
        (
            "hard",
            "11234=1,0",
            "suppose",
            "Suppose red appears at least twice. But row 1 scores only 1 peg, and would then score "
            "more: 2 red pegs. So red appears at most once.",
        ),
    ],
)
def test_english(level, turns, technique, text):
    assert explained(level, turns, technique) == text


@pytest.mark.parametrize(
    ("language", "colours", "text"),
    [
        ("fr", [4], "l’orange n’est pas dans le code"),
        ("fr", [1, 4], "le rouge et l’orange ne sont pas dans le code"),
        ("el", [4], "το πορτοκαλί δεν υπάρχει στον κωδικό"),
        ("el", [1, 4], "το κόκκινο και το πορτοκαλί δεν υπάρχουν στον κωδικό"),
    ],
)
def test_articles_and_plurals(language, colours, text):
    assert statements(words_for(language), [Fact("at-most", n, 0) for n in colours]) == [text]


@pytest.mark.parametrize("language", LANGUAGES)
def test_colours_have_their_own_names(language):
    say = words_for(language)
    assert all(the_colour(say, n).endswith(name) for n, name in enumerate(colour_names(say), 1))


def test_bare_facts_leave_out_what_goes_without_saying():
    facts = [
        *(Fact("at-most", 1, 0), Fact("not-in-slot", 1, 2)),
        *(Fact("at-least", 2, 2), Fact("at-most", 2, 2)),
        *(Fact("in-slot", 3, 0), Fact("at-least", 3, 1), Fact("not-in-slot", 4, 0)),
        *(Fact("not-in-slot", 5, 1), Fact("not-in-slot", 5, 3)),
    ]
    assert statements(ENGLISH, facts) == [
        "yellow appears exactly twice",
        "red is not in the code",
        "blue is in slot 1",
        "purple is ruled out of slots 2 and 4",
    ]
