"""Each target gives bytes to one of our parsers, and fails unless the game takes them well."""

import json
import random
from contextlib import suppress
from pathlib import Path

from codebreaker.app.address import fragment_of, language_in, message_in
from codebreaker.app.registry import BOOKMARKS
from codebreaker.command.typed.turns import read_turns
from codebreaker.rules import LEVELS, RuleError, Status, format_row, parse_row
from codebreaker.saves.challenge_links import (
    DamagedLinkError,
    NewerLinkError,
    _checksum,
    read_challenge,
    write_contest,
)
from codebreaker.words import LANGUAGES
from tests.controls import NotDrawnError, press_any
from tests.support import Tab, saved

SAMPLES = Path(__file__).parents[1] / "saves" / "samples"
STORAGE = {
    key: text
    for version in (2, 1)
    for key, text in json.loads((SAMPLES / f"storage-v{version}.json").read_bytes()).items()
}
IN_PLAY = saved("easy", ["1111"])
_RENEW = b"!"


def rows(data):
    try:
        row = parse_row(data.decode(errors="surrogateescape"))
    except RuleError as error:
        str(error).encode()
    else:
        assert parse_row(format_row(row)) == row


def turns(data):
    rules = LEVELS["easy"]
    try:
        read = read_turns(rules, data.decode(errors="surrogateescape").split("\0"))
    except RuleError as error:
        assert len(str(error).encode().splitlines()) == 1  # noqa: PT017
    else:
        written = [f"{format_row(row)}={exact},{misplaced}" for row, (exact, misplaced) in read]
        assert read_turns(rules, written) == read


def links(data):
    # No fuzzer finds a checksum by chance, so a last "!" asks for the right one.
    text = data.removesuffix(_RENEW).decode(errors="replace")
    if data.endswith(_RENEW):
        text += f"-{_checksum(text.rpartition('=')[2].lower())}"
    assert language_in(text) in (None, *LANGUAGES)
    if message := message_in(text):
        tab = Tab(IN_PLAY)
        before = tab.model.table
        tab.send(message)
        tab.shown()
        assert tab.at_bookmark("easy")[1:] == before[1:]
        assert tab.at_bookmark("easy").record.game == before.record.game
        assert message_in(fragment_of(tab.model))
        assert tab.reloaded().model[:2] == tab.model[:2]


def contests(data):
    """Sign the text as a challenge. A rival who is accepted has finished, and can be stored."""
    body = data.decode(errors="replace").lower()
    with suppress(DamagedLinkError, NewerLinkError):
        rival = read_challenge(f"{body}-{_checksum(body)}").rival
        assert not rival or rival.game.status is not Status.PLAYING
        assert not rival or read_challenge(write_contest(rival)).rival == rival


def saves(data):
    """Store the text after the first line under the key on that line."""
    key, _, text = data.decode(errors="replace").partition("\n")
    storage = {**IN_PLAY, key: text}
    tab = Tab(storage, bookmark=key.rpartition(":")[2] if key in TABLE_KEYS else None)
    assert text in tab.storage.items.values() or tab.model.storage_news is None
    if key in STORAGE and tab.model.storage_news is None:
        _play_on(tab, data)
    return tab.model.storage_news


def imports(data):
    tab = Tab(IN_PLAY)
    outcome = tab.import_file(data)
    if outcome.startswith("Imported"):
        _play_on(tab.do(f"#level={random.Random(data).choice([*BOOKMARKS])}"), data)
    else:
        assert tab.storage.items == IN_PLAY
    return outcome


def _play_on(tab, seed):
    """What was accepted must be playable, and must itself be saved and exported."""
    chance = random.Random(seed)
    for _ in range(4):
        tab.send(press_any(tab, chance))
    for step in ("validate", "share", "pass-on", "open custom", "new-game"):
        # Which of these a game offers depends on the game.
        with suppress(NotDrawnError):
            tab.do(step).shown()
    assert tab.reloaded().model.storage_news is None
    assert Tab().import_file(tab.export()).startswith("Imported")


TABLE_KEYS = [key for key in STORAGE if ":table:" in key or ":bookmark:" in key]
SEEDS = {
    rows: [b"12.4", b"Ro Ja _ Or", b"1, 2, 10, 4", "\ufeffcy;FU".encode()],
    turns: [
        b"12.4=1,2\x005612 = (0, 1).",
        b"Re Ye Bl Or 1b2w; red,empty,vert,violet -> BWW | 1234: 1A2B",
        "Κό Κί μπλε Πο ●○ 1234 1 black, 2 white".encode(),
    ],
    links: [
        b"#level=hard&x=1",
        b"#daily",
        b"#helper",
        b"?lang=el-GR",
        b"#puzzle%3D4242",
        b"#challenge=1-46a1-5e1f3-eldb-2275d730",
        b"#challenge=1-46a1-5e1f3-eldb!",
        b"#challenge=2-46a1-zrnl-wuixmrplie-n416e61-test-easy!",
    ],
    contests: [b"2-46a1-zrnl-wuixmrplie-n416e61-test-easy", b"2-46a1-eldb-lh-ne2808d-5e1f3"],
    saves: [f"{key}\n{text}".encode() for key, text in STORAGE.items()],
    imports: [(SAMPLES / f"export-v{version}.json").read_bytes() for version in (1, 2)],
}
