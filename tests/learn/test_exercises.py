"""Generated exercises, against a brute force that shares no code with them."""

from functools import cache
from itertools import product

import pytest

from codebreaker.board.asking.attempts import Asking, Attempt, parts_of
from codebreaker.coach.factbits import each, fact_of, facts_of
from codebreaker.coach.reasoning.ideas import Idea
from codebreaker.coach.reasoning.questions import Ask, claim
from codebreaker.coach.reasoning.steps import Supposition
from codebreaker.features.learn import GAME_LESSON, making
from codebreaker.features.learn.lesson import SMALL, Plan, Shape
from codebreaker.features.learn.lessons import LESSONS
from codebreaker.features.learn.making import MakeExercise
from codebreaker.features.learn.tasks.building import BuildRow
from codebreaker.features.learn.tasks.marking import CrossOut
from codebreaker.features.learn.tasks.probing import PlayProbe
from codebreaker.features.learn.tasks.questions import AnswerQuestion, CarryGroup
from codebreaker.features.learn.tasks.scoring import CountPegs
from codebreaker.features.learn.tasks.supposing import FollowSupposed, PlaceSupposed
from codebreaker.work import finish
from tests.learn.brute_force import clue_of, fitting
from tests.support import all_codes

SEEDS = range(25)
PLAYED = [number for number in LESSONS if number != GAME_LESSON]


@cache
def made(number, index):
    plan = LESSONS[number].exercises[index]
    return [finish(MakeExercise(number, plan, seed).work()) for seed in SEEDS]


def exercises_of(number):
    return [one for index in range(len(LESSONS[number].exercises)) for one in made(number, index)]


def always(codes, *facts):
    return all(fact.holds(code) for fact in facts for code in codes)


def numbers_of(group, codes):
    return {sum(fact_of(one).holds(code) for one in each(group.members)) for code in codes}


def check_question(task, codes):
    posed = task.posed
    assert always(codes, *facts_of(posed.known), *facts_of(posed.step.facts))
    if isinstance(posed.step, Supposition):
        return
    asking = Asking(posed)
    asked = asking.part.asked
    right = [one for one in asking.options if asking.answering(one).outcome == "found"]
    assert 0 < len(right) < len(asking.options)
    if asked.ask is Ask.HOW_MANY:
        assert [(n,) for n in numbers_of(posed.step.group, codes)] == right
        return
    # No true answer costs the player the exercise, and no other is let by.
    provable = facts_of(task.provable)
    for answer in asking.options:
        fact = claim(asked.ask, asked.colour, answer)
        assert always(codes, fact) or answer not in right
        assert always(codes, fact) or fact not in provable
        assert task.is_true(asking.attempt._replace(miss=answer)) == always(codes, fact)


@pytest.mark.parametrize("number", PLAYED)
def test_every_task_agrees_with_the_codes_that_fit(number):
    for rules, code, turns, noted, tasks in exercises_of(number):
        assert all(clue_of(code, row) == clue for row, clue in turns)
        codes = fitting(rules, turns)
        assert always(codes, *facts_of(noted))
        for task in tasks:
            match task:
                case AnswerQuestion():
                    check_question(task, codes)
                case CrossOut():
                    assert always(codes, *facts_of(task.step.facts))
                case PlaceSupposed():
                    assert not any(map(task.peg.holds, codes))
                case FollowSupposed():
                    step = task.posed.step
                    alone = [
                        one for one in all_codes(rules) if always([one], *facts_of(step.grounds))
                    ]
                    ((row, clue),) = [turns[index] for index in step.rows]
                    alone = [one for one in alone if clue_of(one, row)[0] == clue.exact]
                    assert alone
                    assert always(alone, *facts_of(step.facts))
                    asking = Asking(task.posed)
                    for _, slot in asking.overlay.offered_pegs:
                        is_forced = all(one[slot - 1] == row[slot - 1] for one in alone)
                        assert is_forced == (not asking.answering((row[slot - 1], slot)).miss)
                case CarryGroup():
                    assert numbers_of(task.group, codes) == {task.group.number}
                    colours = {fact.colour for fact in facts_of(task.group.members)}
                    holders = [n for n, (row, _) in enumerate(turns, 1) if colours <= set(row)]
                    assert holders == [task.target]
                case PlayProbe():
                    assert sorted(task.codes) == sorted(codes)
                    rows = task.offered or [task.probe]
                    telling = [row for row in rows if len({clue_of(c, row) for c in codes}) == 3]
                    assert telling == [task.probe]
                    assert task.probe not in codes
                    codes = [
                        c for c in codes if clue_of(c, task.probe) == clue_of(code, task.probe)
                    ]
                case BuildRow():
                    assert sorted(task.codes) == sorted(codes)
                case _:
                    assert task in [CountPegs(code, kind) for kind in ("exact", "misplaced")]


@pytest.mark.parametrize("number", PLAYED)
def test_a_lesson_ends_on_a_board_with_one_code(number):
    for exercise in made(number, len(LESSONS[number].exercises) - 1):
        assert exercise.tasks[-1].codes == (exercise.code,)


@pytest.mark.parametrize("number", [5, 6])
def test_an_idea_of_several_rows_is_asked_only_where_no_one_row_would_do(number):
    for rules, _, turns, noted, tasks in exercises_of(number):
        steps = [task.posed.step for task in tasks if isinstance(task, AnswerQuestion)]
        step = next(step for step in steps if step.facts)
        for turn in turns:
            codes = [code for code in fitting(rules, [turn]) if always([code], *facts_of(noted))]
            assert not always(codes, *facts_of(step.facts))


def test_each_idea_is_asked_about_in_its_lesson():
    asked = {
        (number, task.posed.idea)
        for number in PLAYED
        for exercise in exercises_of(number)
        for task in exercise.tasks
        if isinstance(task, AnswerQuestion)
    }
    assert {(idea.lesson, idea) for idea in Idea} <= asked


def test_a_supposition_breaks_only_the_row_that_the_reply_explains():
    for exercise in exercises_of(9):
        posed = next(task.posed for task in exercise.tasks if isinstance(task, AnswerQuestion))
        (row,) = posed.step.clash.source.rows
        assert parts_of(posed)[-1].asked.answers == ((row + 1,),)


def test_the_second_copy_that_is_ringed_is_the_peg_that_changed():
    for _, _, (first, second), _, (task,) in made(10, 0):
        changed = tuple(n + 1 for n, peg in enumerate(second.row) if peg != first.row[n])
        assert dict(Asking(task.posed, Attempt(outcome="shown")).lit)[2] == changed


def test_a_plan_that_nothing_suits_is_refused():
    taught_already = Plan(SMALL, (Shape(total=0, colours=2),), ("NOTHING_SCORED",))
    with pytest.raises(ValueError, match=r"suits the tasks .*NOTHING_SCORED.* of lesson 11"):
        finish(MakeExercise(11, taught_already, 0).work())


def test_every_real_plan_is_made_far_within_the_bound(monkeypatch):
    monkeypatch.setattr(making, "_MOST_DRAWS", making._MOST_DRAWS // 10)
    for number in PLAYED:
        for plan, seed in product(LESSONS[number].exercises, range(100, 110)):
            assert finish(MakeExercise(number, plan, seed).work())


def test_an_exercise_that_comes_back_is_on_another_position():
    for number, index in product(PLAYED, (0, 1)):
        assert len({one.turns for one in made(number, index)}) >= len(SEEDS) - 2
