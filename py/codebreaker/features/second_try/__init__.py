"""Second tries that earlier releases began. They still open, and count for nothing."""

from codebreaker.app.spec import Bookmark, Spec
from codebreaker.saves.modes import Mode

BOOKMARK = Bookmark("replay", lambda say: say("Second try"))
SECOND_TRY = Mode("replay", own_bookmark=BOOKMARK.name)

SPEC = Spec(bookmarks=(BOOKMARK,), modes=(SECOND_TRY,))
