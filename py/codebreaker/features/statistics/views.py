"""The parts of the statistics: a group's name, figures and charts, and a past game's line."""

from codebreaker.app.days import daily_streak
from codebreaker.app.html import Html, h
from codebreaker.app.model import Model
from codebreaker.app.registry import BOOKMARKS, referee_of
from codebreaker.app.rivalry import Bout, Scores, caveats, rival_name, score_in_words
from codebreaker.board.views.parts import icon
from codebreaker.features.statistics import charts
from codebreaker.features.statistics.jobs import PastGame, soundness_of
from codebreaker.features.statistics.summary import Category, Summary
from codebreaker.features.statistics.trend import rows_to_win
from codebreaker.rules import Status
from codebreaker.rules.levels import COACH_AVERAGE
from codebreaker.words import Words
from codebreaker.words.formats import date_in_words, number_in_words
from codebreaker.words.game import repeats_in_brief, size_title

_FEWEST_FOR_A_TREND = 2


def group_title(say: Words, group: Category) -> str:
    """Name a group after its bookmark, or a custom board by its size."""
    if group.rules and group.board == "custom":
        return size_title(say, group.rules)
    return BOOKMARKS[group.home].title(say)


def rest_of_size(say: Words, group: Category) -> Html | None:
    """Draw what tells apart two custom boards that have one title."""
    if not group.rules or group.board != "custom":
        return None
    rows = say.plural("{n} row", "{n} rows", group.rules.rows)
    return h("small", {}, f"{rows} · {repeats_in_brief(say, group.rules)}")


def tally(say: Words, summary: Summary) -> str:
    """Say in a few words how a group has gone."""
    won, played = number_in_words(say, summary.won), number_in_words(say, summary.played)
    return say("{won} of {played} won", won=won, played=played)


def figures(model: Model, say: Words, group: Category, summary: Summary) -> Html:
    """Draw a group's figures."""
    streak = (group.mode.dated and daily_streak(model)) or summary.streak
    counts = {
        say("Played"): summary.played,
        say("Won"): summary.won,
        say("Streak"): streak.current,
        say("Best streak"): streak.best,
    }
    shown = {name: str(count) for name, count in counts.items()}
    if summary.average and not group.mode.one_try:
        shown[say("Fewest rows")] = str(min(summary.unaided_wins_by_rows))
        shown[say("Average rows")] = number_in_words(say, summary.average, places=1)
    tiles = [h("div", {}, h("dt", {}, name), h("dd", {}, text)) for name, text in shown.items()]
    return h("dl", {"class": "figures", "data-tiles": len(tiles)}, *tiles)


def about_help(say: Words, group: Category, summary: Summary) -> Html | None:
    """Say how the games with help are counted, if there are any."""
    if not summary.helped or group.mode.one_try:
        return None
    text = say(
        "With help: {n}. Only unaided games go into bests and averages.",
        n=number_in_words(say, summary.helped),
    )
    return h("p", {"class": "fine"}, text)


def progress(model: Model, say: Words, group: Category, summary: Summary) -> list[Html]:
    """Draw a group's latest games over time. A puzzle has one row, and so nothing to draw."""
    if group.mode.one_try or not summary.played:
        return []
    trend = rows_to_win(summary.latest)
    if len(trend) < _FEWEST_FOR_A_TREND:
        return [h("p", {"class": "fine"}, say("Finish another game to see how you are doing."))]
    # The coach's averages are against a code drawn at random.
    coach = COACH_AVERAGE.get(group.board) if group.mode.has_luck else None
    rows = [charts.rows_chart(say, trend, coach), charts.key(say, trend, coach)]
    return [_soundness(model, say, group, summary), *rows]


def _soundness(model: Model, say: Words, group: Category, summary: Summary) -> Html:
    """Draw the share of sound rows, unless the mode allows no other, and the flawless games."""
    charted, parts = not group.mode.rows_must_fit, []
    if found := model.answer(soundness_of(summary)):
        if charted and len(found.points) >= _FEWEST_FOR_A_TREND:
            parts.append(charts.sound_chart(say, found.points))
        games = len(summary.latest)
        text = say("Flawless games: {n} of the last {total}", n=found.flawless, total=games)
        parts.append(h("p", {"class": "flawless"}, icon("sparkles"), text))
    return h("div", {"class": "soundness", "data-awaited": charted and not found}, *parts)


def rivals(say: Words, scores: Scores) -> list[Html]:
    """Draw the running score against each name."""
    lines = [
        h("li", {}, h("div", {"class": "entry"}, score_in_words(say, name, score)))
        for name, score in scores.items()
    ]
    listed = h("ul", {"id": "rivals", "class": "card list"}, *lines)
    return [h("h3", {"class": "caps"}, say("Rivals")), listed] if lines else []


def _bout_in_words(say: Words, bout: Bout) -> str:
    name = rival_name(say, bout.rival.name)
    if notes := caveats(say, bout.rival.helped, bout.rival.devious):
        name = f"{name} ({', '.join(notes)})"
    return {
        "won": say("You beat {name}", name=name),
        "drawn": say("A draw with {name}", name=name),
        "lost": say("{name} won", name=name),
    }[bout.ending]


def wins(say: Words, group: Category, summary: Summary) -> list[Html]:
    """Draw a group's wins by their length."""
    by_rows = summary.unaided_wins_by_rows
    return [charts.wins_chart(say, by_rows)] if by_rows and not group.mode.one_try else []


def past_game(model: Model, say: Words, game: PastGame) -> list[Html | str]:
    """Draw the inside of a game's line in the history."""
    record = game.record
    referee, day = referee_of(record.mode), model.now.day_of(record.ended or 0)
    details = [referee.game_title(say, record), date_in_words(say, day)]
    details += [say("with help")] if record.helped else []
    details += [_bout_in_words(say, bout) for bout in game.bouts]
    won = record.game.status is Status.WON or not record.mode.is_contested
    result = h("b", {}, referee.result(say, record))
    return [
        h("i", {"class": "outcome", "data-won": won, "aria-hidden": "true"}),
        h("span", {}, result, " ", h("small", {}, " · ".join(details))),
    ]
