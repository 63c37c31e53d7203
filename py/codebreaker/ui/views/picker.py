"""The dialog that leads to every level and mode. It opens without loading `ui.modes`."""

from codebreaker.modes.daily import DAY_ZERO
from codebreaker.rules import LEVELS, Rules
from codebreaker.saves.records import Table
from codebreaker.ui.html import Html, h
from codebreaker.ui.model import Model
from codebreaker.ui.views.parts import Content, Look, button
from codebreaker.words import Words
from codebreaker.words.game import table_title


def picker(model: Model, look: Look) -> Content:
    """Draw the four levels, then the other ways to play."""
    say = look.say
    levels = [_level(model, say, level) for level in LEVELS]
    modes = [
        _mode("daily", None, say("Daily code"), _todays_news(model, say)),
        _mode("open", "past-days", say("Past days")),
        _mode("open", "puzzles", say("Puzzles")),
        _mode("open", "challenge", say("Challenge a friend")),
        _mode("table", "classic", say("Classic board"), say("4 pegs, any repeats")),
        _mode("open", "custom", say("Custom board")),
        _mode("open", "helper", say("Helper for a real board")),
    ]
    if "replay" in model.tables and model.tables["replay"].playing:
        modes.append(_mode("table", "replay", say("Second try")))
    return say("Level"), [
        h("div", {"class": "pairs"}, *levels),
        h("h3", {}, say("More ways to play")),
        h("div", {"class": "pairs"}, *modes),
    ]


def _mode(action: str, value: str | None, name: str, detail: str = "") -> Html:
    return button(action, value, {"class": "item level"}, name, " ", h("small", {}, detail))


def _todays_news(model: Model, say: Words) -> str:
    table = model.tables.get("daily")
    if not table or table.record.number != model.today - DAY_ZERO:
        return ""
    return _progress(say, table) if table.playing else say("Done ✓")


def _progress(say: Words, table: Table) -> str:
    return say("On row {n}", n=len(table.record.game.turns) + 1) if table.under_way else ""


def _level(model: Model, say: Words, level: str) -> Html:
    rules, table = LEVELS[level], model.tables.get(level)
    news = [_progress(say, table)] if table else []
    if table and table.best:
        news.append(say.plural("Best: {n} row", "Best: {n} rows", table.best))
    size = say("{pegs} pegs · {colours} colours", pegs=rules.pegs, colours=rules.colours)
    return button(
        "table",
        level,
        {"class": "item level", "aria-current": "true" if level == model.table_name else None},
        h("b", {}, table_title(say, level)),
        " ",
        h("small", {}, size),
        " ",
        h("small", {}, _repeats(say, rules)),
        " ",
        h("em", {}, " · ".join(filter(None, news))),
    )


def _repeats(say: Words, rules: Rules) -> str:
    if rules.max_copies == 1:
        return say("no repeats")
    return say("up to {n} of a colour", n=rules.max_copies)
