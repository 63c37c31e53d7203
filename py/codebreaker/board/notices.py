"""Notices that several features give."""

from codebreaker.app.model import Notice

WORKING = Notice(lambda say: say("Working…"))
DAMAGED_LINK = Notice(
    lambda say: say("This link is damaged or incomplete. Ask for it to be sent again."),
    warning=True,
)
INCOMPLETE_CODE = Notice(lambda say: say("Fill every slot: a code has no gaps."), warning=True)
