"""Patches the DOM to match the views, keeping nodes, focus and the current row in place."""

import json
from collections.abc import Callable

from loader import morph, show_edit
from pyscript import document, window
from pyscript.ffi import create_proxy

from codebreaker.app.html import Html, changes
from codebreaker.app.messages import Message, sent_by
from codebreaker.app.model import Companion, Happening, Lit, Model
from codebreaker.board.views.board import lit_rows
from codebreaker.board.views.edits import plain_edit
from codebreaker.board.views.screen import page_attributes, screen
from codebreaker.board.views.sheet import sheet
from codebreaker.browser.clearance import Clearance
from codebreaker.browser.dom import focus
from codebreaker.browser.rows import Rows
from codebreaker.browser.speech import LateNews

WHERE_PLAY_IS = "[data-selected], #result"
# The rest of the screen, or an animation, would hold up the frame that shows a peg.
_SETTLE_AFTER_MS = 50


class Painter:
    """Remembers what is on screen, and redraws only what differs."""

    def __init__(self, repaint: Callable[[], None]) -> None:
        self._repaint = repaint
        self._dialog = document.getElementById("dialog")
        self.clearance = Clearance(self._dialog)
        self._screen: Html | None = None
        self._sheet: Html | None = None
        self._attributes: dict[str, str] = {}
        self._position: tuple[object, ...] = ()
        self._open: tuple[str, object] | None = None
        self.rows = Rows()
        self._late_news = LateNews()
        self._lit: Lit = ()
        self._companions: tuple[Companion, ...] = ()
        # The model whose current row is on screen, and whether the rest of it is still to come.
        self._model: Model | None = None
        self.behind = False
        self._settle, self._later = create_proxy(self._after_an_edit), window.setTimeout

    def forget(self) -> None:
        """Draw everything next time, since a paint that failed left the page half changed."""
        self._screen = self._sheet = self._model = None
        self.behind = False

    def paint(self, model: Model, *, tapped: bool = False) -> None:
        """Show a model. A peg that was `tapped` and its tallies come first, the rest soon after."""
        self._catch_up()
        before, self._model = self._model or model, model
        edit = plain_edit(before, model) if tapped and not self._lit else None
        self.behind = bool(edit and show_edit(json.dumps(edit)))
        if not self.behind:
            self._paint_all(model)
        same_row = _position(before) == _position(model)
        edited = same_row and before.table.draft.row != model.table.draft.row
        if edited or self.behind:
            self._later(self._settle, _SETTLE_AFTER_MS, _cell_just_filled(model), edited)

    def _catch_up(self) -> None:
        if self.behind and self._model:
            self.behind = False
            self._paint_all(self._model)

    def _paint_all(self, model: Model) -> None:
        attributes = page_attributes(model)
        if attributes != self._attributes:
            self._apply(attributes)
        if model.dialog and not self._open:
            self._late_news.dialog_opens()
        had_focus = document.activeElement
        self._screen = _patch(self._screen, screen(model))
        if not had_focus.isConnected:
            focus(WHERE_PLAY_IS)
        if model.dialog or self._open:
            self._paint_dialog(model)
        position = _position(model)
        if position != self._position:
            if self._position and not model.dialog:
                _rescue_focus(ended=not model.table.playing)
            self._position = position
            self.rows.follow()
        self._follow_companions(model)

    def message_of(self, action: str, value: str) -> Message | None:
        """Return what a control on screen sends."""
        view = self._sheet or self._screen
        return sent_by(view, action, value) if view else None

    def _after_an_edit(self, filled: str, edited: bool) -> None:
        if self.behind:
            self._repaint()
        if edited:
            self.rows.reveal_draft()
        if filled and (peg := document.querySelector(f"#{filled} .peg")):
            peg.classList.add("settling")

    def _follow_companions(self, model: Model) -> None:
        """Show the rows that are spoken of, until the player goes back to the draft."""
        lit, companions = lit_rows(model), model.companions
        if (lit, companions) != (self._lit, self._companions) and not model.event:
            self.rows.cite(asked=companions != self._companions)
        elif model.event:
            self.rows.citing = False
        self._lit, self._companions = lit, companions

    def _apply(self, attributes: dict[str, str]) -> None:
        self._attributes = attributes
        root = document.documentElement
        for name, value in attributes.items():
            root.setAttribute(name, value)
        for meta in document.querySelectorAll("meta[name=theme-color]"):
            theme, own = attributes["data-theme"], meta.getAttribute("data-for")
            always = "all" if theme == own else "not all"
            meta.media = f"(prefers-color-scheme: {own})" if theme == "system" else always

    def _paint_dialog(self, model: Model) -> None:
        shown = (model.dialog.name, model.dialog.stage()) if model.dialog else None
        if model.dialog:
            self._sheet = _patch(self._sheet, sheet(model, model.dialog))
            if not self._dialog.open:
                self._dialog.showModal()
            if shown != self._open:
                self.clearance.keep()
                # Plain text takes the focus itself, so that keys scroll it at once.
                is_text = document.querySelector(".dialog-body[tabindex]")
                focus(".dialog-body[tabindex]" if is_text else "#dialog-title")
            elif not document.activeElement.closest("dialog"):
                # The control that had the focus has gone with the page that it was on.
                focus("#dialog-title")
        else:
            self._dialog.close()
            self._late_news.dialog_closed()
            document.getElementById("sheet").replaceChildren()
            self._sheet = None
            if not document.activeElement.closest("#app"):
                focus(WHERE_PLAY_IS)
        self._open = shown


def _patch(old: Html | None, new: Html) -> Html:
    for element in changes(old, new) if old else [new]:
        # An extension or a translator may have replaced a part, which is then rebuilt whole.
        if not morph(element.id, element.markup):
            morph(new.id, new.markup)
            break
    return new


def _position(model: Model) -> tuple[object, ...]:
    return model.record.id, len(model.game.turns), model.table.playing


def _cell_just_filled(model: Model) -> str:
    event = model.event
    if not event or event.what is not Happening.PLACED:
        return ""
    return f"cell-{len(model.game.turns) + 1}-{event.slot + 1}"


def _rescue_focus(*, ended: bool) -> None:
    """Move the focus on when its row has been played or its button has gone."""
    active = document.activeElement
    if ended or not active.closest("#header, #palette, #actions"):
        # Never onto New game: one more Enter must not sweep the result away.
        focus(WHERE_PLAY_IS)
