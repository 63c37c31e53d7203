"""Short seeded runs of careless input on the real page."""

import random
from collections import Counter

import pytest
from playwright.sync_api import expect

from codebreaker.rules import LEVELS, format_row
from e2e.clock import clock_at
from e2e.fingers import double_tap, drag, slide
from e2e.player import DESKTOP, PHONE
from e2e.stillness import WATCH_WORK, faults_of_a_tap
from tests.support import saved

KEYS = [*"1234567890uchnx?", "Enter", "Enter", "Backspace", "Delete", "Space", "Tab", "Escape"]
KEYS += ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]
LINKS = ["level=hard", "level=extreme", "daily", "puzzle=7", "helper", "challenge=1-", "nowhere"]
# A drop-down list would open a native menu, and the link another tab.
NO_POP_UPS = """for (const kind of ["mousedown", "click", "keydown"]) addEventListener(kind,
    (event) => event.target.closest?.("select, a[target]") && event.preventDefault(), true)"""
# Whether a press is the second half of a double one must not depend on the machine's speed.
OWN_TIMES = """Object.defineProperty(Event.prototype, "timeStamp", { get: () => window.at ?? 0 })"""
REPEATABLE = ";".join([OWN_TIMES, WATCH_WORK, clock_at("2027-01-01T12:00+00:00")])
CONTROLS = """() => [...(document.querySelector("dialog[open]") ?? document)
    .querySelectorAll("button, input, summary")]
    .map((control) => [control, control.getBoundingClientRect()])
    .map(([control, box]) => [control, box.x + box.width / 2, box.y + box.height / 2])
    .filter(([control, x, y]) => control.contains(document.elementFromPoint(x, y)))
    .map(([control, x, y]) => [control.dataset.action ?? "", x, y])"""
# Closing a dialog steps back through the history, which would cancel a navigation begun meanwhile.
HISTORY_SETTLED = "() => document.querySelector('dialog').open === (history.state !== null)"


def any_control(page, chance, among=None):
    """The middle of a control. Its action is chosen first, lest pegs crowd out the rest."""
    controls = [one for one in page.evaluate(CONTROLS) if not among or one[0] in among]
    action = chance.choice(sorted({action for action, *_ in controls}))
    return chance.choice([point for name, *point in controls if name == action])


def let_time_pass(page, chance):
    """Let the page finish what it is doing. The next input then comes quickly, or after a pause."""
    page.wait_for_function(HISTORY_SETTLED, polling=5)
    page.evaluate("ms => (window.at = (window.at ?? 0) + ms, atRest())", chance.choice([200, 900]))


@pytest.mark.parametrize(("seed", "size"), [(1, PHONE), (2, DESKTOP)])
def test_random_input_leaves_no_error_and_a_playable_board(visit, seed, size):
    script = f"{REPEATABLE}; {NO_POP_UPS}"
    player = visit(saved("medium"), size=size, touch=size == PHONE, script=script)
    page, chance = player.page, random.Random(seed)
    page.on("filechooser", lambda chooser: chooser.set_files([]))
    press, faults = page.touchscreen.tap if player.touch else page.mouse.click, []
    inputs = {
        lambda: faults.extend(faults_of_a_tap(player, any_control(page, chance))): 50,
        lambda: page.keyboard.press(chance.choice(KEYS)): 35,
        lambda: press(*[chance.randrange(extent) for extent in size]): 6,
        lambda: slide(player, any_control(page, chance), any_control(page, chance)): 5,
        lambda: page.evaluate("link => { location.hash = link }", chance.choice(LINKS)): 3,
    }
    for step in range(300):
        chance.choices([*inputs], [*inputs.values()])[0]()
        let_time_pass(page, chance)
        if step == 150:
            player.reload()
    assert faults == []

    page.evaluate("location.hash = 'level=classic'")
    expect(player.board).to_have_attribute("data-level", "classic")
    page.close()
    player = visit(beside=player, size=size, touch=player.touch)
    if player.status() != "playing":
        player.press("new-game")
    played = len(player.clues())
    for slot in range(1, 5):
        player.tap(player.slot(slot), player.colour(slot))
    player.press("validate")
    assert player.row(played + 1) == "1234"


ON_THE_BOARD = {"clue", "copy-peg", "copy-row", "place", "slot", "undo", "close-news", "validate"}
ON_THE_BOARD |= {"notes", "notebook", "note-colour", "note-peg", "mark", "clear-notes", "undo-note"}


@pytest.mark.parametrize(
    ("size", "level", "language"),
    [
        ((320, 568), "easy", "el"),
        ((390, 720), "extreme", "en"),
        ((568, 320), "medium", "fr"),
        ((844, 390), "hard", "en"),
        ((1024, 768), "hard", "el"),
    ],
)
def test_no_tap_moves_its_control_or_hides_the_row_spoken_of(visit, size, level, language):
    rules, chance, faults = LEVELS[level], random.Random(size[0]), []
    rows = [format_row(rules.draw_code(chance)) for _ in range(rules.rows - 3)]
    player = visit(saved(level, rows, language=language, seen=()), size=size, script=REPEATABLE)
    for _ in range(70):
        faults += faults_of_a_tap(player, any_control(player.page, chance, ON_THE_BOARD))
        let_time_pass(player.page, chance)
    assert faults == []


# Every control but those that count each tap, named by its dialog and by what it does.
COUNTED_ONCE = """() => [...(document.querySelector("dialog[open]") ?? document.body)
    .querySelectorAll("button[data-action], label, summary")]
    .filter((one) => !one.matches(".slot, #notebook *, #undo-button, [data-repeats]"))
    .filter((one) => one.checkVisibility() && !one.querySelector("select"))
    .map((one) => [one, one.dataset.action ?? one.localName])
    .map(([one, action]) => [one, action === "open" ? `open ${one.dataset.value}` : action])"""
CHOICES = f"""() => (window.choices = ({COUNTED_ONCE})())
    .map(([, name]) => `${{document.querySelector(".dialog-body")?.id ?? "board"}}: ${{name}}`)"""
AIM = """([index, across, down]) => {
    const [control] = choices[index];
    control.scrollIntoView({ block: "center" });
    const { x, y, width, height } = control.getBoundingClientRect();
    return [x + width * across, y + height * down];
}"""
# Compares the page just before and after a second click, so that no job can come between.
WATCH_SECOND_CLICKS = """{
    const state = () => document.body.outerHTML + JSON.stringify(localStorage);
    let before, second;
    window.echoes = [];
    // A file may be ready, or picked, only after the second tap, so those are counted instead.
    window.files = { download: 0, file: 0 };
    addEventListener("mousedown", (event) => { second = event.detail === 2 }, true);
    addEventListener("click", () => { before = state() }, true);
    addEventListener("click", ({ target, isTrusted }) => {
        if (target.id in files) files[target.id] += 1;
        else if (second && (state() !== before || !isTrusted)) echoes.push(target.outerHTML);
    });
    addEventListener("change", ({ target }) => {
        if (second && !(target.id in files)) echoes.push(target.outerHTML);
    });
}"""


def test_a_double_tap_on_any_control_has_the_effect_of_one_tap(visit):
    script = f"{NO_POP_UPS}; {WATCH_SECOND_CLICKS}"
    player = visit(saved("easy", ["1111"], "12.."), touch=False, script=script)
    page, chance, tried = player.page, random.Random(1), Counter()
    page.on("filechooser", lambda chooser: chooser.set_files([]))
    for _ in range(110):
        names = page.evaluate(CHOICES)
        index = min(range(len(names)), key=lambda n: (tried[names[n]], chance.random()))
        tried[names[index]] += 1
        spot = [chance.uniform(0.2, 0.8) for _ in "xy"]
        double_tap(player, page.evaluate(AIM, [index, *spot]))
        assert page.evaluate("echoes") == [], names[index]
        page.wait_for_function(HISTORY_SETTLED, polling=5)
        # A puzzle that is still being made would swap the controls between the aim and the tap.
        page.wait_for_function("() => !message.textContent.includes('Working…')", polling=5)
    assert len(tried) >= 35
    assert page.evaluate("files.download") <= tried["dialog-data: export"]
    assert page.evaluate("files.file") == tried["dialog-data: import"]


def early_inputs(chance):
    """Taps that the loader can show, then a few of anything."""

    def key(names):
        name = chance.choice(names)
        return lambda player: player.page.keyboard.press(name)

    def peg():
        kind, number = chance.choice(["colour", "slot", "slot"]), chance.randint(1, 4)
        return lambda player: player.tap(getattr(player, kind)(number))

    def other_tap():
        name = chance.choice(["undo", "validate", "copy-row", "copy-peg", "clue"])
        return lambda player: player.press(name)

    def dragged():
        return lambda player: drag(player, player.colour(5), player.slot(1))

    shown = [chance.choice([peg, peg, lambda: key("1234567")])() for _ in range(12)]
    keys = [name for name in KEYS if name not in ("Space", "Tab", "?", "h")]
    typed = [key(keys) for _ in range(20)]
    last = [chance.choice([other_tap, peg, dragged])(), key("123"), key(["Enter"])]
    return [*shown, other_tap(), *typed, *last]


def outcome(player):
    return [player.row(row) for row in range(1, len(player.clues()) + 1)], player.draft()


@pytest.mark.parametrize("seed", [1, 2])
def test_input_while_loading_ends_as_it_would_once_ready_or_is_refused(visit, host, seed):
    storage, options = saved("easy", ["5566", "2.15"]), {"size": DESKTOP, "touch": False}
    ready = visit(storage, **options)
    host.hold(".wasm")
    loading = visit(storage, wait=False, **options)
    expect(loading.page.locator("#loading")).to_be_attached()
    honoured = 0
    for act in early_inputs(random.Random(seed)):
        act(loading)
        if "did not count" not in loading.message.inner_text():
            act(ready)
            honoured += 1
    host.released.set()
    assert outcome(loading.ready()) == outcome(ready)
    assert honoured > 30
