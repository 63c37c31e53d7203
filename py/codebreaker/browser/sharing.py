"""Delivers text by the share sheet of a phone or tablet, else the clipboard."""

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from codebreaker.app.effects import Delivery

# Refused, absent, or there and not callable.
UNAVAILABLE = (JsException, AttributeError, TypeError)


def sheet_suits() -> bool:
    """Whether this is a touch device. A desktop's sheet saves no file, and may hide a cancel."""
    return bool(window.matchMedia("(pointer: coarse)").matches)


async def offer_to_sheet(content: dict[str, object]) -> Delivery | None:
    """Open the share sheet, and say what the player did with it, unless it would not open."""
    try:
        await window.navigator.share(to_js(content))
    except UNAVAILABLE as error:
        return Delivery.CANCELLED if getattr(error, "name", "") == "AbortError" else None
    return Delivery.SHARED


async def deliver(text: str) -> Delivery:
    """Try each way in turn, and say what really happened."""
    # A player who closed the sheet did not ask for their clipboard to be replaced.
    if sheet_suits() and (delivery := await offer_to_sheet({"text": text})):
        return delivery
    try:
        await window.navigator.clipboard.writeText(text)
    except UNAVAILABLE:
        return Delivery.FAILED
    return Delivery.COPIED
