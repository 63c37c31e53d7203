"""Having ended games judged, without importing the coach until one must be."""

from collections.abc import Generator

from codebreaker.app.model import Job, Model
from codebreaker.app.registry import judging
from codebreaker.rules import Rules, Turn
from codebreaker.rules.verdicts import Credit
from codebreaker.saves.records import Play, Table
from codebreaker.saves.verdicts import is_judged, kept_credit, with_credit

_GAMES_REMEMBERED = 200
_judged: dict[tuple[Rules, tuple[Turn, ...]], Credit] = {}


def crediting(table: Table) -> Generator[None, None, Credit]:
    """Return a game's verdicts, judging it if it has kept none."""
    return kept_credit(table) or (yield from crediting_rows(table.record.game))


def crediting_rows(game: Play) -> Generator[None, None, Credit]:
    """Judge anyone's rows. The statistics ask about the same old games again and again."""
    key = game.rules, game.turns
    if not (credit := _judged.get(key)):
        credit = _judged[key] = yield from judging(*key)
        if len(_judged) > _GAMES_REMEMBERED:
            del _judged[next(iter(_judged))]
    return credit


class JudgeGame(Job[Credit]):
    """Judges the game on screen."""

    rules: Rules
    turns: tuple[Turn, ...]

    def work(self) -> Generator[None, None, Credit]:
        """Ask the coach."""
        return judging(self.rules, self.turns)

    def answered(self, model: Model, answer: Credit) -> Model:
        """Keep the verdicts with the game."""
        return model.with_table(with_credit(model.table, answer))


def judging_jobs(model: Model) -> list[JudgeGame]:
    """List the job that the game on screen is waiting for, if it is."""
    waiting = is_judged(model.record) and not kept_credit(model.table)
    return [JudgeGame(model.game.rules, model.game.turns)] if waiting else []
