"""Works out a lesson's answers from nothing but what is on screen."""

import re
from collections import Counter

from codebreaker.rules import LEVELS, Rules, format_row
from tests.learn.brute_force import clue_of, fitting
from tests.support import all_codes

READ = """(lesson) => {
    const all = (selector, within = lesson) => [...within.querySelectorAll(selector)];
    const pegs = (within) => all("[data-colour]", within).map((peg) => +peg.dataset.colour);
    const clue = (within) => all(".tray b", within).map((count) => +count.dataset.count);
    return {
        question: lesson.querySelector("h3").textContent,
        subject: pegs(lesson.querySelector("h3")),
        rule: lesson.querySelector("#lesson-key").textContent,
        colours: all(".palette .slot").length,
        code: all(".code").flatMap(pegs),
        rows: all(".rows .row").map((row) => [pegs(row), clue(row)]),
        codes: all(".lesson-codes li").map(pegs),
        choices: all(".lesson-choices button").map((one) => [...clue(one), ...pegs(one)]),
        ringed: all("[data-offered]").map((peg) => `#${peg.id}`),
    };
}"""


def taps_that_answer(page):
    """The selectors of what to tap, in order."""
    seen = page.locator("[data-exercise]").evaluate(READ)
    question, rows, choices = seen["question"], seen["rows"], seen["choices"]

    def choice(is_right):
        return [f"#lesson-choice-{[*map(is_right, choices)].index(True)}"]

    def leaves(row):
        return max(Counter(clue_of(code, row) for code in seen["codes"]).values())

    def agreeing(code):
        return [list(clue_of(code, row)) == clue for row, clue in rows]

    if "does this row earn" in question:
        return choice(lambda clue: tuple(clue) == clue_of(seen["code"], rows[0][0]))
    if "would be different" in question:
        number = agreeing(seen["code"]).index(False) + 1
        return [f"#lesson-row-{number} .clue"]
    if "could be the code" in question:
        return choice(lambda row: all(agreeing(row)))
    if "a different clue" in question:
        return choice(lambda row: leaves(row) == 1)
    if most := re.search(r"leaves (\d) at most", question):
        row = next(row for row in all_codes(LEVELS["easy"]) if leaves(row) <= int(most[1]))
        return [*[f"#lesson-colour-{peg}" for peg in row], "#lesson-main"]
    return [next(one for one in _provable(seen) if one in (seen["ringed"] or [one]))]


def _provable(seen):
    question, rows = seen["question"], seen["rows"]
    pegs, copies = len(rows[0][0]), 1 if "no colour twice" in seen["rule"] else 2
    codes = fitting(Rules(pegs, seen["colours"], 10, copies), rows)
    wanted = not re.search("cannot|breaks a row", question)
    if seen["subject"]:
        places = {f"#lesson-slot-{slot + 1}": (seen["subject"][0], slot) for slot in range(pegs)}
    elif "peg" in question:
        places = {
            f"#lesson-cell-{number}-{slot + 1}": (peg, slot)
            for number, (row, _) in enumerate(rows, 1)
            for slot, peg in enumerate(row)
        }
    else:
        least = 2 if "twice" in question else 1
        return [
            f"#lesson-colour-{colour}"
            for colour in range(1, seen["colours"] + 1)
            if all((code.count(colour) >= least) == wanted for code in codes)
        ]
    return [
        selector
        for selector, (peg, slot) in places.items()
        if all((code[slot] == peg) == wanted for code in codes)
    ]


def row_that_fits(player):
    """A row for the game on the board, which must be on Medium."""
    turns = [
        (tuple(map(int, player.row(number))), clue) for number, clue in enumerate(player.clues(), 1)
    ]
    return format_row(fitting(LEVELS["medium"], turns)[0])
