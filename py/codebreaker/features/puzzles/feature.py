"""What the rest of the game reaches puzzles by."""

from codebreaker.app.feature import Feature
from codebreaker.app.messages import show
from codebreaker.features.puzzles import PUZZLES, SPEC
from codebreaker.features.puzzles.opening import follow_link
from codebreaker.features.puzzles.referee import PuzzleReferee
from codebreaker.features.puzzles.views import Ladder

FEATURE = Feature(
    {PUZZLES: show(Ladder())},
    dict.fromkeys(SPEC.modes, PuzzleReferee()),
    {"puzzle": follow_link, "puzzles": lambda _: show(Ladder())},
)
