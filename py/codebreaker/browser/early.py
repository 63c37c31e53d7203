"""Replays what the player did while Python was loading, as web/loader/taps.js queued it."""

from pyscript import document

from codebreaker.app.messages import close
from codebreaker.app.model import Notice
from codebreaker.app.registry import ENTRANCES, enter
from codebreaker.app.session import BOARD_CHANGED
from codebreaker.board.keys import Key
from codebreaker.browser.clicks import Clicks
from codebreaker.browser.dom import Element, attribute
from codebreaker.browser.keyboard import Keyboard
from codebreaker.browser.page import Page
from codebreaker.saves.fields import Fields

TOO_EARLY = Notice(
    lambda say: say("The game was still loading, so your last taps or keys did not count.")
)
# The loader draws every peg as it is with the pencil off.
_NOTING = {"place": "note-colour", "copy-peg": "note-peg"}


def replay(page: Page, keyboard: Keyboard, clicks: Clicks, preview: Fields) -> None:
    """Pass each input down the path of a live one, until one cannot be honoured."""
    if preview["pointed"]:
        keyboard.note_pointer()
    if preview["inputs"] and not page.session.was_shown(preview):
        page.tell(BOARD_CHANGED)
    elif not _replay_all(page, keyboard, clicks, preview["inputs"]):
        page.tell(TOO_EARLY)
    elif preview["refused"] and not page.model.notice:
        # The loader has said so already, and a first clue's explanation is shown only once.
        page.tell(TOO_EARLY)
    for entrance in ENTRANCES:
        if (entrance.action, entrance.value) == ("open", preview["dialog"]):
            page.send(enter(entrance))


def _replay_all(page: Page, keyboard: Keyboard, clicks: Clicks, inputs: list[Fields]) -> bool:
    # The loader queues a key only when the focus is on no button that the key would press.
    target = document.body
    for queued in inputs:
        if "press" in queued:
            action, value = queued["press"]
            control = _control(
                _NOTING.get(action, action) if page.model.pencil_on else action, value
            )
            if not control:
                return False
            # The loader has already dropped the second half of a double tap.
            page.guard.end_wait()
            clicks.tap(control, queued["at"], *queued["point"])
        elif "key" not in queued:
            # The player read How to play, which comes between two taps on a peg.
            page.send(close())
        elif page.model.dialog and queued["key"][0] == "Escape":
            # Where a dialog leaves the focus is the browser's doing, and cannot be replayed.
            page.send(close())
            return queued is inputs[-1]
        else:
            target = _replay_key(page, keyboard, Key(*queued["key"]), target, queued["at"])
    return True


def _replay_key(page: Page, keyboard: Keyboard, key: Key, target: Element, at: float) -> Element:
    """Press a key, and return the target of the next one."""
    button = keyboard.button_pressed(key, target)
    if keyboard.press(key, target, at):
        return document.activeElement
    if button and not page.model.dialog:
        button.click()
    return target


def _control(action: str, value: str) -> Element:
    controls = document.querySelectorAll(f"#app [data-action='{action}']")
    return next((one for one in controls if attribute(one, "data-value") == value), None)
