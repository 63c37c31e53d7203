"""Two hundred generated exercises of each lesson, against a brute force."""

import re
from collections import Counter
from functools import cache
from itertools import chain

import pytest

from codebreaker.coach.reasoning.ideas import Idea
from codebreaker.coach.reasoning.questions import Ask
from codebreaker.coach.reasoning.steps import Supposition
from codebreaker.coach.work import finish
from codebreaker.features.learn import EXERCISES, NUMBERS, lesson_number
from codebreaker.features.learn.course import LESSONS
from codebreaker.features.learn.exercises.exercise import Pick
from codebreaker.features.learn.lesson import known_before, taught_in
from codebreaker.rules import Rules
from codebreaker.words import LANGUAGES, rich, words_for
from tests.learn.brute_force import clue_of, direct_deductions, fitting
from tests.support import all_codes

ENGLISH = words_for("en")
DEDUCING = [2, 4, 5, 6, 7, 8, 9, 10]
IS_TRUE_OF = {
    Ask.COLOUR_IN: lambda code, colour: colour in code,
    Ask.COLOUR_OUT: lambda code, colour: colour not in code,
    Ask.COLOUR_TWICE: lambda code, colour: code.count(colour) == 2,
    Ask.PEG_IN_PLACE: lambda code, colour, slot: code[slot - 1] == colour,
    Ask.PEG_NOT_IN_PLACE: lambda code, colour, slot: code[slot - 1] != colour,
    Ask.ITS_SLOT: lambda code, colour, slot: code[slot - 1] == colour,
    Ask.NOT_ITS_SLOT: lambda code, colour, slot: code[slot - 1] != colour,
}


@cache
def exercises(lesson):
    recipes = LESSONS[lesson].exercises
    return [finish(recipes[seed % EXERCISES].make(seed)) for seed in range(200)]


def spoken_of(exercise, answer):
    """The colour, and any slot, that an answer is about."""
    return (exercise.subject, *answer) if exercise.subject else answer


def accepted(exercise):
    return [answer for answer in exercise.options if exercise.accepts(answer)]


@pytest.mark.parametrize("lesson", DEDUCING)
def test_the_accepted_answers_are_the_provable_ones_and_a_code_belies_each_other(lesson):
    for exercise in exercises(lesson):
        codes, holds = fitting(exercise.rules, exercise.turns), IS_TRUE_OF[exercise.ask]
        assert 0 < len(accepted(exercise)) < len(exercise.options)
        for answer in exercise.options:
            about = spoken_of(exercise, answer)
            assert exercise.accepts(answer) == all(holds(code, *about) for code in codes)
            if not exercise.accepts(answer):
                shown = exercise.refutation(ENGLISH, answer).scene.code
                assert shown in codes
                assert not holds(shown, *about)


@pytest.mark.parametrize("lesson", range(4, 11))
def test_the_direct_deductions_of_earlier_lessons_give_no_answer(lesson):
    for exercise in exercises(lesson):
        known = direct_deductions(exercise.rules, exercise.turns, lesson - 1)
        for answer in accepted(exercise):
            about = spoken_of(exercise, answer)
            if exercise.ask is Ask.COLOUR_TWICE:
                assert sum(known.get((*about, slot), 0) for slot in range(1, 6)) < 2
                assert all(sum(clue) < len(row) for row, clue in exercise.turns)
            else:
                assert (about if len(about) == 2 else about[0]) not in known


@pytest.mark.parametrize("lesson", [2, 4, 5, 6, 7, 8])
def test_with_the_lessons_own_deduction_every_answer_follows(lesson):
    for exercise in exercises(lesson):
        known = direct_deductions(exercise.rules, exercise.turns, lesson)
        for answer in accepted(exercise):
            about = spoken_of(exercise, answer)
            assert (about if len(about) == 2 else about[0]) in known


def ideas_in(steps):
    inside = [[*step.steps, step.clash.source] for step in steps if isinstance(step, Supposition)]
    return {one.idea for one in [*steps, *chain(*inside)]}


@pytest.mark.parametrize("lesson", DEDUCING)
def test_a_proof_uses_the_lessons_ideas_and_none_that_comes_later(lesson):
    for exercise in exercises(lesson):
        for proof in exercise.proofs.values():
            used = ideas_in(proof) - known_before(lesson)
            assert used <= taught_in(lesson)
            assert used or (lesson == 10 and Idea.CHANGED_COLOURS in ideas_in(proof))


def test_the_course_practises_every_idea_of_the_coach_in_the_lesson_that_it_names():
    for idea in Idea:
        solved = exercises(lesson_number(idea.lesson))
        using = [idea in ideas_in(one.proofs[one.solution]) for one in solved]
        # Every exercise of one recipe does, so no pupil misses it.
        assert any(all(using[recipe::EXERCISES]) for recipe in range(EXERCISES)), idea


def test_only_the_true_clue_is_accepted():
    for exercise in exercises(1):
        assert accepted(exercise) == [clue_of(exercise.code, exercise.row)]
        assert len(set(exercise.options)) == 4


def test_a_row_is_tested_truly_and_a_wrong_one_is_shown_the_row_that_it_breaks():
    for exercise in exercises(3):
        turns = exercise.turns
        assert len(accepted(exercise)) == 1
        for answer in exercise.options:
            row = exercise.row if exercise.pick is Pick.CLUE else answer
            broken = [n for n, turn in enumerate(turns, 1) if clue_of(row, turn.row) != turn.clue]
            if exercise.pick is Pick.CLUE:
                assert exercise.accepts(answer) == (answer[0] in broken)
            else:
                assert exercise.accepts(answer) == (not broken)
            if exercise.pick is Pick.ROW and broken:
                assert exercise.refutation(ENGLISH, answer).scene.lit == ((broken[0], ()),)


def test_any_row_within_the_stated_margin_of_the_best_is_accepted():
    every_row = all_codes(Rules(4, 6, 10, 4))
    for seed, exercise in enumerate(exercises(11)):
        codes = fitting(exercise.rules, exercise.turns)
        assert sorted(exercise.codes) == sorted(codes)
        # No row leaves fewer than one code, so a row that leaves one is the best.
        assert len({clue_of(code, exercise.solution) for code in codes}) == len(codes)
        stated = re.search(r"(\d) at most", exercise.question(ENGLISH))
        verdicts = set()
        for row in exercise.options or [*codes, exercise.solution, *every_row[seed % 40 :: 40]]:
            left = max(Counter(clue_of(code, row) for code in codes).values())
            assert exercise.accepts(row) == (left <= (int(stated[1]) if stated else 1))
            verdicts.add(exercise.accepts(row))
        assert verdicts == {True, False}


@pytest.mark.parametrize("lesson", NUMBERS[:-1])
def test_exercises_vary_and_a_seed_always_gives_the_same(lesson):
    assert len({one.scene() for one in exercises(lesson)}) > 160
    assert finish(LESSONS[lesson].exercises[0].make(0)) == exercises(lesson)[0]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("lesson", NUMBERS)
def test_nothing_is_said_in_more_than_two_sentences(lesson, language):
    say, data = words_for(language), LESSONS[lesson]
    texts = [data.introduction(say), data.idea(say)]
    for recipe, seed in data.examples:
        texts += [page.text for page in finish(recipe.make(seed)).worked(say)]
    for exercise in exercises(lesson)[:15] if data.exercises else ():
        texts.append(exercise.question(say))
        for answer in exercise.options or [exercise.solution]:
            right = exercise.accepts(answer)
            pages = (
                exercise.explanation(say, answer) if right else [exercise.refutation(say, answer)]
            )
            texts += [page.text for page in pages]
    for text in texts:
        assert len(re.findall(r"[.?!](?: |$)", rich.plain(say, text))) <= 2, text
