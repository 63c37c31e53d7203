"""A game against rivals: the score to beat, and at the end everyone's boards."""

from codebreaker.app.html import Html, h
from codebreaker.app.look import Content, Look
from codebreaker.app.messages import message, show
from codebreaker.app.model import Companion, Dialog, Happening, Model
from codebreaker.app.opening import deal
from codebreaker.board.views.parts import button, icon, still_row
from codebreaker.features.challenge import CHALLENGE, PLAYING, SET
from codebreaker.features.challenge.sending import PassOn, as_rival, owes_a_reply
from codebreaker.rules import Status
from codebreaker.saves.challenge_links import Rival, rivals_of
from codebreaker.saves.records import Play, Record
from codebreaker.words import Words


def _name_of(say: Words, rival: Rival) -> str:
    # Set apart, so that a name written from right to left does not reorder the words around it.
    return f"\u2068{rival.name}\u2069" if rival.name else say("Your friend")


def _cost(game: Play) -> int:
    """Return the rows of a win. Every loss is alike, and worse than any win."""
    return len(game.turns) if game.status is Status.WON else game.rules.rows + 1


def _ranked(record: Record) -> list[Rival]:
    """Return the rivals, the best first."""
    return sorted(rivals_of(record), key=lambda rival: _cost(rival.game))


def _score_to_beat(say: Words, rival: Rival) -> Html:
    """Say how the rival did, and nothing of their rows or clues."""
    name, rows = _name_of(say, rival), len(rival.game.turns)
    if rival.game.status is Status.WON:
        score = f"{name} · {say.plural('{n} row to beat', '{n} rows to beat', rows)}"
        text = f"{score} · {say('with help')}" if rival.helped else score
    elif rival.helped:
        text = say("{name} did not crack it, even with help", name=name)
    else:
        text = say("{name} did not crack it", name=name)
    return h("p", {"id": "to-beat"}, icon("swords"), h("span", {}, text))


def verdict(say: Words, record: Record) -> str:
    """Say who took fewest rows, or nothing if there is no rival."""
    if not (rivals := _ranked(record)):
        return ""
    if record.mode is SET:
        return say.plural("{n} answer to your code", "{n} answers to your code", len(rivals))
    ours, theirs = _cost(record.game), _cost(rivals[0].game)
    if ours < theirs:
        return say("You win the challenge")
    if ours > theirs:
        winners = [_name_of(say, rival) for rival in rivals if _cost(rival.game) == theirs]
        if len(winners) > 1:
            return say("{names} share the win", names=", ".join(winners))
        return say("{name} wins the challenge", name=winners[0])
    if record.game.status is Status.WON:
        return say("It is a draw")
    return say("The code beat you both") if len(rivals) == 1 else say("The code beat you all")


def boards_label(say: Words, record: Record) -> str:
    """Name the button that opens the boards."""
    is_a_pair = len(rivals_of(record)) == 1 and record.mode is not SET
    return say("See both boards") if is_a_pair else say("See the boards")


@message("rematch")
def rematch(model: Model) -> Model:
    """Start a new code on the same board, to be sent back once it has been played."""
    return deal(model, model.game.rules, CHALLENGE)


class Rivals(Companion):
    """Stands beside any game to which a friend's rows have been added."""

    def settled(self, model: Model) -> Model:
        """Show the boards when the last row has been played."""
        decided = model.happened(Happening.VALIDATED) and not model.table.playing
        if decided and rivals_of(model.record) and not model.dialog:
            return model._replace(dialog=BothBoards())
        return model

    def lines(self, model: Model, look: Look) -> list[Html]:
        """Keep the score to beat in view, and name whoever else has played."""
        say, rivals = look.say, _ranked(model.record)
        if not (rivals and model.table.playing):
            return []
        lines = [_score_to_beat(say, rivals[0])]
        if others := ", ".join([_name_of(say, rival) for rival in rivals[1:]]):
            lines.append(h("p", {"id": "also-played"}, say("Also played by {names}", names=others)))
        return lines

    def end_card(self, model: Model, look: Look) -> Html | None:
        """Lead to the boards, unless the game's main button does."""
        record = model.record
        if record.mode in (CHALLENGE, SET) or not (outcome := verdict(look.say, record)):
            return None
        inside = icon("swords"), h("b", {"class": "grow"}, outcome), icon("chevron-right")
        return button(show(BothBoards()), {"id": "to-boards", "class": "card"}, *inside)


class BothBoards(Dialog):
    """The player's rows beside each rival's."""

    name = "boards"
    about_a_game = True
    only_text = True

    def draw(self, model: Model, look: Look) -> Content:
        """Draw the code and the boards, but nothing before the game has ended."""
        say, record, rivals = look.say, model.record, _ranked(model.record)
        if not (rivals and record.revealed):
            return PLAYING.title(say), []
        players: list[tuple[str, Play, bool]] = [
            (_name_of(say, rival), rival.game, rival.helped) for rival in rivals
        ]
        if record.mode is not SET:
            players.insert(0, (say("You"), record.game, record.helped))
        costs = [_cost(game) for _, game, _ in players]
        winning = min(costs) if min(costs) < max(costs) else None
        boards = [
            _board(look, name, game, _cost(game) == winning, helped)
            for name, game, helped in players
        ]
        pairs = [boards[n : n + 2] for n in range(0, len(boards), 2)]
        style = {"class": "both-boards", "data-pegs": record.game.rules.pegs}
        named = {"class": "sample", "role": "group", "aria-label": say("the code")}
        return verdict(say, record), [
            h("div", named, still_row(look, record.revealed)),
            *[h("div", {**style, "data-alone": len(pair) == 1}, *pair) for pair in pairs],
        ]

    def foot(self, model: Model, look: Look) -> list[Html]:
        """Offer the ways to answer. A friend who has replied has the player's rows already."""
        say = look.say
        again = say("Play a new code to send back")
        if not (owes_a_reply(model.record) and as_rival(model.record, "")):
            return [button(rematch(), {"class": "primary"}, again)]
        return [
            button(show(PassOn()), {"class": "primary"}, icon("send"), say("Send my rows back")),
            button(rematch(), {"class": "button"}, again),
        ]


def _board(look: Look, name: str, game: Play, wins: bool, helped: bool) -> Html:
    say = look.say
    if game.status is Status.WON:
        score = say.plural("{n} row", "{n} rows", len(game.turns))
    else:
        score = say("Gave up") if game.resigned else say("Out of rows")
    rows = [h("li", {}, still_row(look, row, clue)) for row, clue in game.turns]
    return h(
        "div",
        {"class": "one-board", "data-winner": wins},
        h("h3", {}, icon("trophy") if wins else None, h("span", {}, name)),
        h("small", {}, f"{score} · {say('with help')}" if helped else score),
        h("div", {"class": "card"}, h("ol", {}, *rows) if rows else None),
    )
