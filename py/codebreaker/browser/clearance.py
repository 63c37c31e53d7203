"""Keeps a destructive answer from coming up under the control that asked the question."""

from codebreaker.browser.dom import Element

_GAP = 8


class Clearance:
    """Lifts a question until its destructive answer is above the control last pressed."""

    def __init__(self, dialog: Element) -> None:
        self._dialog = dialog
        self._asker: Element = None

    def note_press(self, control: Element) -> None:
        """Remember where a control is, before its message takes it away."""
        self._asker = control.getBoundingClientRect()

    def keep(self) -> None:
        """Place a dialog that has just been drawn."""
        dialog, asker = self._dialog, self._asker
        dialog.removeAttribute("data-lifted")
        answer = dialog.querySelector(".answers .danger")
        if not answer or not asker:
            return
        # The dialog fills the window, so its top is 0 but for the animation that brings it in.
        box, frame = answer.getBoundingClientRect(), dialog.getBoundingClientRect()
        top, bottom = box.top - frame.top, box.bottom - frame.top
        beside = box.right <= asker.left or asker.right <= box.left
        if beside or bottom <= asker.top - _GAP or asker.bottom + _GAP <= top:
            return
        under_answer = dialog.firstElementChild.getBoundingClientRect().bottom - box.bottom
        lift = frame.height - asker.top + _GAP - under_answer
        dialog.style.setProperty("--lift", f"{lift}px")
        dialog.setAttribute("data-lifted", "")
