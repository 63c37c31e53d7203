"""Takes the page over from the loader."""

import gc
import json

from loader import hand_over
from pyscript import document

from codebreaker.board.rescue import RESCUED, rescue
from codebreaker.browser.clicks import Clicks
from codebreaker.browser.early import replay
from codebreaker.browser.keyboard import Keyboard
from codebreaker.browser.page import Page
from codebreaker.browser.pointer import Pointer
from codebreaker.browser.storage import LocalStorage


def start() -> None:
    """Show the game, listen to the player, and catch up with what they did while it loaded."""
    preview = json.loads(hand_over())
    if preview["rescue"]:
        rescue(LocalStorage())
    page = Page(preview["bookmark"])
    keyboard = Keyboard(page)
    clicks = Clicks(page, keyboard)
    Pointer(page, keyboard, clicks)
    replay(page, keyboard, clicks, preview)
    # Only now, so that taps made long ago are not felt.
    page.may_vibrate = True
    if preview["rescue"]:
        page.tell(RESCUED[preview["rescue"]])
    # site/importer.py turned collection off. What a start has made need never be looked at.
    gc.freeze()
    gc.enable()
    document.documentElement.setAttribute("data-ready", "")
