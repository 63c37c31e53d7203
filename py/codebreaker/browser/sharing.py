"""Delivers text by the share sheet, else the clipboard."""

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from codebreaker.ui.model import Message

# Refused, absent, or there and not callable.
UNAVAILABLE = (JsException, AttributeError, TypeError)


async def deliver(text: str) -> Message:
    """Try each way in turn, and return the message that says what really happened."""
    try:
        await window.navigator.share(to_js({"text": text}))
    except UNAVAILABLE as error:
        # A player who closed the sheet did not ask for their clipboard to be replaced.
        if getattr(error, "name", "") == "AbortError":
            return Message("not-shared", text)
    else:
        return Message("shared", "shared")
    try:
        await window.navigator.clipboard.writeText(text)
    except UNAVAILABLE:
        return Message("not-shared", text)
    return Message("shared", "copied")
