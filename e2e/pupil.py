"""Takes the course in a page, from nothing but what is on screen."""

from codebreaker.rules import LEVELS, format_row
from tests.learn.brute_force import fitting
from tests.learn.pupil import Pupil

# A real tap would wait out the double-tap guard, a hundred times over. This one must still land.
TAP = """(id) => {
    const control = document.getElementById(id);
    const { x, y, width, height } = control.getBoundingClientRect();
    const hit = document.elementFromPoint(x + width / 2, y + height / 2);
    if (hit?.closest("button") !== control) throw Error(`${id} is covered`);
    control.click();
}"""
READ = """() => {
    const lesson = document.querySelector("dialog[open] #lesson");
    return lesson && !lesson.querySelector(".thinking") && lesson.outerHTML;
}"""


def pupil_at(page):
    return Pupil(page.evaluate(READ) or page.wait_for_function(READ).json_value())


def play_until(page, arrived):
    """Answer rightly until the screen is one that `arrived` accepts."""
    pupil = pupil_at(page)
    for _ in range(200):
        if arrived(pupil):
            return
        for name in pupil.presses():
            page.evaluate(TAP, name)
            if "lesson-main" in (pupil := pupil_at(page)).ids:
                break
    raise AssertionError(f"stuck at: {pupil.says}")


def at_exercise(number):
    return lambda seen: seen.ids["lesson"].get("data-exercise") == str(number)


def row_that_fits(player):
    """A row for the game on the board, which must be on Medium."""
    turns = [
        (tuple(map(int, player.row(number))), clue) for number, clue in enumerate(player.clues(), 1)
    ]
    return format_row(fitting(LEVELS["medium"], turns)[0])
