"""The front door. Features bring their own cards, tiles and rows, so it names none of them."""

from collections.abc import Iterable

from codebreaker.app.feature import Feature
from codebreaker.app.html import Html, h
from codebreaker.app.look import Content, Look
from codebreaker.app.messages import show
from codebreaker.app.model import AnyJob, Dialog, Frame, Model
from codebreaker.app.registry import TABLES, TILES, cards, enter, entrances, referee_of
from codebreaker.app.spec import Place
from codebreaker.app.tables import choose_table
from codebreaker.board.choices import level_buttons
from codebreaker.board.views.cards import caption, list_card
from codebreaker.board.views.parts import icon, icon_button
from codebreaker.features.play_sheet import PLAY
from codebreaker.features.play_sheet.rows import entrance_row, row
from codebreaker.words import Words


class PlaySheet(Dialog):
    """The main ways to play, each with what is next in it."""

    name = "levels"
    frame = Frame.SCREEN

    def jobs(self, model: Model) -> Iterable[AnyJob]:
        """Work out what each way has to tell."""
        ways = entrances(model, Place.PATHS) + entrances(model, Place.WAYS)
        of_cards = [job for card in cards() for job in card.jobs(model)]
        return of_cards + [job for one in ways for job in one.jobs]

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
        drawn = filter(None, (card.draw(model, look) for card in cards()))
        tiles = level_buttons(model, say, TILES)
        return PLAY.label(say), [*drawn, tiles, list_card(*paths), list_card(*ways, more)]


class MoreWays(Dialog):
    """Every other way to play, and every game under way that the sheet does not show."""

    name = "more-ways"
    frame = Frame.SCREEN

    def jobs(self, model: Model) -> Iterable[AnyJob]:
        """Work out what each way has to tell."""
        return [job for one in entrances(model, Place.MORE_WAYS) for job in one.jobs]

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
        listed = [choose_table(name)[:2] for name in games]
        ways = [one for one in entrances(model, Place.MORE_WAYS) if enter(one)[:2] not in listed]
        parts = [list_card(*[entrance_row(model, say, one) for one in ways])]
        if games:
            under_way = list_card(*[_game_row(model, say, name) for name in games])
            parts[:0] = [caption(say("Under way")), under_way, caption(say("Something else"))]
        return say("More ways to play"), parts


def _other_games(model: Model) -> list[str]:
    """Name the tables with a game under way that no card or tile leads to, the latest first."""
    found = []
    for name, table in model.tables.items():
        # A game that changes at midnight waits only once a row of it has been played.
        waits = table.under_way if table.record.mode.dated else table.begun
        shown = TABLES[name] in TILES or any(card.leads_to(model, name) for card in cards())
        if waits and not shown:
            found.append(name)
    return sorted(found, key=lambda name: -model.tables[name].record.started)


def _game_row(model: Model, say: Words, name: str) -> Html:
    record = model.tables[name].record
    title = referee_of(record.mode).game_title(say, record)
    news = say("Continue at row {n}", n=len(record.game.turns) + 1)
    return row(choose_table(name), icon("play"), title, news)


FEATURE = Feature({PLAY: show(PlaySheet())})
