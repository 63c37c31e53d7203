"""The rows of the Play sheet's lists."""

from codebreaker.app.html import Html, h
from codebreaker.app.messages import Message
from codebreaker.app.model import Model
from codebreaker.app.registry import enter
from codebreaker.app.spec import Entrance
from codebreaker.board.views.parts import button, icon
from codebreaker.words import Words


def row(sends: Message, picture: Html, label: str, detail: str, tally: Html | None = None) -> Html:
    """Draw a row with a second line. It ends in a tally if it has one, and else in an arrow."""
    words = h("span", {"class": "grow"}, h("b", {}, label), " ", tally, h("small", {}, detail))
    arrow = [] if tally else [icon("chevron-right")]
    return button(sends, {"class": "list-button way"}, picture, words, *arrow)


def entrance_row(model: Model, say: Words, entrance: Entrance) -> Html:
    """Draw a feature's row. While its jobs are being done, it keeps room for their answers."""
    tally = h("span", {"class": "tally"}) if entrance.jobs else None
    if counts := entrance.tally(model):
        done, total = counts
        meter = h(
            "progress", {"class": "meter", "value": done, "max": total, "aria-hidden": "true"}
        )
        tally = h(
            "span", {"class": "tally"}, meter, say("{n} of {total}", n=done, total=total), " "
        )
    label, detail = entrance.label(say), entrance.detail(model, say)
    return row(enter(entrance), icon(entrance.icon), label, detail, tally)
