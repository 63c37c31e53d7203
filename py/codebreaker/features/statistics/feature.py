"""The statistics' dialog, and the list of past games."""

from collections.abc import Generator, Iterable

from codebreaker.app.feature import Feature
from codebreaker.app.html import Html, h
from codebreaker.app.look import Content, Look
from codebreaker.app.messages import fill_in, message
from codebreaker.app.model import AnyJob, Dialog, Frame, Job, Model, StoreJob
from codebreaker.app.registry import TABLES, referee_of
from codebreaker.app.spec import HISTORY
from codebreaker.app.tables import sit_at
from codebreaker.app.value import replace
from codebreaker.board.views.parts import button, select
from codebreaker.coach.review import reviewing
from codebreaker.coach.work import Work
from codebreaker.features.daily.days import daily_streak
from codebreaker.features.review.feature import with_review
from codebreaker.features.statistics import STATISTICS
from codebreaker.features.statistics.charts import rows_chart, trend_chart
from codebreaker.features.statistics.summary import Summary, summarise
from codebreaker.rules import Rules, Turn
from codebreaker.rules.levels import COACH_AVERAGE
from codebreaker.saves.records import Record
from codebreaker.saves.store import Store
from codebreaker.words import Words
from codebreaker.words.formats import date_in_words, number_in_words

_PAGE = 20
_TREND_GAMES = 30
# A page for each table whose games count, with the mode of those games.
PAGES = {name: one.mode for name, one in TABLES.items() if one.mode and one.mode.counted}


class SumUp(StoreJob[dict[str, Summary]]):
    """Reads the finished games, and sums up each page."""

    def work(self, store: Store) -> Generator[None, None, dict[str, Summary]]:
        """Return each page's summary."""
        grouped: dict[str, list[Record]] = {page: [] for page in PAGES}
        for record in store.finished():
            grouped.setdefault(record.home, []).append(record)
            yield
        summaries = {}
        for page, records in grouped.items():
            summaries[page] = summarise(records)
            yield
        return summaries


class RateGame(Job[int]):
    """Works out a game's skill, as its review would."""

    rules: Rules
    turns: tuple[Turn, ...]

    def work(self) -> Work[int]:
        """Return the mean skill of its rows."""
        total = 0
        for index in range(len(self.turns)):
            total += (yield from reviewing(self.rules, self.turns, index)).skill
        return round(total / len(self.turns))


@message("past-game")
def open_game(model: Model, _identity: str, record: Record) -> Model:
    """Put a past game on the board, with its review."""
    return with_review(sit_at(model, HISTORY.name, record))


class Statistics(Dialog):
    """One page's figures, charts and games."""

    name = "statistics"
    frame = Frame.SCREEN

    page: str
    shown: int = _PAGE

    def jobs(self, model: Model) -> Iterable[AnyJob]:
        """Read the games, then rate the latest one at a time."""
        return (SumUp(), *self._trend(model))

    def _trend(self, model: Model) -> list[RateGame]:
        summaries = model.answer(SumUp())
        if not summaries or PAGES[self.page].one_try:
            return []
        latest = [one.game for one in summaries[self.page].counted[:_TREND_GAMES]]
        return [RateGame(game.rules, game.turns) for game in reversed(latest) if game.turns]

    def draw(self, model: Model, look: Look) -> Content:
        """Draw the choice of page, and the page once it has been read."""
        say, summaries = look.say, model.answer(SumUp())
        pages = {TABLES[one].title(say): fill_in("page", one, Statistics(one)) for one in PAGES}
        parts = [select("page", say("Level"), pages, TABLES[self.page].title(say))]
        if summaries is None:
            parts.append(h("progress", {"aria-label": say("Working…")}))
        elif not summaries[self.page].games:
            parts.append(h("p", {}, say("No finished game here yet.")))
        else:
            parts += self._figures(model, say, summaries[self.page])
            parts += self._history(model, say, summaries[self.page])
        return STATISTICS.label(say), parts

    def _figures(self, model: Model, say: Words, summary: Summary) -> list[Html]:
        mode = PAGES[self.page]
        streak = daily_streak(summary.games, model.now.today) if mode.dated else summary.streak
        figures = {
            say("Played"): str(len(summary.counted)),
            say("Won"): str(summary.won),
            say("Streak"): str(streak.current),
            say("Best streak"): str(streak.best),
        }
        if helped := sum(one.helped for one in summary.games):
            figures[say("With help")] = str(helped)
        charts = []
        if summary.average and not mode.one_try:
            figures[say("Fewest rows")] = str(min(summary.wins_by_rows))
            figures[say("Average rows")] = number_in_words(say, summary.average, places=1)
            # The coach's averages are against a code drawn at random.
            coach = COACH_AVERAGE.get(summary.games[0].board) if mode.has_luck else None
            charts.append(rows_chart(say, summary.wins_by_rows, coach))
        if len(trend := self._trend(model)) > 1:
            charts.append(trend_chart(say, [model.answer(job) for job in trend]))
        tiles = [h("div", {}, h("dt", {}, name), h("dd", {}, n)) for name, n in figures.items()]
        return [h("dl", {"class": "figures", "data-tiles": len(tiles)}, *tiles), *charts]

    def _history(self, model: Model, say: Words, summary: Summary) -> list[Html]:
        parts = []
        if apart := len(summary.games) - len(summary.counted):
            text = say.plural(
                "{n} game is kept apart: helped, tried again, a challenge or a past day.",
                "{n} games are kept apart: helped, tried again, challenges or past days.",
                apart,
            )
            parts.append(h("p", {"class": "fine"}, text))
        parts.append(h("h3", {}, say("History")))
        parts += [_item(model, say, record) for record in summary.games[: self.shown]]
        if len(summary.games) > self.shown:
            more = fill_in("shown", "more", replace(self, shown=self.shown + _PAGE))
            parts.append(button(more, {"id": "more", "class": "chip-button"}, say("Show more")))
        return parts


def _item(model: Model, say: Words, record: Record) -> Html:
    referee, day = referee_of(record.mode), model.now.day_of(record.ended or 0)
    details = [date_in_words(say, day), referee.game_title(say, record)]
    details += [say("with help")] if record.helped else []
    about, result = h("small", {}, " · ".join(details)), referee.result(say, record)
    return button(open_game(record.id, record), {"class": "item level"}, result, " ", about)


@message("open")
def open_statistics(model: Model) -> Model:
    """Open the page of the game on screen, if it has one."""
    home = model.record.home
    return model._replace(dialog=Statistics(home if home in PAGES else next(iter(PAGES))))


FEATURE = Feature({STATISTICS: open_statistics()})
