"""What each sentence of a deduction claims is checked against every code, not just its end."""

import re
from functools import cache

from codebreaker.coach.facts import Fact
from codebreaker.coach.hints import all_steps
from codebreaker.rules import LEVELS
from codebreaker.site.deductions import step_in_words
from codebreaker.words import words_for
from tests.coach.positions import (
    BOARDS,
    fitting_codes,
    random_turns,
    satisfying,
    turns_of,
)
from tests.support import all_codes

ENGLISH, EASY = words_for("en"), LEVELS["easy"]


@cache
def many_steps():
    boards = [BOARDS[name] for name in ("easy", "any-repeats", "crowded")]
    positions = [(rules, random_turns(rules, seed)) for rules in boards for seed in range(120)]
    positions.append((EASY, turns_of("5361=2,1 6314=0,3 4613=1,2")))
    return [(rules, turns, step) for rules, turns in positions for step in all_steps(rules, turns)]


def test_what_follows_from_a_supposition_does_follow():
    for rules, turns, step in many_steps():
        given, count, supposed, crowded_out, would_follow, _ = step.reason
        if supposed:
            assumed = [*given, supposed]
            codes = satisfying(all_codes(rules), assumed)
            assert satisfying(codes, crowded_out) == codes
            counted = fitting_codes(rules, [turns[row] for row in count.rows] if count else [])
            codes = satisfying(counted, assumed)
            assert satisfying(codes, would_follow) == codes


def counted_in(code, row, topic):
    """The pegs that a count about one row is of, named as the coach names them."""
    if topic == "exact":
        return {Fact("in-slot", peg, slot) for slot, peg in enumerate(row) if peg == code[slot]}
    copies = {Fact("at-least", c, n + 1) for c in code for n in range(code.count(c))}
    scored = {copy for copy in copies if copy.holds(row)}
    return scored if topic == "scored" else copies - scored


def test_the_pegs_that_a_count_lists_are_certain_or_all_that_is_possible():
    for rules, turns, step in many_steps():
        given, count, supposed, crowded_out, would_follow, clash = step.reason
        before = [*given, *crowded_out, *filter(None, [supposed])]
        for one, assumed in ((count, before), (clash, [*before, *would_follow])):
            if one and one.topic in ("scored", "exact", "missing"):
                for code in satisfying(all_codes(rules), assumed):
                    pegs = counted_in(code, turns[one.rows[0]].row, one.topic)
                    assert pegs >= set(one.counted) if one.certain else pegs <= set(one.counted)


def test_the_last_slot_or_colour_says_what_it_rests_on():
    texts = [step_in_words(ENGLISH, *case) for case in many_steps()]
    last = [text for text in texts if re.search("left for it|Every colour but", text)]
    assert last
    assert all(text.startswith(("Already known", "Suppose")) for text in last)
