"""A second try at a game, from a row of its review. It counts for nothing."""

from codebreaker.app.spec import Bookmark, Spec
from codebreaker.saves.modes import Mode

BOOKMARK = Bookmark("replay", lambda say: say("Second try"))
SECOND_TRY = Mode("replay", own_bookmark=BOOKMARK.name)

SPEC = Spec(bookmarks=(BOOKMARK,), modes=(SECOND_TRY,))
