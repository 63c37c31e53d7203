"""Exporting to a file, and importing from one."""

from typing import TYPE_CHECKING

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import to_js

from codebreaker.browser.dom import Element
from codebreaker.browser.sharing import UNAVAILABLE
from codebreaker.browser.slices import in_slices
from codebreaker.saves.backup import LARGEST_FILE, Refusal
from codebreaker.ui.model import Note

if TYPE_CHECKING:
    from codebreaker.browser.page import Page

# A file that took too long to write for its tap to open the share sheet, and the data behind it.
_waiting: list[tuple[dict[str, str], str]] = []


async def export_file(page: "Page") -> None:
    """Hand the player's data to the share sheet of a phone or tablet, else to the downloads."""
    data = page.session.store.shelf.texts("")
    ready = next((text for source, text in _waiting if source == data), None)
    _waiting.clear()
    text = ready or await in_slices(page.session.export())
    name = f"codebreaker-{_local_date()}.json"
    file = window.File.new(to_js([text]), name, to_js({"type": "application/json"}))
    if not _sheet_takes(file):
        outcome = _download(file)
    elif not ready and _tap_has_expired():
        _waiting.append((data, text))
        outcome = "export-ready"
    else:
        outcome = await _share(file)
    page.session.tell(Note(outcome))


def _local_date() -> str:
    now = window.Date.new()
    return f"{now.getFullYear()}-{now.getMonth() + 1:02}-{now.getDate():02}"


def _sheet_takes(file: Element) -> bool:
    # A desktop's sheet has no way to save a file.
    return bool(
        window.matchMedia("(pointer: coarse)").matches
        and hasattr(window.navigator, "canShare")
        and window.navigator.canShare(to_js({"files": [file]}))
    )


def _tap_has_expired() -> bool:
    activation = getattr(window.navigator, "userActivation", None)
    return activation is not None and not activation.isActive


async def _share(file: Element) -> str:
    try:
        await window.navigator.share(to_js({"files": [file]}))
    except UNAVAILABLE as error:
        cancelled = getattr(error, "name", "") == "AbortError"
        return "export-cancelled" if cancelled else _download(file)
    return "export-shared"


def _download(file: Element) -> str:
    link = document.getElementById("download")
    # Revoked only when replaced, since a browser may still be asking where to save it.
    window.URL.revokeObjectURL(link.href)
    link.href = window.URL.createObjectURL(file)
    link.download = file.name
    link.click()
    return "exported"


async def import_file(page: "Page") -> None:
    """Import the file that the player has picked."""
    picker = document.getElementById("file")
    # The file itself cannot be asked: to Python, anything whose size is 0 is false.
    if not picker.files.length:
        return
    file = picker.files.item(0)
    # Otherwise picking the same file again would send no event.
    picker.value = ""
    if file.size > LARGEST_FILE:
        page.session.tell(Note(Refusal.TOO_LARGE))
        return
    page.session.tell(Note("working"))
    page.paint()
    try:
        data = (await file.arrayBuffer()).to_bytes()
    except JsException:
        page.session.tell(Note(Refusal.DAMAGED))
        return
    await in_slices(page.session.import_file(data, page.moment()))
