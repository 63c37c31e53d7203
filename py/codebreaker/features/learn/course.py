"""The lessons by number."""

from codebreaker.features.learn.lesson import Lesson
from codebreaker.features.learn.lessons import (
    change_one_thing,
    choose_a_row,
    count_exact,
    count_in_groups,
    left_out,
    none_in_place,
    nothing_or_all_scored,
    read_a_clue,
    repeated_colours,
    row_on_test,
    try_and_follow,
    whole_game,
)

_IN_ORDER = (
    read_a_clue,
    nothing_or_all_scored,
    row_on_test,
    left_out,
    change_one_thing,
    count_in_groups,
    none_in_place,
    count_exact,
    try_and_follow,
    repeated_colours,
    choose_a_row,
    whole_game,
)
LESSONS: dict[int, Lesson] = {number: one.LESSON for number, one in enumerate(_IN_ORDER, 1)}
