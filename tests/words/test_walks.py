"""Each English sentence of a walk is read back, and what it claims is checked on every code."""

import re
from collections import Counter

import pytest

from codebreaker.coach import walk
from codebreaker.rules import LEVELS, Rules
from codebreaker.words import LANGUAGES, words_for
from codebreaker.words.rich import plain
from codebreaker.words.walks import (
    dead_end_in_words,
    ending_in_words,
    open_try_in_words,
    step_title,
    walk_step_in_words,
)
from tests.coach.positions import fitting_codes, random_turns, turns_of
from tests.coach.walked import (
    EXAMPLE,
    citing,
    every_walk,
    narrowing,
    played_at_random,
    tapping_at_random,
)
from tests.words.walk_claims import CLAIMS, Reader, in_digits

ENGLISH = words_for("en")


def test_every_claim_is_true_and_every_kind_of_claim_is_made():
    made = Counter()
    stories = [(rules, turns, stages, None) for rules, turns, stages in every_walk()]
    stories += [
        (rules, turns, [*narrowing(rules, end.steps)], end.dead_end)
        for rules, turns, end in played_at_random()
        if end.dead_end
    ]
    for rules, turns, stages, dead_end in stories:
        marks = ()
        for step, before, after in stages:
            cited = citing(rules, turns, step, before)
            reader = Reader(rules, turns, marks, before, cited, after)
            made.update(reader.check(in_digits(walk_step_in_words(ENGLISH, step))))
            marks = step.marks
        if dead_end:
            reader = Reader(rules, turns, marks, after, after, after)
            text = dead_end_in_words(ENGLISH, turns[dead_end.row], dead_end)
            made.update(reader.check(in_digits(text)))
    assert [pattern for pattern in CLAIMS if pattern not in made] == []


@pytest.mark.parametrize(
    "false",
    [
        "Row 1 scores 3, but without <1> it could get only 1.",
        "Row 1 scores 3, which can only come from <123>.",
        "Only slot 2 is left for <1>.",
        "Row 2 has 1 in place: <1>, <3>, <6>, <7> or <8>.",
        "Row 1 scores 3: <1>, plus 2 of <2345>.",
        "Row 1 scores 0 more than row 2. Of the colours left, it adds only <2>.",
        "Slot 1 can take <1> or <2>.",
        "Anything at all.",
    ],
)
def test_the_reader_notices_a_false_claim(false):
    rules, turns = EXAMPLE
    legal, fitting = fitting_codes(rules, ()), fitting_codes(rules, turns)
    with pytest.raises(AssertionError):
        Reader(rules, turns, (), legal, fitting, fitting).check(false)


def test_steps_have_25_words_as_a_rule_and_40_at_most():
    steps = [step for _, _, stages in every_walk() for step, *_ in stages]
    for rules in (LEVELS["hard"], LEVELS["extreme"], Rules(8, 8, 14, 2)):
        steps += [step for seed in range(4) for step in walk(rules, random_turns(rules, seed))]
    lengths = [len(plain(ENGLISH, walk_step_in_words(ENGLISH, step)).split()) for step in steps]
    assert max(lengths) <= 40
    assert sum(length <= 25 for length in lengths) > 0.9 * len(lengths)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_step_makes_whole_sentences(language):
    say = words_for(language)
    texts = [walk_step_in_words(say, step) for *_, stages in every_walk() for step, *_ in stages]
    for _, turns, end in played_at_random():
        texts.append(ending_in_words(say, end.row))
        if end.dead_end:
            texts.append(dead_end_in_words(say, turns[end.dead_end.row], end.dead_end))
    for text in (plain(say, text) for text in texts):
        assert text.endswith(".")
        assert not re.search(r"[{}]|  | [.,]|\b(de|à) le\b|\bσε το\b", text), text


def test_an_open_try_asks_for_the_pegs_that_are_left():
    first, second, *_ = tapping_at_random(LEVELS["medium"], turns_of("12345=1,2"), seed=0)
    asked = plain(ENGLISH, open_try_in_words(ENGLISH, first.open_try))
    assert asked == "Row 1 scores 3, among red, yellow, blue, orange and purple. Pick 3 to try."
    assert "Pick 2 more." in open_try_in_words(ENGLISH, second.open_try)


def test_a_title_tells_a_must_from_a_try_and_from_what_rests_on_one():
    titles = [step_title(ENGLISH, step) for step in walk(*EXAMPLE)]
    assert titles[:2] == ["Colours · a must", "Colours · a try, not a fact"]
    assert "Places · a must, given the tries" in titles
