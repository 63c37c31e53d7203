"""Wires the page's events to the session, and the session to the page."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import cache, lru_cache
from random import SystemRandom
from traceback import format_exception
from typing import TypeVar, assert_never

from pyscript import document, window
from pyscript.ffi import create_proxy, to_js

from codebreaker.app.address import language_in, message_in
from codebreaker.app.effects import Feel, PageEffect, PickFile, Reload, SaveFile, ShareText, Vibrate
from codebreaker.app.jobs import wanted_job
from codebreaker.app.messages import Message, close, resize
from codebreaker.app.model import AnyJob, Device, Model, Moment, Notice
from codebreaker.app.session import Session
from codebreaker.browser.controls import Control, control_of
from codebreaker.browser.dom import DomEvent, Element, listen
from codebreaker.browser.doubles import DoubleGuard
from codebreaker.browser.files import read_picked, save_file
from codebreaker.browser.history import History
from codebreaker.browser.painter import Painter
from codebreaker.browser.sharing import deliver
from codebreaker.browser.slices import in_slices
from codebreaker.browser.storage import LocalStorage, ask_to_persist
from codebreaker.saves.safe_storage import PREFIX
from codebreaker.saves.store import FINISHED
from codebreaker.words import first_known

_Outcome = TypeVar("_Outcome")

FAILED = Notice(lambda say: say("Something went wrong, and that action was not carried out."))
NOT_DRAWN = Notice(lambda say: say("Something went wrong on the screen, but nothing was lost."))
# The desktop layout of web/styles/layout.css.
_WIDE = "(orientation: landscape) and (min-width: 820px) and (min-height: 560px)"


@lru_cache(maxsize=1)
def _local_clock(_minute: int) -> tuple[int, int]:
    """Ask the browser for the UTC offset and any change to come, once a minute."""
    date = window.Date.new()
    now, offset = int(date.getTime() // 1000), -60 * int(date.getTimezoneOffset())
    midnight = int(date.setHours(24, 0, 0, 0) // 1000)
    return offset, 86400 - (now + offset) % 86400 - (midnight - now)


@cache
def _pattern(feel: Feel) -> object:
    return to_js(list(feel.value))


def _characters(text: str) -> list[str]:
    return [part.segment for part in window.Intl.Segmenter.new().segment(text)]


class Page:
    """The running game."""

    def __init__(self, bookmark_shown: str | None) -> None:
        self._chance = SystemRandom()
        self._tasks: set[asyncio.Future[None]] = set()
        self._asked_to_persist = False
        self._job: tuple[AnyJob, asyncio.Future[None]] | None = None
        self._picking: PickFile | None = None
        self._wide = window.matchMedia(_WIDE)
        navigator, location = window.navigator, window.location
        self._vibrate: Element = getattr(navigator, "vibrate", None)
        self.may_vibrate = False
        device = Device(
            first_known(navigator.languages) or "en",
            bool(self._vibrate) and navigator.maxTouchPoints > 0,
            self._wide.matches,
            location.origin + location.pathname,
            has_keyboard=window.matchMedia("(any-pointer: fine)").matches,
            characters=_characters if hasattr(window.Intl, "Segmenter") else None,
            build=document.querySelector("meta[name=build]").content,
        )
        language = language_in(location.search)
        self.session = Session(LocalStorage(), self.moment(), device, bookmark_shown, language)
        if link := message_in(location.hash):
            self.session.send(link, self.moment())
        self._painter, self._history = Painter(self.paint), History(self.model)
        self.guard = DoubleGuard()
        self._listen()
        self._draw()

    @property
    def model(self) -> Model:
        """The model on screen."""
        return self.session.model

    def moment(self, at: float | None = None) -> Moment:
        """Describe the present, or an event's time: a busy page handles events late."""
        now = int(time.time())
        at = window.performance.now() if at is None else at
        return Moment(at, now, self._chance, *_local_clock(now // 60))

    def send(self, message: Message, at: float | None = None, *, on_board: bool = False) -> None:
        """Apply an input and show the result. Under a finger `on_board`, the rows hold still."""
        try:
            effects = self.session.send(message, self.moment(at))
        except Exception as error:
            self._apologise(error, FAILED)
            return
        self._painter.rows.hold(on_board)
        self._show(effects, tapped=on_board)

    def press(self, element: Element, control: Control, at: float) -> None:
        """Send a control's message."""
        if not control.on_board:
            self._painter.clearance.note_press(element)
        if message := self._painter.message_of(control.action, control.value):
            self.send(message, at, on_board=control.on_board)
        else:
            self._apologise(LookupError(f"no view drew {element.outerHTML}"), FAILED)

    def tell(self, notice: Notice) -> None:
        """Show a notice."""
        self.session.tell(notice)
        self.paint()

    def paint(self, *, tapped: bool = False) -> None:
        """Show the model, which stands even if that fails."""
        try:
            self._draw(tapped=tapped)
        except Exception as error:
            self._apologise(error, NOT_DRAWN)

    def _draw(self, *, tapped: bool = False) -> None:
        self._painter.paint(self.model, tapped=tapped)
        if self._painter.behind:
            # It will ask for a whole paint in a moment.
            return
        self._history.follow(self.model)
        self._keep_working()
        # Firefox asks the player, so wait until there is something worth the question.
        if not self._asked_to_persist and not self.model.table.playing:
            self._asked_to_persist = True
            ask_to_persist()

    def _keep_working(self) -> None:
        """Start the job that the screen waits for, and drop one that it no longer does."""
        job = wanted_job(self.model)
        if self._job and self._job[0] != job:
            self._job[1].cancel()
            self._job = None
        if job and not self._job:
            self._job = job, self._run(lambda: in_slices(self.session.work(job, self.moment)))

    def _listen(self) -> None:
        listen(self._wide, "change", lambda now: self.send(resize(now.matches)))
        window.setInterval(create_proxy(self._watch_the_date), 30_000)
        listen(document, "change", self._changed)
        listen(document, "input", self._typed)
        listen(document.getElementById("dialog"), "close", self._dialog_closed)
        listen(window, "popstate", self._moved)
        listen(window, "storage", self._stored)
        listen(window, "update-ready", self._update_ready)
        listen(window, "pageshow", self._catch_up)
        listen(document, "visibilitychange", self._catch_up)

    def _changed(self, event: DomEvent) -> None:
        field, picking = event.target, self._picking
        if field.matches("select"):
            option = field.selectedOptions.item(0)
            self.press(option, control_of(option), event.timeStamp)
        # The file itself cannot be asked: to Python, anything whose size is 0 is false.
        elif field.id == "file" and picking and field.files.length:
            self._await(lambda: read_picked(field, picking.largest), picking.then)

    def _typed(self, event: DomEvent) -> None:
        field = event.target
        if not field.matches("input[type=text]"):
            return
        if message := self._painter.message_of(field.getAttribute("data-action"), ""):
            self.send(message.with_text(field.value), event.timeStamp)
            # A handler may have cut the text, which leaves its view as it was.
            if field.value != (kept := field.getAttribute("value") or ""):
                field.value = kept

    def _dialog_closed(self, event: DomEvent) -> None:
        if self.model.dialog and not event.target.open:
            self.send(close())

    def _moved(self, _: DomEvent) -> None:
        if message := self._history.moved(self.model):
            self.guard.end_wait()
            self.send(message)
        else:
            self.paint()

    def _stored(self, event: DomEvent) -> None:
        # A null key means that storage was cleared.
        key = event.key or PREFIX
        # An import writes thousands of finished games, and then the settings or the bests.
        other_result = key.startswith(PREFIX + FINISHED) and not key.endswith(self.model.record.id)
        if key.startswith(PREFIX) and not other_result:
            self._catch_up(event)

    def _update_ready(self, _: DomEvent) -> None:
        def noted(model: Model) -> Model:
            return model._replace(device=model.device._replace(has_update=True))

        self._show(self.session.change(noted, self.moment()))

    def _watch_the_date(self) -> None:
        if self.moment().today != self.model.now.today:
            self._catch_up(None)
        elif self.model.dialog or not self.model.table.playing:
            # These may show the time left until midnight.
            self._show(self.session.change(lambda model: model, self.moment()))

    def _catch_up(self, _: DomEvent) -> None:
        self.session.refresh(self.moment())
        self.paint()

    def _show(self, effects: list[PageEffect], *, tapped: bool = False) -> None:
        """Show the model, then carry out the effects that came with it."""
        self.paint(tapped=tapped)
        for effect in effects:
            try:
                self._perform(effect)
            except Exception as error:
                self._apologise(error, NOT_DRAWN if isinstance(effect, Vibrate) else FAILED)

    def _perform(self, effect: PageEffect) -> None:
        match effect:
            case Vibrate():
                wanted = self.model.device.vibrates and self.model.settings.vibration == "on"
                if wanted and self.may_vibrate:
                    self._vibrate(_pattern(effect.feel))
            case ShareText(text=text):
                self._await(lambda: deliver(text), effect.then)
            case SaveFile(name=name, text=text, delayed=delayed):
                self._await(lambda: save_file(name, text, delayed), effect.then)
            case PickFile():
                self._picking = effect
                document.getElementById("file").click()
            case Reload():
                window.location.reload()
            case _:
                assert_never(effect)

    def _await(
        self, work: Callable[[], Awaitable[_Outcome]], then: Callable[[Model, _Outcome], Model]
    ) -> None:
        """Wait for the browser, and give the model the outcome."""

        async def report() -> list[PageEffect]:
            outcome = await work()
            return self.session.change(lambda model: then(model, outcome), self.moment())

        self._run(report)

    def _run(self, work: Callable[[], Awaitable[list[PageEffect]]]) -> "asyncio.Future[None]":
        async def then_show() -> None:
            try:
                effects = await work()
                # The same job may be wanted again, as when the store changes under its answer.
                if self._job and self._job[1] is task:
                    self._job = None
                self._show(effects)
            except Exception as error:
                self._apologise(error, FAILED)

        task = asyncio.ensure_future(then_show())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def _apologise(self, error: Exception, apology: Notice) -> None:
        """Keep the traceback for the console, and give the player a plain message."""
        window.console.error("".join(format_exception(error)))
        self.session.tell(apology)
        try:
            self._painter.forget()
            self._draw()
        except Exception:
            document.getElementById("message").textContent = apology.words(self.model.look.say)
