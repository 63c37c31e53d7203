"""The one harness: every step of every use of the engine, and every claim in its sentences."""

import re
from functools import cache

import pytest

from codebreaker.coach import walk
from codebreaker.coach.factbits import facts_of
from codebreaker.coach.reasoning.counts import counts
from codebreaker.coach.reasoning.deductions import Searched, deducing
from codebreaker.coach.reasoning.hints import all_hints, holds
from codebreaker.coach.reasoning.ideas import Idea
from codebreaker.coach.reasoning.proofs import grade, prove
from codebreaker.coach.reasoning.questions import Ask, claim, question_about, smaller_steps
from codebreaker.coach.reasoning.settling import Finding
from codebreaker.coach.reasoning.steps import Supposition, lines_of
from codebreaker.rules import LEVELS, RuleError
from codebreaker.words import LANGUAGES, rich, words_for
from codebreaker.words.steps import step_in_words
from codebreaker.words.walks import walk_step_in_words
from codebreaker.work import finish
from tests.coach.positions import fitting_codes, satisfying, turns_of
from tests.coach.reader import Reader
from tests.coach.walked import positions, puzzles
from tests.support import all_codes

ENGLISH = words_for("en")


def english(rules, turns, step):
    return rich.plain(ENGLISH, step_in_words(ENGLISH, rules, turns, step))


def check(rules, turns, steps):
    """Read some steps in order. Their words and their data must both be right, and must agree."""
    reader = Reader(rules, turns)
    for step in steps:
        before, reader.cited = reader.left, set()
        if isinstance(step, Searched):
            reader.left = satisfying(before, facts_of(step.facts))
            continue
        reader.read(english(rules, turns, step))
        assert reader.cited == set(step.rows)
        assert all(holds(step, code) for code in reader.left), (turns, step)
        assert satisfying(before, facts_of(step.grounds)) == before
        cited = fitting_codes(rules, [turns[row] for row in step.rows])
        assert all(holds(step, code) for code in satisfying(cited, facts_of(step.grounds)))
    assert set(reader.left) >= set(fitting_codes(rules, turns))
    return reader.left


@cache
def hints():
    return [(rules, turns, finish(all_hints(rules, turns))) for rules, turns in positions()]


def test_every_hint():
    for rules, turns, steps in hints():
        check(rules, turns, steps)


def test_the_hints_use_every_idea_on_boards_with_and_without_repeats():
    used = {(step.idea, rules.max_copies > 1) for rules, _, steps in hints() for step in steps}
    assert {idea for idea, repeats in used if repeats} == set(Idea)
    assert {idea for idea, repeats in used if not repeats} == set(Idea) - {Idea.REPEATS}


def test_every_deduction():
    for rules, turns in positions()[::2]:
        check(rules, turns, finish(deducing(rules, turns)))


def test_every_count_is_true_of_the_codes_that_fit_its_rows():
    for rules, turns in positions()[::3]:
        for _, rows, total, plus, minus in counts(rules, turns):
            sides = [
                [facts_of(1 << n)[0] for n in range(side.bit_length()) if side >> n & 1]
                for side in (plus, minus)
            ]
            for code in sorted(fitting_codes(rules, [turns[row] for row in rows]))[::23]:
                true = [sum(fact.holds(code) for fact in side) for side in sides]
                assert true[0] - true[1] == total


def test_a_proof_leaves_just_the_code_and_its_hardest_idea_is_its_grade():
    grades = set()
    for rules, turns in puzzles():
        proof = finish(prove(rules, turns))
        assert set(check(rules, turns, proof)) == fitting_codes(rules, turns)
        grades.add(hardest := max(step.idea.grade for step in proof))
        assert finish(grade(rules, turns)) == hardest
    assert grades == {1, 2, 3}


def test_a_proof_supposes_inside_a_supposition_if_it_must():
    rules, turns = LEVELS["medium"], turns_of("63854=1,2 71482=2,2 37148=2,2")
    proof = finish(prove(rules, turns))
    outer = [step for step in proof if isinstance(step, Supposition)]
    assert any(isinstance(inner, Supposition) for step in outer for inner in step.steps)
    assert set(check(rules, turns, proof)) == fitting_codes(rules, turns)


def test_only_one_code_can_be_proved():
    with pytest.raises(RuleError, match="more than one code"):
        finish(prove(LEVELS["easy"], turns_of("1234=0,4")))


def test_a_proofs_lines_are_sure_only_of_what_is_true_and_end_at_the_code():
    for rules, turns in puzzles():
        (code,) = fitting_codes(rules, turns)
        lines = list(lines_of(rules, finish(prove(rules, turns))))
        for line in lines:
            assert all(fact.holds(code) for fact in facts_of(line.sure))
            assert all(fact.holds(code) for fact in facts_of(line.known)) == (
                line.known == line.sure
            )
        assert satisfying(all_codes(rules), facts_of(lines[-1].sure)) == [code]


def read_walk(rules, turns, steps):
    reader = Reader(rules, turns)
    for step in steps:
        before = reader.left
        reader.read(rich.plain(ENGLISH, walk_step_in_words(ENGLISH, turns, step)))
        assert all(map(step.holds, reader.left)), (turns, step)
        reader.left = list(filter(step.holds, before))
    return reader


def test_every_step_of_a_walk():
    for rules, turns in positions():
        steps = walk(rules, turns)
        assert read_walk(rules, turns, steps).left == [steps[-1].draft]


def test_a_questions_answers_are_what_its_step_shows():
    asked = set()
    for rules, turns, steps in hints():
        fitting = fitting_codes(rules, turns)
        for step in steps:
            asked.add((question := question_about(turns, step)).ask)
            if question.ask is Ask.HOW_MANY:
                assert question.answers == ((step.group.number,),)
                continue
            facts = [claim(question.ask, question.colour, one) for one in question.answers]
            assert facts
            assert set(facts) <= set(facts_of(step.facts))
            assert all(fact.holds(code) for fact in facts for code in fitting)
    assert asked == set(Ask) - {Ask.BROKEN_ROW}


def test_a_smaller_step_is_a_true_group_that_can_be_asked_about():
    seen = 0
    for rules, turns, steps in hints()[::2]:
        for step in (one for one in steps if isinstance(one, Finding)):
            for smaller in smaller_steps(rules, turns, step):
                seen += 1
                left = satisfying(all_codes(rules), facts_of(step.grounds))
                reader = Reader(rules, turns, left).read(english(rules, turns, smaller))
                assert all(holds(smaller, code) for code in reader.left)
                assert question_about(turns, smaller).ask is Ask.HOW_MANY
    assert seen > 50


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_fills_every_blank(language):
    say = words_for(language)
    for rules, turns, steps in hints()[::3]:
        texts = [step_in_words(say, rules, turns, step) for step in steps]
        texts += [walk_step_in_words(say, turns, step) for step in walk(rules, turns)]
        for text in texts:
            assert not re.search(r"[{}]|  | [.,]|\b(de|à) les? ", rich.plain(say, text)), text


@pytest.mark.parametrize(
    "text",
    [
        "Row 1 scores 3.",
        "Row 1 scores 2. So red is in.",
        "Row 1 scores 2. We know that red and yellow are out, so blue and orange are in.",
        "Row 1 scores 2: it is missing one of the code’s pegs.",
        "Suppose that red is in. So in fact red is out.",
        "Suppose that red is in. Row 1 scores 2. But red is in, which is too many.",
        "Row 1 is a good row.",
    ],
)
def test_the_reader_refuses_what_is_false_or_unfounded(text):
    with pytest.raises(AssertionError):
        Reader(LEVELS["easy"], turns_of("1234=1,1")).read(text)
