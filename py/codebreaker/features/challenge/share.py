"""A result as text that spoils nothing, and the choice between that and a challenge."""

from codebreaker.app.credit import crediting
from codebreaker.app.html import Html
from codebreaker.app.look import Look
from codebreaker.app.messages import message
from codebreaker.app.model import Model
from codebreaker.app.registry import referee
from codebreaker.board.sharing import share_text
from codebreaker.board.views.parts import button
from codebreaker.features.challenge.sending import PassOn, as_rival
from codebreaker.rules import Status
from codebreaker.saves.challenge_links import link_to
from codebreaker.saves.verdicts import is_flawless, is_judged, with_credit
from codebreaker.work import finish

_SIGNS = {"sound": "✅", "useful": "🟨", "slip": "❗"}


def result_text(model: Model) -> str:
    """Write the clues and verdicts of the game on screen, without its pegs."""
    say, record, game, judge = model.look.say, model.record, model.game, referee(model)
    turns = game.turns[record.given :]
    tally = f"{len(turns) if game.status is Status.WON else 'X'}/{game.rules.rows - record.given}"
    clues = [
        ("⚫" * exact + "⚪" * misplaced).ljust(game.rules.pegs, "➖")
        for _, (exact, misplaced) in turns
    ]
    outcome = [tally, judge.result(say, record)]
    outcome.append(say("with help") if record.helped else say("unaided"))
    if is_judged(record):
        # A browser shares only while the press lasts, so this cannot wait for the job.
        credit = finish(crediting(model.table))
        for number, verdict in credit.by_row.items():
            clues[number - 1] += f" {_SIGNS[verdict]}"
        if is_flawless(record, credit):
            outcome.append(judge.praise(say, model.with_table(with_credit(model.table, credit))))
    title = f"Codebreaker Master · {judge.game_title(say, record)}"
    # A board that has no address of its own travels with its code, which carries its size.
    address = f"{model.device.address}#{judge.link_to_share(model) or link_to(record)}"
    return "\n".join([title, " · ".join(outcome), *clues, address])


@message("share-result")
def share_result(model: Model) -> Model:
    """Share the result on the board."""
    return share_text(model._replace(dialog=None), result_text(model))


class ShareChoice(PassOn):
    """Offers the game as a challenge, or its result alone."""

    name = "share"

    def foot(self, model: Model, look: Look) -> list[Html]:
        """Draw both ways."""
        only = button(share_result(), {"class": "button"}, look.say("Share only the result"))
        return [*super().foot(model, look), only]


@message("share")
def share(model: Model) -> Model | None:
    """Share the result, or first ask how, if the game would make a challenge."""
    record = model.record
    if record.ended is None:
        return None
    # Everyone has the same days and puzzles already, and a challenge would spoil theirs.
    if record.mode.numbered or not as_rival(record, ""):
        return share_result().apply(model)
    return model._replace(dialog=ShareChoice())
