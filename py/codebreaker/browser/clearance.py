"""Places a dialog so that nothing comes up under the control that was last pressed."""

from pyscript import window

from codebreaker.browser.dom import Element, listen

_GAP = 8


class Clearance:
    """Lifts a destructive answer above that control, and holds a card still while it changes."""

    def __init__(self, dialog: Element) -> None:
        self._dialog = dialog
        self._asker: Element = None
        listen(window, "resize", lambda _: dialog.removeAttribute("data-pinned"))

    def note_press(self, control: Element) -> None:
        """Remember where a control is, before its message takes it away."""
        self._asker = control.getBoundingClientRect()
        if control.closest(".dialog-body") and not self._dialog.hasAttribute("data-lifted"):
            # Left in the middle of the window, a card would move with each change of its height.
            top = self._dialog.firstElementChild.offsetTop
            self._dialog.style.setProperty("--pinned-top", f"{top}px")
            self._dialog.setAttribute("data-pinned", "")

    def keep(self) -> None:
        """Place a dialog that has just been drawn."""
        dialog, asker = self._dialog, self._asker
        dialog.removeAttribute("data-lifted")
        dialog.removeAttribute("data-pinned")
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
