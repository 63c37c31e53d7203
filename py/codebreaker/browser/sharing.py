"""Delivers text by the share sheet, else the clipboard."""

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from codebreaker.app.effects import Delivery

# Refused, absent, or there and not callable.
UNAVAILABLE = (JsException, AttributeError, TypeError)


async def deliver(text: str) -> Delivery:
    """Try each way in turn, and say what really happened."""
    try:
        await window.navigator.share(to_js({"text": text}))
    except UNAVAILABLE as error:
        # A player who closed the sheet did not ask for their clipboard to be replaced.
        if getattr(error, "name", "") == "AbortError":
            return Delivery.CANCELLED
    else:
        return Delivery.SHARED
    try:
        await window.navigator.clipboard.writeText(text)
    except UNAVAILABLE:
        return Delivery.FAILED
    return Delivery.COPIED
