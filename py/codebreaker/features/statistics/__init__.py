"""Statistics and the history, derived from the finished games."""

from codebreaker.app.spec import Entrance, Place, Spec

STATISTICS = Entrance(
    Place.MENU, "open", "statistics", lambda say: say("Statistics"), icon="chart-column"
)

SPEC = Spec((STATISTICS,))
