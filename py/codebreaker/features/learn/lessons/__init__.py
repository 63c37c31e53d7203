"""The lessons, a file each."""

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
    suppose,
    whole_game,
)

LESSONS: dict[int, Lesson] = {
    file.LESSON.number: file.LESSON
    for file in (
        read_a_clue,
        nothing_or_all_scored,
        row_on_test,
        left_out,
        change_one_thing,
        count_in_groups,
        none_in_place,
        count_exact,
        suppose,
        repeated_colours,
        choose_a_row,
        whole_game,
    )
}
