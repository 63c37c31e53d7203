"""What the rest of the game reaches puzzles by."""

from codebreaker.app.feature import Feature
from codebreaker.app.messages import show
from codebreaker.features.puzzles import PUZZLES, SPEC, TRY_AGAIN
from codebreaker.features.puzzles.again import try_again
from codebreaker.features.puzzles.opening import follow_link
from codebreaker.features.puzzles.referee import PuzzleReferee
from codebreaker.features.puzzles.views import Ladder

FEATURE = Feature(
    {PUZZLES: show(Ladder()), TRY_AGAIN: try_again()},
    dict.fromkeys(SPEC.modes, PuzzleReferee()),
    {"puzzle": follow_link, "puzzles": lambda _: show(Ladder())},
)
