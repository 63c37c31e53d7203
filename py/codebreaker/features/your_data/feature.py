"""The dialog, and the two ways of deleting data, each behind a question."""

from codebreaker.app.effects import UseStore, doing
from codebreaker.app.feature import Feature
from codebreaker.app.html import Html, h
from codebreaker.app.look import Content, Look
from codebreaker.app.messages import message, show
from codebreaker.app.model import Dialog, Frame, Model, Notice, StoreJob
from codebreaker.app.opening import at_or_first
from codebreaker.board.notices import WORKING
from codebreaker.board.questions import Question, answers
from codebreaker.board.views.cards import lead_card, list_button, list_card, share_done
from codebreaker.board.views.messages import storage_problem
from codebreaker.board.views.parts import icon
from codebreaker.features.your_data import MAKE_ROOM, YOUR_DATA
from codebreaker.features.your_data.transfer import REFUSALS, WriteGames, export, pick_file
from codebreaker.saves.backup import Refusal
from codebreaker.saves.room import make_room
from codebreaker.saves.safe_storage import Problem
from codebreaker.saves.store import Store
from codebreaker.words import Words
from codebreaker.work import StoreWork

ERASED = Notice(lambda say: say("Your data has been erased."))
ROOM_MADE = Notice(lambda say: say("Room has been made."))
NO_ROOM_MADE = Notice(
    lambda say: say("Nothing could be deleted. Other pages of this site may be using the storage.")
)


@message("erase")
def erase(model: Model) -> Model:
    """Delete the player's data."""
    return doing(model._replace(dialog=None, request=None, importing=None), UseStore(_erased))


def _erased(model: Model, store: Store) -> Model:
    store.erase()
    fresh = store.settings()
    bookmark, table = at_or_first(store, fresh.table, model.now)
    return model._replace(
        settings=fresh,
        table=table,
        bookmark=bookmark,
        progress={},
        bests={},
        notice=ERASED,
        storage_news=None,
    )


class EraseQuestion(Question):
    """A question that no change of the board makes stale."""

    name = "erase"
    about_a_game = False


ERASE = EraseQuestion(
    lambda say: say("Erase your data?"),
    lambda say: say("All your games and settings in this browser will be deleted, for good."),
    lambda say: say("Erase"),
    erase(),
)


class MakeRoom(StoreJob[bool]):
    """Deletes what the player will miss least."""

    def work(self, store: Store) -> StoreWork[bool]:
        """Say whether anything went."""
        return make_room(store)

    def answered(self, model: Model, answer: bool) -> Model:
        """Tell the player."""
        return model._replace(notice=ROOM_MADE if answer else NO_ROOM_MADE)


@message("make-room")
def agree_to_make_room(model: Model) -> Model:
    """Start deleting."""
    return model._replace(dialog=None, request=MakeRoom(), notice=WORKING)


class RoomQuestion(Dialog):
    """Says what would go and what would stay, and offers a copy first."""

    name = "make-room"

    def draw(self, model: Model, look: Look) -> Content:
        """Draw the question."""
        say = look.say
        goes = say(
            "Data that could not be read will be deleted, and up to a quarter of your finished "
            "games, oldest first. The statistics will no longer count them."
        )
        stays = say(
            "Games in progress, your shortest win on each board, puzzles and the daily streak all "
            "stay."
        )
        return say("Make room?"), [
            list_card(
                h("p", {"class": "fact goes"}, icon("trash"), goes),
                h("p", {"class": "fact stays"}, icon("circle-check"), stays),
                list_button(export(), icon("download"), say("Export a copy first")),
            ),
            _news(model, say),
        ]

    def foot(self, model: Model, look: Look) -> list[Html]:
        """Draw its answers."""
        return [answers(look.say("Cancel"), look.say("Delete them"), agree_to_make_room())]


class YourData(Dialog):
    """Where the data is kept, and what can be done with it."""

    name = "data"
    frame = Frame.SCREEN

    def draw(self, model: Model, look: Look) -> Content:
        """Draw the explanation and the buttons."""
        say = look.say
        kept = say(
            "Your games are kept only in this browser, and a browser may erase a site's data: "
            "Safari does after a week unused. Export a copy to be safe."
        )
        home_screen = say(
            "On an iPhone or iPad, the game added to the Home Screen escapes Safari's erasure, but "
            "has storage of its own. To move your games there, export them in Safari, then import "
            "the file in the app."
        )
        parts = [lead_card(say("No account, no server"), h("p", {}, kept))]
        if model.unsaved:
            parts.append(h("p", {"class": "warning"}, storage_problem(say, model.unsaved)))
        files = list_card(
            list_button(export(), icon("download"), say("Export to a file")),
            list_button(pick_file(), icon("upload"), say("Import from a file")),
        )
        deleting = [list_button(show(ERASE), icon("trash"), say("Erase my data"), danger=True)]
        if model.unsaved is Problem.FULL or model.notice is REFUSALS[Refusal.NO_ROOM]:
            deleting.insert(
                0, list_button(show(RoomQuestion()), icon("eraser"), MAKE_ROOM.label(say))
            )
        licences = h("a", {"href": "licences.txt", "target": "_blank"}, say("Licences"))
        return YOUR_DATA.label(say), [
            *parts,
            files,
            _news(model, say),
            list_card(*deleting),
            h("p", {"class": "fine"}, home_screen),
            h("p", {"class": "fine"}, licences),
        ]


def _news(model: Model, say: Words) -> Html:
    text = model.notice.words(say) if model.notice else ""
    working = model.importing or isinstance(model.request, WriteGames)
    attributes = {"id": "data-news", "class": "note", "role": "status"}
    return h("p", attributes, *([say("Working…"), share_done(say)] if working else [text]))


FEATURE = Feature({YOUR_DATA: show(YourData()), MAKE_ROOM: show(RoomQuestion())})
