"""A game against rivals: the score to beat, and at the end everyone's boards."""

from collections.abc import Generator, Iterable

from codebreaker.app.html import Html, h
from codebreaker.app.look import Content, Look
from codebreaker.app.messages import message, show
from codebreaker.app.model import AnyJob, Companion, Dialog, Happening, Job, Model
from codebreaker.app.opening import deal
from codebreaker.app.rivalry import (
    Rank,
    ReadScores,
    caveats,
    is_tied,
    ranking,
    rival_name,
    rows_taken,
    score_in_words,
)
from codebreaker.board.views.parts import button, icon, still_row
from codebreaker.features.challenge import CHALLENGE, PLAYING, SET
from codebreaker.features.challenge.sending import (
    PassOn,
    as_rival,
    is_an_answer,
    send_label,
    was_sent,
)
from codebreaker.rules import Status
from codebreaker.saves.challenge_links import Rival, rivals_of
from codebreaker.saves.records import Play, Record
from codebreaker.words import Words
from codebreaker.work import finish


class RankGames(Job[dict[Play, Rank]]):
    """Ranks the games of a contest, which takes the coach if some have equal rows."""

    games: tuple[Play, ...]

    def work(self) -> Generator[None, None, dict[Play, Rank]]:
        """Rank them."""
        return ranking(list(self.games))


def _ranking_job(record: Record) -> RankGames:
    return RankGames((record.game, *[rival.game for rival in rivals_of(record)]))


def _ranks(model: Model) -> dict[Play, Rank] | None:
    """Return the ranks, or None while equal rows are being judged."""
    job = _ranking_job(model.record)
    if any(is_tied(game, list(job.games)) for game in job.games):
        return model.answer(job)
    return finish(job.work())


def _ranked(record: Record) -> list[Rival]:
    """Return the rivals, the fewest rows first."""
    return sorted(rivals_of(record), key=lambda rival: rows_taken(rival.game))


def _score_to_beat(say: Words, rival: Rival) -> Html:
    """Say how the rival did, and nothing of their rows or clues."""
    name, rows = rival_name(say, rival.name), len(rival.game.turns)
    if rival.game.status is Status.WON:
        score = f"{name} · {say.plural('{n} row to beat', '{n} rows to beat', rows)}"
    else:
        score = say("{name} did not crack it", name=name)
    text = " · ".join([score, *caveats(say, rival.helped, rival.devious)])
    return h("p", {"id": "to-beat"}, icon("swords"), h("span", {}, text))


def who_won(say: Words, model: Model) -> str:
    """Say who won, or nothing if there is no rival."""
    record = model.record
    if not (rivals := _ranked(record)):
        return ""
    if record.mode is SET:
        return say.plural("{n} answer to your code", "{n} answers to your code", len(rivals))
    if not (ranks := _ranks(model)):
        return say("Comparing the rows…")
    ours, theirs = ranks[record.game], min(ranks[rival.game] for rival in rivals)
    if ours < theirs:
        return say("You win the challenge")
    if ours > theirs:
        winners = [rival_name(say, rival.name) for rival in rivals if ranks[rival.game] == theirs]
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

    def jobs(self, model: Model) -> Iterable[AnyJob]:
        """Rank the games, once the player's has ended."""
        return () if model.table.playing else (_ranking_job(model.record),)

    def lines(self, model: Model, look: Look) -> list[Html]:
        """Keep the score to beat in view, and name whoever else has played."""
        say, rivals = look.say, _ranked(model.record)
        if not (rivals and model.table.playing):
            return []
        lines = [_score_to_beat(say, rivals[0])]
        if others := ", ".join([rival_name(say, rival.name) for rival in rivals[1:]]):
            lines.append(h("p", {"id": "also-played"}, say("Also played by {names}", names=others)))
        return lines

    def end_card(self, model: Model, look: Look) -> Html | None:
        """Lead to the boards, unless the game's main button does."""
        record = model.record
        if record.mode in (CHALLENGE, SET) or not (outcome := who_won(look.say, model)):
            return None
        inside = icon("swords"), h("b", {"class": "grow"}, outcome), icon("chevron-right")
        return button(show(BothBoards()), {"id": "to-boards", "class": "card"}, *inside)


class BothBoards(Dialog):
    """The player's rows beside each rival's."""

    name = "boards"
    about_a_game = True
    only_text = True

    def jobs(self, model: Model) -> Iterable[AnyJob]:
        """Decide this contest, then add up the earlier ones."""
        return _ranking_job(model.record), ReadScores()

    def draw(self, model: Model, look: Look) -> Content:
        """Draw the code and the boards, but nothing before the game has ended."""
        say, record, rivals = look.say, model.record, _ranked(model.record)
        if not (rivals and record.revealed):
            return PLAYING.title(say), []
        players: list[tuple[str, Play, list[str]]] = [
            (rival_name(say, one.name), one.game, caveats(say, one.helped, one.devious))
            for one in rivals
        ]
        if record.mode is not SET:
            own = caveats(say, record.helped, not record.mode.has_luck)
            players.insert(0, (say("You"), record.game, own))
        ranks = _ranks(model) or {game: (0,) for _, game, _ in players}
        places = [ranks[game] for _, game, _ in players]
        winning = min(places) if min(places) < max(places) else None
        boards = [
            _board(look, name, game, rank == winning, notes + _tie_break(say, rank))
            for (name, game, notes), rank in zip(players, places, strict=True)
        ]
        pairs = [boards[n : n + 2] for n in range(0, len(boards), 2)]
        style = {"class": "both-boards", "data-pegs": record.game.rules.pegs}
        named = {"class": "sample", "role": "group", "aria-label": say("the code")}
        return who_won(say, model), [
            _running_scores(model, say),
            h("div", named, still_row(look, record.revealed)),
            *[h("div", {**style, "data-alone": len(pair) == 1}, *pair) for pair in pairs],
        ]

    def foot(self, model: Model, look: Look) -> list[Html]:
        """Offer the ways to answer. A friend who has replied has the player's rows already."""
        ways = [(rematch(), look.say("Play a new code to send back"))]
        if is_an_answer(model.record) and as_rival(model.record, ""):
            reply = show(PassOn()), send_label(look.say, model.table)
            ways = [*ways, reply] if was_sent(model.table) else [reply, *ways]
        return [
            button(sends, {"class": "button" if place else "primary"}, label)
            for place, (sends, label) in enumerate(ways)
        ]


def _running_scores(model: Model, say: Words) -> Html:
    """Draw a line for each name. Each has its room before the games have been read."""
    scores = model.answer(ReadScores()) or {}
    rivals = rivals_of(model.record) if model.record.mode is not SET else []
    names = dict.fromkeys([rival.name for rival in rivals])
    texts = [score_in_words(say, one, scores[one]) if one in scores else "" for one in names]
    return h("div", {"id": "running-scores"}, *[h("p", {}, text) for text in texts])


def _tie_break(say: Words, rank: Rank) -> list[str]:
    """Give the verdicts by which equal rows were decided."""
    if len(rank) == 1:
        return []
    _, less_sound, slips = rank
    return [say("sound: {sound}, slips: {slips}", sound=-less_sound, slips=slips)]


def _board(look: Look, name: str, game: Play, wins: bool, notes: list[str]) -> Html:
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
        h("small", {}, " · ".join([score, *notes])),
        h("div", {"class": "card"}, h("ol", {}, *rows) if rows else None),
    )
