"""A level's game needs nothing but the ordinary referee."""

from codebreaker.app.feature import Feature
from codebreaker.app.tables import choose_table
from codebreaker.board.referee import BoardReferee
from codebreaker.features.levels import CLASSIC, LEVEL

FEATURE = Feature({CLASSIC: choose_table("classic")}, {LEVEL: BoardReferee()})
