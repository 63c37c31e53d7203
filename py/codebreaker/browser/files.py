"""Exporting to a file, and importing from one."""

from typing import TYPE_CHECKING

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import to_js

from codebreaker.browser.slices import in_slices
from codebreaker.saves.backup import LARGEST_FILE, Refusal
from codebreaker.ui.model import Note

if TYPE_CHECKING:
    from codebreaker.browser.page import Page


async def export_file(page: "Page") -> None:
    """Send the player's data to their downloads."""
    text = await in_slices(page.session.export())
    link = document.getElementById("download")
    # Revoked only when replaced, since a browser may still be asking where to save it.
    window.URL.revokeObjectURL(link.href)
    blob = window.Blob.new(to_js([text]), to_js({"type": "application/json"}))
    link.href = window.URL.createObjectURL(blob)
    link.download = f"codebreaker-{window.Date.new().toISOString()[:10]}.json"
    link.click()


async def import_file(page: "Page") -> None:
    """Import the file that the player has picked."""
    picker = document.getElementById("file")
    file = picker.files.item(0)
    # Otherwise picking the same file again would send no event.
    picker.value = ""
    if not file:
        return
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
