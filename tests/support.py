"""Games, saves and a session without a browser, for tests of every kind."""

import random
from functools import cache
from itertools import product

from codebreaker.coach.work import finish
from codebreaker.rules import LEVELS, Game, Status, format_row, parse_row
from codebreaker.saves.records import Draft, Record, Table
from codebreaker.saves.settings import Settings
from codebreaker.saves.store import Store
from codebreaker.ui.jobs import wanted_job
from codebreaker.ui.model import Device, Message, Moment
from codebreaker.ui.picture import picture
from codebreaker.ui.session import Session
from codebreaker.ui.views.dialogs import dialog
from codebreaker.ui.views.screen import screen

CODES = {"easy": "1234", "medium": "12345", "hard": "22134", "extreme": "111220"}
ALL_TIPS = (
    "first-clue",
    "first-exact",
    "first-misplaced",
    "tip-remove",
    "tip-copy-peg",
    "tip-copy-row",
    "tip-incomplete",
    "tip-drag",
    "tip-inspect",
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

    def everything(self):
        return dict(self.items)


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
    return Record(identity or f"test-{level}", game, DATE, ended)


def saved(level="easy", rows=(), draft=None, **settings):
    """What localStorage holds for a player who has seen every tip, and is in this game."""
    storage = MemoryStorage()
    store = Store(storage)
    chosen = Settings(**{"table": level, "seen": ALL_TIPS, **settings})
    table = Table.lay(record(level, rows))
    if draft:
        table = table._replace(draft=Draft(parse_row(draft), max(0, draft.find("."))))
    store.save_settings(chosen)
    store.save_table(level, table, picture(level, table, chosen.language.replace("auto", "en")))
    return storage.items


def places_in(value):
    """Every container and key in a JSON value."""
    children = value.items() if isinstance(value, dict) else enumerate(value)
    for name, child in children:
        yield value, name
        if isinstance(child, dict | list):
            yield from places_in(child)


class Tab:
    """A session with a clock that moves a second between inputs."""

    def __init__(self, storage=None, table=None, seed=0, at=0):
        self.storage = (
            storage if isinstance(storage, MemoryStorage) else MemoryStorage(storage or {})
        )
        self.at = at
        self.chance = random.Random(seed)
        self.session = Session(self.storage, self.moment(), Device(), table)

    def moment(self):
        now = DATE + self.at // 1000
        return Moment(self.at, now, self.chance, now // 86400)

    @property
    def model(self):
        return self.session.model

    @property
    def draft(self):
        """The draft and its selected slot, as in "12.. 3"."""
        row, selected = self.model.table.draft
        return f"{format_row(row)} {selected + 1}"

    def send(self, action, value="", after=1000):
        self.at += after
        return self.session.send(Message(action, str(value)), self.moment())

    def do(self, script):
        """Send messages written as "slot 2, place 5"."""
        for step in script.split(","):
            self.send(*step.strip().split(" ", 1))
        return self

    def play(self, *rows):
        for row in rows:
            for slot, colour in enumerate(parse_row(row), 1):
                if colour:
                    self.send("place", f"{colour} {slot}")
            self.send("validate")
        return self

    def win(self):
        return self.play(format_row(self.model.game.code))

    def reloaded(self):
        return Tab(self.storage, seed=self.chance.random(), at=self.at)

    def ask(self, script):
        """Send messages, and let the long work that each one asks for finish."""
        for step in script.split(","):
            self.do(step)
            while job := wanted_job(self.model):
                finish(self.session.work(job, self.moment()))
        return self

    def shown(self):
        """The markup of the screen and of any dialog."""
        sheet = dialog(self.model, self.model.dialog).markup if self.model.dialog else ""
        return screen(self.model).markup + sheet

    def export(self):
        return finish(self.session.export()).encode()

    def import_file(self, data):
        finish(self.session.import_file(data, self.moment()))
        return self.model.note

    def finished(self):
        return sorted(self.session.store.finished(), key=lambda record: record.id)
