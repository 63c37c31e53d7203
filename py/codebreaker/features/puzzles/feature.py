"""The puzzles' entrances, referee, links and companion."""

from functools import partial

from codebreaker.app.feature import Feature
from codebreaker.app.messages import show
from codebreaker.features.puzzles import PUZZLES, SOLUTION, SPEC
from codebreaker.features.puzzles.opening import follow_link
from codebreaker.features.puzzles.referee import PuzzleReferee
from codebreaker.features.puzzles.solution import Solution, open_solution
from codebreaker.features.puzzles.views import Ladder

FEATURE = Feature(
    {PUZZLES: show(Ladder()), SOLUTION: open_solution()},
    dict.fromkeys(SPEC.modes, PuzzleReferee()),
    {
        "puzzle": partial(follow_link, "puzzle"),
        "master": partial(follow_link, "master"),
        "puzzles": lambda _: show(Ladder()),
    },
    companion=Solution(),
)
