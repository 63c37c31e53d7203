"""The list of features, and the one place in the page that imports anything late."""

from collections.abc import Generator, Iterable, Iterator
from functools import cache
from importlib import import_module

from codebreaker.app.feature import Card, Feature, NextStep, Referee
from codebreaker.app.messages import Message
from codebreaker.app.model import Companion, Model
from codebreaker.app.spec import HISTORY, Entrance, Place, Spec
from codebreaker.rules import Rules, Turn
from codebreaker.rules.verdicts import Credit
from codebreaker.saves.modes import Mode
from codebreaker.saves.records import Record
from codebreaker.words import Words

# The folders of `codebreaker.features`. Buttons that share a place appear in this order.
FEATURES = (
    "levels",
    "play_sheet",
    "daily",
    "learn",
    "puzzles",
    "practice",
    "devious",
    "strict",
    "custom",
    "helper",
    "second_try",
    "hints",
    "tallies",
    "aids",
    "tips",
    "stuck",
    "review",
    "challenge",
    "statistics",
    "settings",
    "how_to_play",
    "your_data",
    "menu",
)

SPECS: dict[str, Spec] = {
    name: import_module(f"codebreaker.features.{name}").SPEC for name in FEATURES
}
BOOKMARKS = {one.name: one for spec in SPECS.values() for one in (*spec.bookmarks, HISTORY)}
MODES = {mode.name: mode for spec in SPECS.values() for mode in spec.modes}
ENTRANCES = {entrance: name for name, spec in SPECS.items() for entrance in spec.entrances}
LINKS = {link: name for name, spec in SPECS.items() for link in spec.links}
_WATCHERS = {name: spec.watches for name, spec in SPECS.items() if spec.watches}


@cache
def feature(name: str) -> Feature:
    """Import the rest of a feature."""
    loaded: Feature = import_module(f"codebreaker.features.{name}.feature").FEATURE
    return loaded


@cache
def referee_of(mode: Mode) -> Referee:
    """Return who runs a mode's games."""
    owner = next(name for name, spec in SPECS.items() if mode in spec.modes)
    return feature(owner).referees[mode]


def loading_referees(records: Iterable[Record]) -> Iterator[None]:
    """Import the referees of some games one by one, so that no paint has to import them all."""
    for record in records:
        referee_of(record.mode)
        yield


def judging(rules: Rules, turns: tuple[Turn, ...]) -> Generator[None, None, Credit]:
    """Have the coach judge some rows. It is imported by the job, so that no result waits for it."""
    yield
    judge = import_module("codebreaker.coach.choosing.judging")
    credit: Credit = yield from judge.judging(rules, turns)
    return credit


def referee(model: Model) -> Referee:
    """Return who runs the game on screen."""
    return referee_of(model.record.mode)


def heading(say: Words, model: Model) -> str:
    """Name the game on screen, for the top of the page."""
    bookmark = BOOKMARKS[model.bookmark]
    own = referee(model).heading(say, model.record) if bookmark.mode else ""
    return own or bookmark.title(say)


def companions(model: Model) -> list[Companion]:
    """Return the model's companions, and those of the features that are watching it."""
    standing = [feature(name).companion for name, watches in _WATCHERS.items() if watches(model)]
    return [*model.companions, *standing]


def entrances(model: Model, place: Place) -> tuple[Entrance, ...]:
    """Return the buttons that features put in a place."""
    return tuple([one for one in ENTRANCES if one.place is place and one.shown(model)])


def cards() -> list[Card]:
    """Return what features draw at the top of the Play sheet."""
    return [feature(name).card for name, spec in SPECS.items() if spec.has_card]


def next_step(say: Words, model: Model) -> NextStep | None:
    """Return the main button of an ended game, if it is not "New game"."""
    leading = (NextStep(enter(one), one.label(say)) for one in ENTRANCES if one.leads(model.record))
    return referee(model).next_step(say, model) or next(leading, None)


def enter(entrance: Entrance) -> Message:
    """Make the message that an entrance sends. Its feature is imported when that is handled."""
    return Message(entrance.action, entrance.value, _enter, (entrance,))


def _enter(model: Model, entrance: Entrance) -> Model | None:
    return feature(ENTRANCES[entrance]).entrances[entrance].apply(model)
