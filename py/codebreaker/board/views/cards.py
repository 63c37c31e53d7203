"""The cards that dialogs are made of."""

from codebreaker.app.html import Html, h
from codebreaker.app.messages import Message
from codebreaker.board.views.parts import button, icon
from codebreaker.words import Words


def lead_card(headline: str, *parts: Html | None) -> Html:
    """Draw the navy card that leads a dialog."""
    return h("div", {"class": "card feature leading"}, h("h3", {}, headline), *parts)


def list_card(*rows: Html) -> Html:
    """Draw rows, with a rule between them."""
    return h("div", {"class": "card list"}, *rows)


def list_button(sends: Message, picture: Html, label: str, *, danger: bool = False) -> Html:
    """Draw a row that can be pressed. If it opens another dialog, it ends in an arrow."""
    inside = [picture, h("span", {"class": "grow"}, label)]
    if sends.action == "open":
        inside.append(icon("chevron-right"))
    return button(sends, {"class": "list-button danger" if danger else "list-button"}, *inside)


def caption(text: str) -> Html:
    """Draw the heading over a card."""
    return h("h3", {"class": "caps"}, text)


def segments(legend: list[Html | str], options: list[Html]) -> Html:
    """Draw a choice of one among a few. Each option is a label around a radio button."""
    choices = h("div", {"class": "segments", "data-choices": len(options)}, *options)
    return h("fieldset", {}, h("legend", {}, *legend), choices)


def share_done(say: Words) -> Html:
    """Draw the bar that `browser/slices.py` fills while a job reads the store."""
    attributes = {"id": "share-done", "class": "meter", "value": 0, "aria-label": say("Working…")}
    return h("progress", attributes)
