"""Games, saves and a session without a browser, for tests of every kind."""

import random
from functools import cache
from itertools import product

from codebreaker.app.address import message_in
from codebreaker.app.effects import Delivery, PickFile, SaveFile, ShareText
from codebreaker.app.jobs import wanted_job
from codebreaker.app.model import Device, Model, Moment
from codebreaker.app.preview import preview
from codebreaker.app.registry import BOOKMARKS, MODES
from codebreaker.app.session import Session
from codebreaker.board.dragging import Grip, drop
from codebreaker.board.keys import Key, respond
from codebreaker.board.views.screen import screen
from codebreaker.board.views.sheet import sheet
from codebreaker.features.levels import LEVEL
from codebreaker.rules import LEVELS, Game, Status, format_row, parse_row
from codebreaker.saves.format import write_table
from codebreaker.saves.records import Draft, Record, Table
from codebreaker.saves.safe_storage import compact
from codebreaker.saves.settings import Settings
from codebreaker.saves.store import FINISHED, OPEN, Store
from codebreaker.words import words_for
from codebreaker.work import finish
from tests.controls import view_of, way_to

CODES = {"easy": "1234", "medium": "12345", "hard": "22134", "extreme": "111220"}
ALL_TIPS = (
    "first-clue",
    "first-exact",
    "first-misplaced",
    "tip-remove",
    "tip-copy-peg",
    "tip-copy-row",
    "tip-drag",
    "tip-inspect",
    "tip-bulb",
)
DATE = 1_800_000_000


class MemoryStorage:
    """localStorage in a dict, with a quota in characters."""

    def __init__(self, items=()):
        self.items = dict(items)
        self.quota = None

    def get(self, key):
        return self.items.get(key)

    def put(self, key, text):
        if self.quota is not None:
            after = {**self.items, key: text}
            if sum(len(name) + len(value) for name, value in after.items()) > self.quota:
                return False
        self.items[key] = text
        return True

    def remove(self, key):
        self.items.pop(key, None)

    def keys(self, most):
        return list(self.items)[:most]


def store_on(storage):
    return Store(storage, MODES, BOOKMARKS)


def as_stored(record):
    return compact(write_table(Table.lay(record)))


def keep_all(store, records):
    for one in records:
        store.save(Table.lay(one))


@cache
def all_codes(rules):
    """Every legal code, by brute force."""
    rows = product(range(1, rules.colours + 1), repeat=rules.pegs)
    return [row for row in rows if max(map(row.count, row)) <= rules.max_copies]


def record(level="easy", rows=(), identity=None, code=None):
    """A game on the level's code in CODES, after these rows."""
    game = Game(LEVELS[level], parse_row(code or CODES[level]))
    for row in rows:
        game = game.play(parse_row(row))
    ended = None if game.status is Status.PLAYING else DATE + 60
    return Record(identity or f"test-{level}", game, LEVEL, DATE, ended)


def saved(level="easy", rows=(), draft=None, **settings):
    """What localStorage holds for a player who has seen every tip, and is in this game."""
    storage = MemoryStorage()
    store = store_on(storage)
    chosen = Settings(**{"table": level, "seen": ALL_TIPS, **settings})
    table = Table.lay(record(level, rows))
    if draft:
        table = table._replace(draft=Draft(parse_row(draft), max(0, draft.find("."))))
    store.save_settings(chosen)
    store.save(table)
    store.mark(level, table, preview(Model(chosen, table, level, Moment(0, DATE, None))))
    return storage.items


def places_in(value):
    """Every container and key in a JSON value."""
    children = value.items() if isinstance(value, dict) else enumerate(value)
    for name, child in children:
        yield value, name
        if isinstance(child, dict | list):
            yield from places_in(child)


class Tab:
    """A session played as a page plays it: by drawn controls, keys, drags and links alone.

    Its clock moves a second between inputs.
    """

    def __init__(self, storage=None, bookmark=None, seed=0, at=0):
        self.storage = (
            storage if isinstance(storage, MemoryStorage) else MemoryStorage(storage or {})
        )
        self.at = at
        self.chance = random.Random(seed)
        self.session = Session(self.storage, self.moment(), Device(), bookmark)

    def moment(self):
        return Moment(self.at, DATE + self.at // 1000, self.chance)

    @property
    def model(self):
        return self.session.model

    @property
    def draft(self):
        """The draft and its selected slot, as in "12.. 3"."""
        row, selected = self.model.table.draft
        return f"{format_row(row)} {selected + 1}"

    @property
    def notice(self):
        """The notice, in English."""
        return self.model.notice.words(words_for("en")) if self.model.notice else ""

    def send(self, message, after=1000):
        self.at += after
        return self.session.send(message, self.moment())

    def press(self, action, value="", after=1000):
        """Press a drawn control, first opening or closing dialogs if that is the way to it."""
        control = (action, str(value))
        for step in way_to(self.model, control):
            self.send(view_of(self.model).controls[step], after=0)
        return self.send(view_of(self.model).controls[control], after)

    def type(self, *keys):
        for key in keys:
            if (response := respond(self.model, Key(key), None)) and response.message:
                self.send(response.message)
        return self

    def drag(self, colour, source, target):
        """Drag a colour, or the peg in the slot `source`, to a slot or off the row."""
        if message := drop(Grip(colour, source, 0, 0, 0, False), target, on_row=False):
            self.send(message)
        return self

    def follow(self, link):
        self.send(message_in(link))
        return self.wait()

    def do(self, script):
        """Press controls written as "slot 2, place 5". A step can be "key Enter" or a #link."""
        for step in map(str.strip, script.split(",")):
            action, _, value = step.replace("=", " ").partition(" ")
            if step.startswith("#"):
                self.send(message_in(step))
            elif action == "key":
                self.type(value)
            else:
                self.press(action, value)
        return self

    def ask(self, script):
        """Press controls, and let the long work that each one asks for finish."""
        for step in script.split(","):
            self.do(step).wait()
        return self

    def wait(self):
        self.effects = []
        while job := wanted_job(self.model):
            self.effects += finish(self.session.work(job, self.moment))
        return self

    def enter(self, row):
        """Drag a row's pegs into the draft."""
        if self.model.dialog:
            self.press("close")
        for slot, colour in enumerate(parse_row(row), 1):
            if colour:
                self.drag(colour, None, slot)
        return self

    def play(self, *rows):
        for row in rows:
            self.enter(row).press("validate")
            if self.model.request and self.model.request.urgent:
                self.wait()
        return self

    def win(self):
        return self.play(format_row(self.model.game.code))

    def take_help(self):
        return self.ask("hint, build")

    def reloaded(self):
        return Tab(self.storage, seed=self.chance.random(), at=self.at)

    def shown(self):
        """The markup of the screen and of any dialog."""
        over = sheet(self.model, self.model.dialog).markup if self.model.dialog else ""
        return screen(self.model).markup + over

    def shared(self, action="share"):
        """The text that a button passes on."""
        effects = self.press(action)
        if self.model.dialog and self.model.dialog.name == "share":
            effects = self.press("share-result")
        return self.answer(effects, ShareText, Delivery.SHARED).text

    def export(self):
        effects = self.press("export") + self.wait().effects
        return self.answer(effects, SaveFile, Delivery.DOWNLOADED).text.encode()

    def import_file(self, data):
        """Import a file, and return what the player is told."""
        self.answer(self.press("import"), PickFile, data)
        return self.wait().notice

    def answer(self, effects, kind, outcome):
        (effect,) = [one for one in effects if isinstance(one, kind)]
        self.session.change(lambda model: effect.then(model, outcome), self.moment())
        return effect

    def finished(self):
        store = self.session.store
        return list(filter(None, map(store.finished_game, sorted(store.ids(FINISHED)))))

    def kept(self):
        """Every game that has a key of its own, by id."""
        store = self.session.store
        return {one: table for one in store.ids(FINISHED, OPEN) if (table := store.kept(one))}

    def at_bookmark(self, name):
        return self.session.store.table_at(name)
