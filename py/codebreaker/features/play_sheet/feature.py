"""The front door. It has a tile for each level, and other features bring their cards and rows."""

from collections.abc import Iterable

from codebreaker.app.feature import Feature
from codebreaker.app.html import Html, h
from codebreaker.app.look import Content, Look
from codebreaker.app.messages import message, show
from codebreaker.app.model import AnyJob, Dialog, Frame, Model
from codebreaker.app.opening import open_game
from codebreaker.app.registry import BOOKMARKS, cards, enter, entrances, referee_of
from codebreaker.app.spec import Place
from codebreaker.app.under_way import FindUnderWay
from codebreaker.board.choices import continue_at, level_buttons
from codebreaker.board.views.cards import caption, list_card
from codebreaker.board.views.parts import icon, icon_button
from codebreaker.features.play_sheet import PLAY
from codebreaker.features.play_sheet.rows import entrance_row, row
from codebreaker.rules import LEVELS
from codebreaker.saves.challenge_links import rivals_of
from codebreaker.saves.records import Record
from codebreaker.words import Words


class PlaySheet(Dialog):
    """The main ways to play, each with what is next in it."""

    name = "levels"
    frame = Frame.SCREEN

    def jobs(self, model: Model) -> Iterable[AnyJob]:
        """Work out what each way has to tell."""
        ways = entrances(model, Place.PATHS) + entrances(model, Place.WAYS)
        of_cards = [job for card in cards() for job in card.jobs(model)]
        return [FindUnderWay(), *of_cards, *[job for one in ways for job in one.jobs]]

    def head(self, model: Model, look: Look) -> list[Html]:
        """Draw the game's name."""
        attributes = {"class": "wordmark", "translate": "no", "aria-hidden": "true"}
        return [h("p", attributes, h("b", {}, "Codebreaker"), " Master")]

    def draw(self, model: Model, look: Look) -> Content:
        """Draw the features' cards, tiles and rows, then the way to the rest."""
        say, games = look.say, len(_other_games(model))
        paths = [entrance_row(model, say, one) for one in entrances(model, Place.PATHS)]
        ways = [entrance_row(model, say, one) for one in entrances(model, Place.WAYS)]
        news = say.plural("{n} game under way", "{n} games under way", games) if games else ""
        more = row(show(MoreWays()), icon("shapes"), say("More ways to play"), news)
        others = h("div", {"id": "other-ways", "class": "card list"}, *ways, more)
        drawn = filter(None, (card.draw(model, look) for card in cards()))
        tiles = level_buttons(model, say, [BOOKMARKS[level] for level in LEVELS])
        return PLAY.label(say), [*drawn, tiles, list_card(*paths), others]


class MoreWays(Dialog):
    """Every other way to play, and every game under way that the sheet does not show."""

    name = "more-ways"
    frame = Frame.SCREEN

    def jobs(self, model: Model) -> Iterable[AnyJob]:
        """Work out what each way has to tell."""
        ways = entrances(model, Place.MORE_WAYS)
        return [FindUnderWay(), *[job for one in ways for job in one.jobs]]

    def head(self, model: Model, look: Look) -> list[Html]:
        """Draw the way back, beside the title."""
        say = look.say
        title = h(
            "p", {"class": "wordmark", "aria-hidden": "true"}, h("b", {}, say("More ways to play"))
        )
        return [icon_button(enter(PLAY), "arrow-left", say("Back")), title]

    def draw(self, model: Model, look: Look) -> Content:
        """List the games, then the ways."""
        say, games = look.say, _other_games(model)
        ways = entrances(model, Place.MORE_WAYS)
        parts = [list_card(*[entrance_row(model, say, one) for one in ways])]
        if games:
            under_way = list_card(*[_game_row(say, record) for record in games])
            parts[:0] = [caption(say("Under way")), under_way, caption(say("Something else"))]
        return say("More ways to play"), parts


def _other_games(model: Model) -> list[Record]:
    """Return the games under way that no card or tile leads to, the newest first."""
    if not (under_way := model.answer(FindUnderWay())):
        return []
    on_tiles = [under_way.marked.get(level) for level in LEVELS]
    return [
        record
        for record in under_way.games
        if record not in on_tiles and not any(card.leads_to(model, record) for card in cards())
    ]


@message("resume")
def resume(model: Model, _identity: str, record: Record) -> Model:
    """Go on with a game."""
    return open_game(model, record)


def _game_row(say: Words, record: Record) -> Html:
    title = referee_of(record.mode).game_title(say, record)
    names = [f"\u2068{rival.name}\u2069" for rival in rivals_of(record) if rival.name]
    news = " · ".join([continue_at(say, record), *names])
    return row(resume(record.id, record), icon("play"), title, news)


FEATURE = Feature({PLAY: show(PlaySheet())})
