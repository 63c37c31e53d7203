"""The frame around a dialog."""

from codebreaker.app.html import Html, h
from codebreaker.app.messages import close
from codebreaker.app.model import Dialog, Model
from codebreaker.board.views.parts import icon_button


def sheet(model: Model, dialog: Dialog) -> Html:
    """Draw the inside of the page's one <dialog>."""
    look = model.look
    title, parts = dialog.draw(model, look)
    heading = h("h2", {"id": "dialog-title", "tabindex": -1}, title)
    way_out = icon_button(close(), "close", look.say("Close"))
    head = h("div", {"id": "dialog-head", "class": "dialog-head"}, heading, way_out)
    body = {
        "id": f"dialog-{dialog.name}",
        "class": "dialog-body",
        "tabindex": 0 if dialog.only_text else None,
    }
    return h("div", {"id": "sheet", "class": "sheet"}, head, h("div", body, *parts))
