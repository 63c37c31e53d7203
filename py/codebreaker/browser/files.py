"""Handing the player a file, and reading one that they have picked."""

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import to_js

from codebreaker.app.effects import Delivery, FileTrouble
from codebreaker.browser.dom import Element
from codebreaker.browser.sharing import offer_to_sheet, sheet_suits


async def save_file(name: str, text: str, delayed: bool) -> Delivery:
    """Hand a file to the share sheet of a phone or tablet, else to the downloads."""
    # Bytes cross the bridge in one copy, and text a character at a time.
    file = window.File.new(to_js([text.encode()]), name, to_js({"type": "application/json"}))
    if not _sheet_takes(file):
        return _download(file)
    if delayed and _tap_has_expired():
        return Delivery.NEEDS_A_TAP
    return await offer_to_sheet({"files": [file]}) or _download(file)


def _sheet_takes(file: Element) -> bool:
    return bool(
        sheet_suits()
        and hasattr(window.navigator, "canShare")
        and window.navigator.canShare(to_js({"files": [file]}))
    )


def _tap_has_expired() -> bool:
    activation = getattr(window.navigator, "userActivation", None)
    return activation is not None and not activation.isActive


def _download(file: Element) -> Delivery:
    link = document.getElementById("download")
    # Revoked only when replaced, since a browser may still be asking where to save it.
    window.URL.revokeObjectURL(link.href)
    link.href = window.URL.createObjectURL(file)
    link.download = file.name
    link.click()
    return Delivery.DOWNLOADED


async def read_picked(picker: Element, largest: int) -> bytes | FileTrouble:
    """Read the file that an <input> holds."""
    file = picker.files.item(0)
    # Otherwise picking the same file again would send no event.
    picker.value = ""
    if file.size > largest:
        return FileTrouble.TOO_LARGE
    try:
        data: bytes = (await file.arrayBuffer()).to_bytes()
    except JsException:
        return FileTrouble.UNREADABLE
    return data
