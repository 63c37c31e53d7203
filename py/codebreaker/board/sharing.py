"""Passing text on, and saying what really became of it."""

from codebreaker.app.effects import Delivery, ShareText, doing
from codebreaker.app.html import h
from codebreaker.app.look import Content, Look
from codebreaker.app.model import Dialog, Model, Notice

SHARED = Notice(lambda say: say("Shared."))
COPIED = Notice(lambda say: say("Copied: paste it wherever you like."))


class CopyByHand(Dialog):
    """Text that was not delivered."""

    name = "copy"

    text: str
    cancelled: bool

    def draw(self, model: Model, look: Look) -> Content:
        """Show the text, ready to be selected."""
        say, lines = look.say, self.text.count("\n") + 3
        if self.cancelled:
            why = say("Nothing was shared. You can copy it from here instead.")
        else:
            why = say("This browser would not copy it for you.")
        box = {"readonly": True, "rows": lines, "aria-labelledby": "dialog-title"}
        return say("Copy this text"), [
            h("p", {"class": "lead"}, why),
            h("textarea", box, self.text),
        ]


def share_text(model: Model, text: str) -> Model:
    """Deliver text, or else show it for copying."""

    def report(now: Model, delivery: Delivery) -> Model:
        if delivery in (Delivery.SHARED, Delivery.COPIED):
            return now._replace(notice=SHARED if delivery is Delivery.SHARED else COPIED)
        return now._replace(dialog=CopyByHand(text, delivery is Delivery.CANCELLED))

    return doing(model, ShareText(text, report))
