import re
from functools import cache
from typing import get_args

import pytest

from codebreaker.coach.factbits import bits_of, with_bookkeeping
from codebreaker.coach.facts import Fact
from codebreaker.coach.insights import all_insights, next_insight
from codebreaker.coach.insights.insight import Argument, Technique, read_keys
from codebreaker.coach.work import finish
from codebreaker.rules import LEVELS, Rules
from codebreaker.words import LANGUAGES, rich, words_for
from codebreaker.words.insights import insight_heading, insight_in_words
from tests.coach.positions import BOARDS, fitting_codes, random_turns, satisfying, turns_of

EASY, MEDIUM, HARD = LEVELS["easy"], LEVELS["medium"], LEVELS["hard"]
ENGLISH = words_for("en")
SMALL = [BOARDS["easy"], BOARDS["any-repeats"], BOARDS["crowded"], Rules(4, 7, 10, 2)]


@cache
def positions():
    seeded = [(rules, random_turns(rules, seed)) for rules in SMALL for seed in range(50)]
    seeded.append((MEDIUM, turns_of("12345=1,2 13678=0,3 62381=2,1")))
    return [(rules, turns, finish(all_insights(rules, turns))) for rules, turns in seeded]


def each_insight():
    return [(rules, turns, one) for rules, turns, said in positions() for one in said]


def first_said(rules, text, notes=()):
    turns = turns_of(text)
    insight = finish(next_insight(rules, turns, notes))
    words = insight and insight_in_words(ENGLISH, rules, turns, insight)
    return insight and rich.plain(words_for("en", numbers=True), words)


def test_the_sample_has_every_argument_and_technique():
    assert {one.argument for _, _, one in each_insight()} == set(get_args(Argument))
    assert {one.technique for _, _, one in each_insight()} == set(get_args(Technique))


def test_each_fact_follows_from_the_rows_and_facts_that_it_cites():
    for rules, turns, one in each_insight():
        assert len(one.rows) <= 2
        cited = satisfying(fitting_codes(rules, [turns[row] for row in one.rows]), one.given)
        assert cited
        assert all(map(one.holds, cited)), (rules, turns, one)


def test_a_fact_rests_only_on_what_was_told_and_is_new():
    for rules, _, said in positions():
        known = with_bookkeeping(rules, 0)
        for one in said:
            assert not bits_of(rules, one.given) & ~known
            assert bits_of(rules, one.concluded) & ~known
            known = with_bookkeeping(rules, known | bits_of(rules, one.notes))


def test_the_pegs_that_a_reason_lists_are_what_it_says():
    for rules, turns, one in each_insight():
        if not one.named:
            continue
        first, second = (turns[row] for row in one.rows)
        for code in satisfying(fitting_codes(rules, [first]), one.given):
            listed = sum(min(code.count(c), one.named.count(c)) for c in set(code))
            if one.argument == "leftovers-in-row":
                assert listed == rules.pegs - sum(first.clue)
            else:
                rows = (code, first.row, second.row)
                assert listed == sum(min(row.count(c) for row in rows) for c in set(code))


def test_an_upper_bound_is_given_only_with_the_count_that_it_makes_exact():
    for _, _, one in each_insight():
        for kind, colour, copies in one.notes:
            if kind == "at-most" and copies:
                assert Fact("at-least", colour, copies) in one.notes


def test_the_pegs_to_light_are_in_the_cited_rows():
    for _, turns, one in each_insight():
        assert bool(one.pegs) == bool(one.rows)
        for row, slot in one.pegs:
            assert row in one.rows
            assert turns[row].row[slot]


def test_a_key_gives_back_the_conclusion():
    for _, _, one in each_insight():
        facts, groups = read_keys([one.key])
        assert tuple(facts) == one.notes
        assert groups == ([one.group] if one.group else [])


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_fact_is_short_whole_sentences_that_end_in_bold(language):
    say = words_for(language)
    for rules, turns, one in each_insight():
        text = insight_in_words(say, rules, turns, one)
        words = rich.plain(say, text)
        assert rich.pieces(text)[-1].strong
        assert all(sentence[0].isupper() for sentence in words.split(". ")), words
        assert not re.search(r"[{}]|  | [.,]|\b(de|à) le\b", words), words
        assert {str(row + 1) for row in one.rows} <= set(re.findall(r"\d+", words)), words
        assert " · " in insight_heading(say, one)


@pytest.mark.parametrize(
    ("rules", "turns", "text"),
    [
        (
            MEDIUM,
            "12345=1,2 13678=0,3",
            "Row 1 scores 3, so it leaves out 2 pegs of the code. "
            "So just 2 of 6, 7 and 8 are in the code.",
        ),
        (EASY, "1122=0,0", "Row 1 scores nothing. So 1 and 2 are not in the code."),
        (HARD, "11234=1,0", None),
    ],
)
def test_the_first_fact(rules, turns, text):
    assert first_said(rules, turns) == text


def test_two_rows_give_a_fact_about_a_pair_of_colours():
    turns = turns_of("12345=1,2 13678=0,3")
    text = insight_in_words(ENGLISH, MEDIUM, turns, finish(all_insights(MEDIUM, turns))[1])
    assert rich.plain(words_for("en", numbers=True), text) == (
        "Row 1 leaves 2 pegs to 6, 7 and 8, and row 2 scores 3. "
        "So just one of 1 and 3 is in the code."
    )


def test_colours_come_before_places():
    stages = [one.stage for one in finish(all_insights(MEDIUM, turns_of("12345=0,3")))]
    assert stages == ["colours", "places"]


def test_the_last_slot_of_a_colour_states_what_it_rests_on():
    notes = [Fact("at-least", 1, 1), *(Fact("not-in-slot", 1, slot) for slot in range(3))]
    assert first_said(EASY, "111.=0,1", notes) == (
        "Already known: 1 is in the code; 1 is ruled out of slots 1, 2 and 3. "
        "1 has nowhere else to go. So 1 is in slot 4."
    )


def test_facts_with_one_reason_come_together():
    notes = [Fact("at-least", 3, 1), Fact("at-least", 5, 1)]
    told = ["at-least:2:1 at-least:6:1=1"]
    one = finish(next_insight(EASY, turns_of("4621=1,1 4513=3,0"), notes, told))
    assert set(one.notes) == {Fact("in-slot", 3, 3), Fact("in-slot", 5, 1)}


def test_a_wrong_note_or_a_guess_never_counts_as_known():
    for note in (Fact("in-slot", 3, 0), Fact("in-slot", 6, 0), Fact("at-most", 5, 0)):
        assert first_said(HARD, "11234=0,0 56758=1,2", [note]) == first_said(
            HARD, "11234=0,0 56758=1,2"
        )


def test_a_right_note_is_not_told_again():
    notes = [Fact("at-most", 1, 0), Fact("at-most", 2, 0)]
    assert "scores nothing" not in first_said(EASY, "1122=0,0", notes)


def test_keys_that_are_damaged_or_untrue_are_passed_over():
    turns = turns_of("12345=1,2")
    told = ["", "=", "<b>", "in-slot:99:9=1", "in-slot:1:7=0", "at-most:6:0", "at-least:1:1=x"]
    assert finish(next_insight(MEDIUM, turns, told=told)) == finish(next_insight(MEDIUM, turns))
