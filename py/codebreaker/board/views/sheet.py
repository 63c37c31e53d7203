"""The frame around a dialog."""

from codebreaker.app.html import Html, h
from codebreaker.app.messages import close
from codebreaker.app.model import Dialog, Model
from codebreaker.board.views.parts import icon_button


def sheet(model: Model, dialog: Dialog) -> Html:
    """Draw the inside of the page's one <dialog>: a head, a body that scrolls, and any foot."""
    look = model.look
    title, parts = dialog.draw(model, look)
    own_head, foot = dialog.head(model, look), dialog.foot(model, look)
    heading = {"id": "dialog-title", "class": "unseen" if own_head else None, "tabindex": -1}
    way_out = icon_button(close(), "close", look.say("Close"))
    head = {"id": "dialog-head", "class": "dialog-head"}
    body = {
        "id": f"dialog-{dialog.name}",
        "class": "dialog-body",
        "tabindex": 0 if dialog.only_text else None,
    }
    return h(
        "div",
        {"id": "sheet", "class": "sheet", "data-frame": dialog.frame.value},
        h("div", head, h("h2", heading, title), *own_head, way_out),
        h("div", body, *parts),
        h("div", {"id": "dialog-foot", "class": "dialog-foot"}, *foot) if foot else None,
    )
