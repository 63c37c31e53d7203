"""Questions, against brute force: every answer to every part, on boards of every kind."""

import re
from functools import cache

import pytest

from codebreaker.app.messages import close
from codebreaker.board.asking.attempts import Asking, Attempt, parts_of
from codebreaker.board.asking.views import QuestionButtons, question_card
from codebreaker.coach.factbits import facts_of
from codebreaker.coach.reasoning.hints import holds, key_of
from codebreaker.coach.reasoning.posing import next_question
from codebreaker.coach.reasoning.questions import Ask, claim
from codebreaker.coach.reasoning.steps import Supposition
from codebreaker.rules import LEVELS, parse_row
from codebreaker.words import LANGUAGES, rich, words_for
from codebreaker.words.questions import answer_in_words, principle_in_words
from codebreaker.work import finish
from tests.coach.positions import fit, fitting_codes, satisfying, turns_of
from tests.coach.walked import positions, puzzles

BUTTONS = QuestionButtons(lambda _: close(), close(), close(), close())


def all_questions(rules, turns):
    told = []
    while posed := finish(next_question(rules, turns, told=told)):
        assert key_of(posed.step) not in told
        told.append(key_of(posed.step))
        yield posed


@cache
def questions():
    """Each question of some positions, with the codes that fit."""
    return [
        (posed, codes)
        for rules, turns in [*positions()[::4], *puzzles()[::3]]
        for codes in [fitting_codes(rules, turns)]
        for posed in all_questions(rules, turns)
    ]


def every_part(posed):
    return [Asking(posed, Attempt(index)) for index in range(len(parts_of(posed)))]


def test_every_step_and_smaller_step_is_true_of_every_code_that_fits():
    for posed, codes in questions():
        for part in parts_of(posed):
            assert all(holds(part.posed.step, code) for code in codes), posed
    assert sum(bool(posed.carried) for posed, _ in questions()) > 5


def test_right_answers_lead_to_the_end_and_can_all_be_tapped():
    for posed, _ in questions():
        for asking in every_part(posed):
            if asked := asking.part.asked:
                assert asked.answers
                for answer in asked.answers:
                    after = asking.answering(answer)
                    assert after.outcome == "found" or after.part > asking.attempt.part


def test_a_wrong_answer_is_belied_by_a_code_that_fits_and_a_true_one_never_is():
    belied = 0
    for posed, codes in questions()[::2]:
        asking = Asking(posed)
        if not (asked := asking.part.asked):
            continue
        for answer in set(asking.options) - set(asked.answers):
            rebuttal = finish(Asking(posed, asking.answering(answer)).rebuttal_job.work())
            if asked.ask is not Ask.HOW_MANY:
                fact = claim(asked.ask, asked.colour, answer)
                assert rebuttal.true_too == all(map(fact.holds, codes))
                assert not (rebuttal.code and fact.holds(rebuttal.code))
            if len(codes) > 1:
                assert rebuttal.true_too or rebuttal.code in codes
            elif rebuttal.code:
                # The only code that fits is the answer, and must stay hidden.
                assert rebuttal.code not in codes
                assert fit([rebuttal.code], [posed.turns[row] for row in posed.step.rows])
            belied += bool(rebuttal.code)
    assert belied > 100


def test_a_row_that_a_supposition_breaks_has_no_code_left():
    asked_for = 0
    for posed, _ in questions():
        _, asked, line = parts_of(posed)[-1]
        if isinstance(posed.step, Supposition) and asked:
            for (row,) in asked.answers:
                asked_for += 1
                codes = fitting_codes(posed.rules, [posed.turns[row - 1]])
                assert not satisfying(codes, facts_of(line.known))
    assert asked_for


def test_it_prefers_the_newest_row_and_then_what_bears_on_the_draft():
    rules, turns = LEVELS["hard"], turns_of("11223=0,0 44556=0,0")
    assert finish(next_question(rules, turns)).step.rows == (1,)
    assert finish(next_question(rules, turns, draft=parse_row("1...."))).step.rows == (0,)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_has_its_words_and_no_question_is_put_twice_in_the_same_ones(language):
    say = words_for(language)
    for posed, _ in questions()[::2]:
        askings = [
            *every_part(posed),
            *(Asking(posed, Attempt(0, (), o)) for o in ("found", "shown")),
        ]
        texts = [rich.plain(say, question_card(say, one, None, BUTTONS).text) for one in askings]
        assert len(set(texts)) == len(texts)
        for text in texts:
            assert not re.search(r"^$|[{}]|  | [.,]|\b(de|à) les? ", text), text


def test_an_answer_that_rests_on_the_order_of_copies_says_so():
    say, reason = words_for("en"), "only if the first counts too"
    posed = finish(next_question(LEVELS["hard"], turns_of("11234=0,4")))
    assert reason in answer_in_words(say, posed)
    assert reason in principle_in_words(say, posed)
    posed = finish(next_question(LEVELS["hard"], turns_of("11234=0,0")))
    assert reason not in answer_in_words(say, posed)
