"""The statistics' two charts. Each carries its figures as its name."""

from collections.abc import Mapping, Sequence

from codebreaker.app.html import Html, h
from codebreaker.words import Words
from codebreaker.words.formats import number_in_words

_WIDTH, _FLOOR, _TALLEST = 300, 86, 56


def rows_chart(say: Words, wins_by_rows: Mapping[int, int], coach: float | None) -> Html:
    """Draw the wins by their number of rows, with a line at the coach's average."""
    columns = max(8, *wins_by_rows)
    step, marks = _WIDTH / columns, []
    for rows in range(1, columns + 1):
        wins, middle = wins_by_rows.get(rows, 0), round(step * (rows - 0.5))
        height = round(_TALLEST * wins / max(wins_by_rows.values())) + 1
        bar = {"x": round(middle - step * 0.35), "y": _FLOOR - height, "width": round(step * 0.7)}
        marks += [
            h("rect", {**bar, "height": height}),
            h("text", {"x": middle, "y": _FLOOR - height - 3}, str(wins or "")),
            h("text", {"x": middle, "y": _FLOOR + 13}, str(rows)),
        ]
    spoken = [
        say.plural("Won in {n} row: {wins}", "Won in {n} rows: {wins}", rows, wins=wins)
        for rows, wins in sorted(wins_by_rows.items())
    ]
    if coach:
        x, label = (
            round(step * (coach - 0.5)),
            say("Coach: {average}", average=number_in_words(say, coach, 1)),
        )
        line = h("path", {"class": "guide", "d": f"M{x} 14V{_FLOOR}"})
        marks = [line, *marks, h("text", {"x": x, "y": 10}, label)]
        spoken.append(label)
    return _figure(marks, spoken, say("Wins, by the rows that they took"))


def trend_chart(say: Words, skills: Sequence[int | None]) -> Html:
    """Draw the skill of some games, oldest first. None is a game not yet reviewed."""
    step = (_WIDTH - 34) / (len(skills) - 1)
    points = [
        (round(28 + step * index), round(_FLOOR - 0.76 * skill))
        for index, skill in enumerate(skills)
        if skill is not None
    ]
    marks = [h("polyline", {"points": " ".join(f"{x},{y}" for x, y in points)})]
    marks += [h("circle", {"cx": x, "cy": y, "r": 2.5}) for x, y in points]
    for level in (0, 50, 100):
        y = round(_FLOOR - 0.76 * level)
        marks += [
            h("path", {"class": "guide faint", "d": f"M24 {y}H{_WIDTH}"}),
            h("text", {"x": 11, "y": y + 4}, str(level)),
        ]
    caption = say.plural("Skill in the last {n} game", "Skill in the last {n} games", len(skills))
    spoken = [say("Working…")] if None in skills else [str(skill) for skill in skills]
    return _figure(marks, spoken, caption)


def _figure(marks: list[Html], spoken: list[str], caption: str) -> Html:
    attributes = {"viewBox": f"0 0 {_WIDTH} 102", "role": "img", "aria-label": "; ".join(spoken)}
    drawing = h("svg", attributes, *marks)
    return h("figure", {"class": "chart"}, drawing, h("figcaption", {"class": "fine"}, caption))
