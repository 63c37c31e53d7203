"""Wires the page's events to the session, and the session to the page."""

import asyncio
import json
import time
from collections.abc import Awaitable, Callable
from functools import lru_cache
from random import SystemRandom

from loader import hand_over
from pyscript import document, window
from pyscript.ffi import create_proxy, to_js

from codebreaker.browser.clicks import Clicks
from codebreaker.browser.dom import Element, Event, closest, listen
from codebreaker.browser.doubles import DoubleGuard
from codebreaker.browser.early import replay
from codebreaker.browser.history import History
from codebreaker.browser.keyboard import Keyboard
from codebreaker.browser.painter import Painter
from codebreaker.browser.pointer import Pointer
from codebreaker.browser.slices import in_slices
from codebreaker.browser.storage import LocalStorage, ask_to_persist
from codebreaker.saves.fields import Fields
from codebreaker.saves.modes import TABLES
from codebreaker.saves.shelf import PREFIX
from codebreaker.saves.store import FINISHED
from codebreaker.ui.address import language_in, message_in
from codebreaker.ui.jobs import wanted_job
from codebreaker.ui.model import Device, Effect, Job, Message, Model, Moment, Note
from codebreaker.ui.session import Session
from codebreaker.words import first_known, words_for
from codebreaker.words.notes import fixed_notes

# The desktop layout of web/styles/layout.css.
_WIDE = "(orientation: landscape) and (min-width: 820px) and (min-height: 560px)"
_VIBRATIONS = {
    "peg": 8,
    "row": 16,
    "refusal": to_js([12, 60, 12]),
    "win": to_js([20, 60, 20, 60, 60]),
}


def start() -> None:
    """Take the page over from the loader."""
    preview = json.loads(hand_over())
    if preview["rescue"]:
        from codebreaker.ui.rescue import rescue

        rescue(LocalStorage())
    page = Page(preview)
    if preview["rescue"]:
        page.tell(Note(f"rescue-{preview['rescue']}"))
    document.documentElement.setAttribute("data-ready", "")


@lru_cache(maxsize=1)
def _utc_offset(_minute: int) -> int:
    """Ask the browser once a minute, rather than at every tap."""
    return -60 * int(window.Date.new().getTimezoneOffset())


class Page:
    """The running game."""

    def __init__(self, preview: Fields) -> None:
        self._chance = SystemRandom()
        self._tasks: set[asyncio.Future[None]] = set()
        self._asked_to_persist = False
        self._job: tuple[Job, asyncio.Future[None]] | None = None
        self._wide = window.matchMedia(_WIDE)
        navigator, location = window.navigator, window.location
        vibrate = getattr(navigator, "vibrate", None)
        self._vibrate: Element = None
        device = Device(
            first_known(navigator.languages) or "en",
            bool(vibrate) and navigator.maxTouchPoints > 0,
            self._wide.matches,
            location.origin + location.pathname,
            _utc_offset(int(time.time()) // 60),
        )
        shown = preview["table"] if preview["table"] in TABLES else None
        language = language_in(location.search)
        self.session = Session(LocalStorage(), self.moment(), device, shown, language)
        link = message_in(location.hash)
        if link and link != Message("table", self.model.table_name):
            self.session.send(link, self.moment())
        self._painter, self._history = Painter(), History(self.model)
        self.guard = DoubleGuard()
        self.keyboard, self.pointer, self.clicks = Keyboard(self), Pointer(self), Clicks(self)
        self._listen()
        self._draw()
        replay(self, preview)
        # Only now, so that taps made long ago are not felt.
        self._vibrate = vibrate

    @property
    def model(self) -> Model:
        """The model on screen."""
        return self.session.model

    def moment(self, at: float | None = None) -> Moment:
        """Describe the present, or an event's time: a busy page handles events late."""
        now = int(time.time())
        at = window.performance.now() if at is None else at
        return Moment(at, now, self._chance, (now + _utc_offset(now // 60)) // 86400)

    def send(self, message: Message, at: float | None = None, *, on_board: bool = False) -> None:
        """Apply an input and show the result. Under a finger `on_board`, the rows hold still."""
        try:
            effects = self.session.send(message, self.moment(at))
        except Exception as error:
            self._apologise(error, "failed")
            return
        self._painter.rows.hold(on_board)
        self.paint()
        for effect in effects:
            try:
                self._perform(effect)
            except Exception as error:
                self._apologise(error, "not-drawn" if effect.kind == "vibrate" else "failed")

    def press(self, control: Element, at: float) -> None:
        """Send a control's message."""
        read, on_board = control.getAttribute, bool(control.closest("#board, #palette"))
        self.send(Message(read("data-action"), read("data-value") or ""), at, on_board=on_board)

    def tell(self, note: Note) -> None:
        """Show a note."""
        self.session.tell(note)
        self.paint()

    def paint(self) -> None:
        """Show the model, which stands even if that fails."""
        try:
            self._draw()
        except Exception as error:
            self._apologise(error, "not-drawn")

    def _draw(self) -> None:
        self._painter.paint(self.model)
        self._history.follow(self.model)
        self._keep_coach_busy()
        # Firefox asks the player, so wait until there is something worth the question.
        if not self._asked_to_persist and not self.model.table.playing:
            self._asked_to_persist = True
            ask_to_persist()

    def _keep_coach_busy(self) -> None:
        """Start the job that the screen waits for, and drop one that it no longer does."""
        job = wanted_job(self.model)
        if self._job and self._job[0] != job:
            self._job[1].cancel()
            self._job = None
        if job and not self._job:
            self._job = job, self._run(lambda: in_slices(self.session.work(job, self.moment())))

    def _listen(self) -> None:
        listen(self._wide, "change", lambda now: self.send(Message("resize", "wide" * now.matches)))
        window.setInterval(create_proxy(self._watch_the_date), 30_000)
        listen(document, "change", self._changed)
        listen(document.getElementById("dialog"), "close", self._dialog_closed)
        listen(window, "popstate", self._moved)
        listen(window, "storage", self._stored)
        listen(window, "pageshow", self._catch_up)
        listen(document, "visibilitychange", self._catch_up)

    def _changed(self, event: Event) -> None:
        if field := closest(event, "[data-setting]"):
            self.send(Message("set", f"{field.name}={field.value if field.checked else 'off'}"))
        elif field := closest(event, "[data-field]"):
            self.send(Message("field", f"{field.name}={field.value}"))
        elif event.target.id == "file":
            from codebreaker.browser.files import import_file

            self._run(lambda: import_file(self))

    def _dialog_closed(self, event: Event) -> None:
        if self.model.dialog and not event.target.open:
            self.send(Message("close"))

    def _moved(self, _: Event) -> None:
        if message := self._history.moved(self.model):
            self.guard.end_wait()
            self.send(message)
        else:
            self.paint()

    def _stored(self, event: Event) -> None:
        # A null key means that storage was cleared.
        key = event.key or PREFIX
        if key.startswith(PREFIX) and not key.startswith(PREFIX + FINISHED):
            self._catch_up(event)

    def _watch_the_date(self) -> None:
        if self.moment().today != self.model.today:
            self._catch_up(None)

    def _catch_up(self, _: Event) -> None:
        self.session.refresh(self.moment())
        self.paint()

    def _perform(self, effect: Effect) -> None:
        if effect.kind == "vibrate" and self.model.device.vibrates:
            if self._vibrate and self.model.settings.vibration == "on":
                self._vibrate(_VIBRATIONS[effect.value])
        elif effect.kind == "share":
            self._run(lambda: self._share(effect.value))
        elif effect.kind == "pick-file":
            document.getElementById("file").click()
        elif effect.kind == "export":
            from codebreaker.browser.files import export_file

            self._run(lambda: export_file(self))

    async def _share(self, text: str) -> None:
        from codebreaker.browser.sharing import deliver

        self.send(await deliver(text))

    def _run(self, work: Callable[[], Awaitable[None]]) -> "asyncio.Future[None]":
        async def then_paint() -> None:
            try:
                await work()
                self.paint()
            except Exception as error:
                self._apologise(error, "failed")

        task = asyncio.ensure_future(then_paint())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def _apologise(self, error: Exception, kind: str) -> None:
        """Keep the traceback for the console, and give the player a plain message."""
        from traceback import format_exception

        window.console.error("".join(format_exception(error)))
        self.session.tell(Note(kind))
        try:
            self._painter.forget()
            self._draw()
        except Exception:
            apology = fixed_notes(words_for(self.model.language))[kind]
            document.getElementById("message").textContent = apology
