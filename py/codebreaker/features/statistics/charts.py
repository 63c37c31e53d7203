"""The statistics' charts. Each carries its figures as its name.

Positions across are percentages, so a chart stretches to any width while its text keeps its size.
"""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from codebreaker.app.html import Html, h
from codebreaker.board.views.parts import icon
from codebreaker.features.statistics.trend import Point, running_average, then_and_now
from codebreaker.words import Words
from codebreaker.words.formats import number_in_words

_HEIGHT, _TOP, _BOTTOM = 80, 12, 72
_LEFT, _RIGHT = 16, 97
_BAR_STEP, _LONGEST_BAR = 22, 74


class _Scale(NamedTuple):
    low: int
    high: int
    # Writes a value, to so many decimal places.
    write: Callable[[float, int], str]
    more_is_better: bool = False

    def y(self, value: float) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * (value - self.low) / (self.high - self.low), 1)


def rows_chart(say: Words, points: Sequence[Point], coach: float | None) -> Html:
    """Draw the rows that each game took, with a line at the coach's average."""
    values = [value for value in (*(point.value for point in points), coach) if value] or [1]
    # The top line is above every win, which leaves it to the losses.
    low, high = max(0, int(min(values)) - 1), int(max(values)) + 1
    scale = _Scale(low, high, lambda value, places: number_in_words(say, value, places))
    guides = [_across("coach", scale.y(coach))] if coach else []
    return _trend(say, say("Rows a game"), points, scale, guides)


def sound_chart(say: Words, points: Sequence[Point]) -> Html:
    """Draw the share of each game's rows that were sound."""
    scale = _Scale(0, 100, lambda value, _: say("{n}%", n=round(value)), more_is_better=True)
    return _trend(say, say("Sound rows"), points, scale, [])


def _trend(
    say: Words, title: str, points: Sequence[Point], scale: _Scale, guides: list[Html]
) -> Html:
    across = [
        f"{_LEFT + (_RIGHT - _LEFT) * i / (len(points) - 1):.1f}%" for i in range(len(points))
    ]
    averages = running_average(points)
    marks = [*_shade(averages, len(points), scale), *guides]
    for level in (scale.low, scale.high):
        label = h("text", {"x": 0, "y": scale.y(level) + 4}, scale.write(level, 0))
        marks += [_across("rule", scale.y(level)), label]
    for (start, first), (end, second) in pairwise(averages.items()):
        ends = {"x1": across[start], "y1": scale.y(first), "x2": across[end], "y2": scale.y(second)}
        marks.append(h("line", {"class": "average", **ends}))
    for x, (value, helped) in zip(across, points, strict=True):
        if value is None:
            marks.append(h("text", {"class": "loss", "x": x, "y": _TOP + 4}, "×"))
        else:
            dot = {"class": "helped" if helped else None, "cx": x, "cy": scale.y(value), "r": 3}
            marks.append(h("circle", dot))
    spoken = [say("lost") if value is None else scale.write(value, 0) for value, _ in points]
    caption = h("figcaption", {}, h("span", {}, title), *_change(say, points, scale))
    return h("figure", {"class": "trend"}, caption, _drawing(_HEIGHT, marks, spoken))


def _change(say: Words, points: Sequence[Point], scale: _Scale) -> list[Html | str]:
    """Draw the figure of the later games, and how it differs from that of the earlier."""
    if not (halves := then_and_now(points)):
        return []
    then, now = (scale.write(value, 1) for value in halves)
    if then == now:
        return [" ", h("b", {}, now), " ", h("small", {}, say("steady"))]
    rose = halves[1] > halves[0]
    words = say("up from {then}", then=then) if rose else say("down from {then}", then=then)
    arrow = icon("trending-up" if rose else "trending-down")
    change = h("small", {"data-better": rose == scale.more_is_better}, arrow, words)
    return [" ", h("b", {}, now), " ", change]


def _shade(averages: Mapping[int, float], games: int, scale: _Scale) -> list[Html]:
    """Fill the area under the average. A polygon takes no percentages, so its frame stretches."""
    if not averages:
        return []
    line = [f"{game},{scale.y(value)}" for game, value in averages.items()]
    corners = [f"{min(averages)},{_BOTTOM}", *line, f"{max(averages)},{_BOTTOM}"]
    frame = {
        "x": f"{_LEFT}%",
        "width": f"{_RIGHT - _LEFT}%",
        "height": _HEIGHT,
        "viewBox": f"0 0 {games - 1} {_HEIGHT}",
        "preserveAspectRatio": "none",
    }
    return [h("svg", frame, h("polygon", {"points": " ".join(corners)}))]


def _across(kind: str, y: float) -> Html:
    return h("line", {"class": kind, "x1": f"{_LEFT - 2}%", "x2": "100%", "y1": y, "y2": y})


def key(say: Words, points: Sequence[Point], coach: float | None) -> Html:
    """Say what the marks on the two charts mean."""
    meanings = {"average": say("running average")} if then_and_now(points) else {}
    if coach:
        meanings["coach"] = say("Coach: {average}", average=number_in_words(say, coach, 1))
    if any(point.helped for point in points):
        meanings["helped"] = say("with help")
    if any(point.value is None for point in points):
        meanings["loss"] = say("lost")
    items = [h("span", {"class": kind}, text) for kind, text in meanings.items()]
    return h("p", {"class": "chart-key"}, *items)


def wins_chart(say: Words, wins_by_rows: Mapping[int, int]) -> Html:
    """Draw a bar for each number of rows, one below the other so that twenty can be read."""
    lines, most = range(min(wins_by_rows), max(wins_by_rows) + 1), max(wins_by_rows.values())
    marks = []
    for line, rows in enumerate(lines):
        wins, top = wins_by_rows.get(rows, 0), line * _BAR_STEP
        length = _LONGEST_BAR * wins / most
        marks.append(h("text", {"class": "rows", "x": "6%", "y": top + 15}, str(rows)))
        if wins:
            bar = {"x": "9%", "y": top + 4, "width": f"{length:.1f}%", "height": 14, "rx": 4}
            count = {"x": f"{length + 11:.1f}%", "y": top + 15}
            marks += [h("rect", bar), h("text", count, number_in_words(say, wins))]
    spoken = [
        say.plural("Won in {n} row: {wins}", "Won in {n} rows: {wins}", rows, wins=wins)
        for rows, wins in sorted(wins_by_rows.items())
    ]
    caption = h("figcaption", {}, say("Unaided wins, by number of rows"))
    return h("figure", {"class": "wins"}, caption, _drawing(len(lines) * _BAR_STEP, marks, spoken))


def _drawing(height: int, marks: list[Html], spoken: list[str]) -> Html:
    return h("svg", {"height": height, "role": "img", "aria-label": "; ".join(spoken)}, *marks)
