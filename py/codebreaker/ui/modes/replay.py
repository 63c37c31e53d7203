"""A second try at a code, from a row of the review."""

from codebreaker.rules import Game
from codebreaker.saves.records import Record
from codebreaker.ui.menus import asking_first
from codebreaker.ui.model import Message, Model, Moment, Note, Update
from codebreaker.ui.modes.common import Feature, sit_at, under_way


def try_again(model: Model, message: Message, moment: Moment) -> Update:
    """Play the same code again from just before a row, as a game that counts for nothing."""
    if model.table.playing:
        return model, []
    if model.dialog != "replace" and under_way(model, "replay"):
        return asking_first(model, message), []
    game = Game(model.table.record.full_rules, model.game.code)
    for turn in model.game.turns[: message.numbers[0] - 1]:
        game = game.play(turn.row)
    record = Record.start(game, moment.chance, moment.date)._replace(mode="replay")
    return sit_at(model, "replay", record)._replace(note=Note("replay")), []


FEATURE = Feature({"try-again": try_again})
