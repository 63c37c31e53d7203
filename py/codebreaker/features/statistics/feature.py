"""The statistics: the board on screen, everything else that was played, and the history."""

from collections.abc import Iterator

from codebreaker.app.days import ReadDays
from codebreaker.app.effects import UseStore, doing
from codebreaker.app.feature import Feature
from codebreaker.app.html import Html, h
from codebreaker.app.look import Content, Look
from codebreaker.app.messages import fill_in, message
from codebreaker.app.model import AnyJob, Dialog, Frame, Model
from codebreaker.app.opening import open_game
from codebreaker.app.registry import BOOKMARKS, enter
from codebreaker.app.value import replace
from codebreaker.board.views.cards import share_done
from codebreaker.board.views.parts import button, icon
from codebreaker.features.review import REVIEW
from codebreaker.features.statistics import STATISTICS, views
from codebreaker.features.statistics.jobs import PAGE, AddUpScores, SumUp, history_of, soundness_of
from codebreaker.features.statistics.summary import UNPLAYED, Category, Overview
from codebreaker.saves.records import Record
from codebreaker.saves.store import Store
from codebreaker.words import Words


@message("past-game")
def open_past_game(model: Model, _identity: str, record: Record) -> Model:
    """Put a past game on the board, and then see to its review."""

    def review(now: Model, _store: Store) -> Model:
        if not REVIEW.shown(now):
            return now
        # By its entrance, so that opening the statistics does not import the coach.
        return enter(REVIEW).apply(now._replace(dialog=model.dialog)) or now

    return doing(open_game(model, record), UseStore(review))


class Statistics(Dialog):
    """One overview. It leads with the group of the game on screen, and another can be unfolded."""

    name = "statistics"
    frame = Frame.SCREEN

    leading: Category | None
    unfolded: Category | None = None
    pages: int = 1

    def jobs(self, model: Model) -> Iterator[AnyJob]:
        """Sum everything up, then read the few games that are shown."""
        yield SumUp()
        if overview := model.answer(SumUp()):
            shown = self._leading(overview), self.unfolded
            if any(group and group.mode.dated for group in shown):
                yield ReadDays()
            yield from history_of(overview, self.pages)
            # These may need the coach, so the rest of the screen does not wait for them.
            yield AddUpScores(overview.with_rivals)
            yield from (soundness_of(overview.groups[g]) for g in shown if g in overview.groups)

    def draw(self, model: Model, look: Look) -> Content:
        """Draw the overview once all of it has been read, so that nothing jumps."""
        say, overview = look.say, model.answer(SumUp())
        if overview is None or not _is_read(model, overview):
            return STATISTICS.label(say), [
                h("p", {"class": "fine"}, say("Working…")),
                share_done(say),
            ]
        parts = self._groups(model, say, overview)
        parts += views.rivals(say, model.answer(AddUpScores(overview.with_rivals)) or {})
        if overview.ids:
            parts += self._history(model, say, overview)
        else:
            parts.append(h("p", {"class": "fine"}, say("No finished game here yet.")))
        return STATISTICS.label(say), parts

    def _leading(self, overview: Overview) -> Category | None:
        return self.leading or next(iter(overview.groups), None)

    def _groups(self, model: Model, say: Words, overview: Overview) -> list[Html]:
        if not (group := self._leading(overview)):
            return []
        summary = overview.groups.get(group, UNPLAYED)
        parts = [
            h(
                "section",
                {"id": "standing", "class": "card feature"},
                h("h3", {"class": "caps"}, views.group_title(say, group)),
                views.rest_of_size(say, group),
                views.figures(model, say, group, summary),
                views.about_help(say, group, summary),
            )
        ]
        if charts := views.progress(model, say, group, summary):
            heading = h("h3", {"class": "caps"}, say("Am I getting better?"))
            parts.append(h("section", {"id": "progress", "class": "card"}, heading, *charts))
        if overview.groups.keys() - {group}:
            lines = [self._line(model, say, overview, one) for one in overview.groups]
            parts.append(h("h3", {"class": "caps"}, say("Everything played")))
            parts.append(h("ul", {"id": "played", "class": "card list"}, *lines))
        if wins := views.wins(say, group, summary):
            heading = h("h3", {"class": "caps"}, views.group_title(say, group))
            parts.append(h("section", {"id": "wins", "class": "card"}, heading, *wins))
        return parts

    def _line(self, model: Model, say: Words, overview: Overview, group: Category) -> Html:
        summary, is_open = overview.groups[group], group == self.unfolded
        title = h("b", {}, views.group_title(say, group))
        name = h("span", {}, title, " ", views.rest_of_size(say, group))
        inside = [name, h("small", {}, views.tally(say, summary))]
        if group == self._leading(overview):
            return h("li", {}, h("div", {"class": "entry"}, *inside))
        toggled = replace(self, unfolded=None if is_open else group)
        toggle = fill_in("group", group.name, toggled)
        state = {"id": f"group-{group.name}", "aria-expanded": str(is_open).lower()}
        line = button(toggle, {**state, "class": "entry"}, *inside, icon("chevron-down"))
        if not is_open:
            return h("li", {}, line)
        detail = h(
            "div",
            {"class": "unfolded"},
            views.figures(model, say, group, summary),
            views.about_help(say, group, summary),
            *views.progress(model, say, group, summary),
            *views.wins(say, group, summary),
        )
        return h("li", {}, line, detail)

    def _history(self, model: Model, say: Words, overview: Overview) -> list[Html]:
        lines = [
            button(
                open_past_game(one.record.id, one.record),
                {"class": "entry"},
                *views.past_game(model, say, one),
            )
            for job in history_of(overview, self.pages)
            for one in model.answer(job) or ()
        ]
        if len(overview.ids) > self.pages * PAGE:
            more = fill_in("shown", "more", replace(self, pages=self.pages + 1))
            lines.append(button(more, {"id": "more", "class": "entry"}, say("Show more")))
        parts = [
            h("h3", {"class": "caps"}, say("History")),
            h("div", {"id": "history", "class": "card list"}, *lines),
        ]
        if len(overview.ids) > sum(one.played for one in overview.groups.values()):
            text = say(
                "Second tries, challenges, past days and lesson games are listed, but not counted."
            )
            parts.append(h("p", {"class": "fine"}, text))
        return parts


def _is_read(model: Model, overview: Overview) -> bool:
    # The first page of the history is read after the figures.
    return all(job in model.answers for job in history_of(overview, pages=1))


@message("open")
def open_statistics(model: Model) -> Model:
    """Lead with the group of the game on screen or, if it has none, with the one last played."""
    record = model.record
    mode = BOOKMARKS[record.home].mode if record.home in BOOKMARKS else None
    # A friend chose a challenge's board, and its figures may well be all zeros.
    from_a_friend = record.has_fixed_id and not (record.mode.counted or record.mode.numbered)
    group = (
        Category.of(mode, model.game.rules) if mode and mode.counted and not from_a_friend else None
    )
    return model._replace(dialog=Statistics(group))


FEATURE = Feature({STATISTICS: open_statistics()})
