"""The statistics and the list of past games."""

from codebreaker.modes.daily import daily_streak
from codebreaker.modes.statistics import COACH_AVERAGE, GROUPS, Summary, group_of, summarise
from codebreaker.saves.records import Record
from codebreaker.saves.store import Store
from codebreaker.ui.coaching import open_review
from codebreaker.ui.html import Html, h
from codebreaker.ui.jobs import Working
from codebreaker.ui.model import Effect, History, Job, Message, Model, Moment, Update
from codebreaker.ui.modes.common import Feature, select, sit_at
from codebreaker.ui.views.charts import rows_chart, trend_chart
from codebreaker.ui.views.parts import Content, Look, button
from codebreaker.words import Words
from codebreaker.words.dates import date_in_words, decimal
from codebreaker.words.game import game_title, result, table_title

_PAGE = 20
_TREND_GAMES = 30


def wanted_by_dialog(model: Model) -> Job | None:
    """Ask for the finished games, then for the skill of the latest, one game at a time."""
    job = Job("dailies" if model.dialog == "past-days" else "games", "", 0)
    if not model.history or model.history.job != job:
        return job
    waiting = (one for one in _trend_games(model) if one.id not in model.skills)
    return next((Job("skill", one.id, 0) for one in waiting), None)


def load(job: Job, _: Model, store: Store) -> Working:
    """Read the finished games, or only the daily ones, and sum up each group."""
    grouped: dict[str, list[Record]] = {group: [] for group in GROUPS}
    for record in store.finished("daily-" if job.kind == "dailies" else ""):
        grouped[group_of(record)].append(record)
        yield
    groups = {}
    for group, records in grouped.items():
        groups[group] = summarise(records)
        yield
    return lambda now: now._replace(history=History(job, groups))


def rate(job: Job, model: Model, _: Store) -> Working:
    """Work out a game's skill, as its review would."""
    from codebreaker.coach.review import reviewing

    game, total = next(one.game for one in _trend_games(model) if one.id == job.subject), 0
    for index in range(len(game.turns)):
        total += (yield from reviewing(game.rules, game.turns, index)).skill
    skill = round(total / len(game.turns))
    return lambda now: now._replace(skills={**now.skills, job.subject: skill})


def open_game(model: Model, message: Message, moment: Moment) -> Update:
    """Put a past game on the board, with its review."""
    games = model.history.groups[_group(model)].games if model.history else ()
    record = next((one for one in games if one.id == message.value), None)
    if record is None:
        return model, []
    model, _ = open_review(sit_at(model, "history", record), message, moment)
    return model, [Effect("find-best")]


def show_more(model: Model, _message: Message, _: Moment) -> Update:
    """Lengthen a list."""
    return model._replace(form={**model.form, "shown": str(page_size(model) + _PAGE)}), []


def page_size(model: Model) -> int:
    """Return how many items of a long list to draw."""
    return int(model.form.get("shown", _PAGE))


def more_button(say: Words) -> Html:
    """Draw the button that lengthens a list."""
    return button("more", None, {"id": "more", "class": "chip-button"}, say("Show more"))


def _group(model: Model) -> str:
    return model.form.get("group") or group_of(model.table.record)


def _trend_games(model: Model) -> list[Record]:
    if not model.history or model.dialog != "statistics" or _group(model) == "puzzle":
        return []
    latest = model.history.groups[_group(model)].counted[:_TREND_GAMES]
    return [one for one in reversed(latest) if one.game.turns]


def dialog(model: Model, look: Look) -> Content:
    """Draw one group's figures, charts and games."""
    say, group = look.say, _group(model)
    parts = [select("group", say("Level"), {one: table_title(say, one) for one in GROUPS}, group)]
    if not model.history or model.history.job.kind != "games":
        parts.append(h("progress", {"aria-label": say("Working…")}))
    elif not model.history.groups[group].games:
        parts.append(h("p", {}, say("No finished game here yet.")))
    else:
        parts += _page(model, say, group, model.history.groups[group])
    return say("Statistics"), parts


def _page(model: Model, say: Words, group: str, summary: Summary) -> list[Html]:
    streak = daily_streak(summary.games, model.today) if group == "daily" else summary.streak
    figures = {
        say("Played"): str(len(summary.counted)),
        say("Won"): str(summary.won),
        say("Streak"): str(streak.current),
        say("Best streak"): str(streak.best),
    }
    if helped := sum(one.helped for one in summary.games):
        figures[say("With help")] = str(helped)
    charts = []
    if summary.average and group != "puzzle":
        figures[say("Fewest rows")] = str(min(summary.wins_by_rows))
        figures[say("Average rows")] = decimal(say, summary.average)
        coach = COACH_AVERAGE.get(group.replace("daily", "medium"))
        charts.append(rows_chart(say, summary.wins_by_rows, coach))
    if len(latest := _trend_games(model)) > 1:
        charts.append(trend_chart(say, [model.skills.get(one.id) for one in latest]))
    tiles = [h("div", {}, h("dt", {}, name), h("dd", {}, value)) for name, value in figures.items()]
    parts = [h("dl", {"class": "figures", "data-tiles": len(tiles)}, *tiles), *charts]
    if apart := len(summary.games) - len(summary.counted):
        text = say.plural(
            "{n} game is kept apart: helped, tried again, a challenge or a past day.",
            "{n} games are kept apart: helped, tried again, challenges or past days.",
            apart,
        )
        parts.append(h("p", {"class": "fine"}, text))
    items = [_item(model, say, record) for record in summary.games[: page_size(model)]]
    more = [more_button(say)] if len(summary.games) > len(items) else []
    return [*parts, h("h3", {}, say("History")), *items, *more]


def _item(model: Model, say: Words, record: Record) -> Html:
    day = ((record.ended or 0) + model.device.utc_offset) // 86400
    details = [date_in_words(say, day), game_title(say, record)]
    details += [say("with help")] if record.helped else []
    about = h("small", {}, " · ".join(details))
    return button("past-game", record.id, {"class": "item level"}, result(say, record), " ", about)


FEATURE = Feature(
    {"past-game": open_game, "more": show_more},
    {"statistics": dialog},
    {"games": load, "dailies": load, "skill": rate},
)
