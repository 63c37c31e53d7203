"""Replays what the player did while Python was loading, as web/loader/taps.js queued it."""

from typing import TYPE_CHECKING

from pyscript import document

from codebreaker.browser.dom import Element, attribute
from codebreaker.saves.fields import Fields
from codebreaker.ui.keys import Key
from codebreaker.ui.model import Message, Note

if TYPE_CHECKING:
    from codebreaker.browser.page import Page


def replay(page: "Page", preview: Fields) -> None:
    """Pass each input down the path of a live one, until one cannot be honoured."""
    if preview["pointed"]:
        page.keyboard.note_pointer()
    if preview["inputs"] and not page.session.was_shown(preview):
        page.tell(Note("board-changed"))
    elif not _replay_all(page, preview["inputs"]):
        page.tell(Note("too-early"))
    elif preview["refused"] and not page.model.note:
        # The loader has said so already, and a first clue's explanation is shown only once.
        page.tell(Note("too-early"))
    if preview["dialog"]:
        page.send(Message("open", preview["dialog"]))


def _replay_all(page: "Page", inputs: list[Fields]) -> bool:
    # The loader queues a key only when the focus is on no button that the key would press.
    target = document.body
    for queued in inputs:
        if "press" in queued:
            control = _control(*queued["press"])
            if not control:
                return False
            # The loader has already dropped the second half of a double tap.
            page.guard.end_wait()
            page.clicks.tap(control, queued["at"], *queued["point"])
        elif "key" not in queued:
            # The player read How to play, which comes between two taps on a peg.
            page.send(Message("close"))
        elif page.model.dialog and queued["key"][0] == "Escape":
            # Where a dialog leaves the focus is the browser's doing, and cannot be replayed.
            page.send(Message("close"))
            return queued is inputs[-1]
        else:
            target = _replay_key(page, Key(*queued["key"]), target, queued["at"])
    return True


def _replay_key(page: "Page", key: Key, target: Element, at: float) -> Element:
    """Press a key, and return the target of the next one."""
    button = page.keyboard.button_pressed(key, target)
    if page.keyboard.press(key, target, at):
        return document.activeElement
    if button and not page.model.dialog:
        button.click()
    return target


def _control(action: str, value: str) -> Element:
    controls = document.querySelectorAll(f"#app [data-action='{action}']")
    return next((one for one in controls if attribute(one, "data-value") == value), None)
