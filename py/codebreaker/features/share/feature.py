"""A result as text that spoils nothing."""

from codebreaker.app.feature import Feature
from codebreaker.app.messages import message
from codebreaker.app.model import Model
from codebreaker.app.registry import referee
from codebreaker.board.sharing import share_text
from codebreaker.features.challenge.links import link_to
from codebreaker.features.share import SHARE
from codebreaker.rules import Status


def result_text(model: Model) -> str:
    """Write the clues of the game on screen, without its pegs."""
    say, record, game, judge = model.look.say, model.record, model.game, referee(model)
    turns = game.turns[record.given :]
    tally = f"{len(turns) if game.status is Status.WON else 'X'}/{game.rules.rows - record.given}"
    clues = [
        ("⚫" * exact + "⚪" * misplaced).ljust(game.rules.pegs, "➖")
        for _, (exact, misplaced) in turns
    ]
    aid = say("with help") if record.helped else say("unaided")
    title = f"Codebreaker Master · {judge.game_title(say, record)}"
    # A board that has no address of its own travels with its code, which carries its size.
    address = f"{model.device.address}#{judge.link_to_share(model) or link_to(record)}"
    return "\n".join([title, f"{tally} · {judge.result(say, record)} · {aid}", *clues, address])


@message("share")
def share(model: Model) -> Model | None:
    """Share the result on the board."""
    return None if model.record.ended is None else share_text(model, result_text(model))


FEATURE = Feature({SHARE: share()})
