"""A link to a puzzle opens the first number from there on that the techniques can solve."""

from codebreaker.coach.techniques import TECHNIQUES
from codebreaker.coach.work import finish
from codebreaker.features.puzzles.making import find_puzzle, grade_of

# The released grade of each number from 1 on. A dash leads on to the next number.
RELEASED = (
    "3311-2333131333322-33333332313223323323313233331321122123331-23223233231232"
    "223332-32-3331332213332322-32-233322-23223232233323222222323322232312312312"
    "221233223322332233132322331313232321313232223213333322331213233221312221122"
    "322332223333323231132-23321333321221232332231333323222332123112312332322-32"
)


def test_each_number_opens_the_puzzle_that_it_opened_when_released():
    grades = ""
    while len(grades) < len(RELEASED):
        number, game = finish(find_puzzle(len(grades) + 1))
        grades = grades.ljust(number - 1, "-") + str(finish(grade_of(game)))
    assert grades[: len(RELEASED)] == RELEASED


def test_the_techniques_that_grade_puzzles_are_a_closed_list():
    assert [(name, technique.grade) for name, technique in TECHNIQUES.items()] == [
        ("nothing-scored", 1),
        ("none-in-place", 1),
        ("all-scored", 1),
        ("only-one-left", 1),
        ("count-colours", 1),
        ("count-exact", 1),
        ("count-misplaced", 2),
        ("missing-pegs", 2),
        ("compare-rows", 2),
        ("suppose", 3),
        ("search", None),
    ]
