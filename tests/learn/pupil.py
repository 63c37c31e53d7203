"""Works out a lesson's next presses from nothing but the markup on screen."""

import re
from html.parser import HTMLParser
from itertools import product
from xml.etree.ElementTree import Element, TreeBuilder

from codebreaker.rules import Rules
from tests.learn.brute_force import clue_of, fitting


class Markup(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.builder = TreeBuilder()
        self.feed(text)
        self.root = self.builder.close()

    def handle_starttag(self, tag, attrs):
        self.builder.start(tag, {name: value or "" for name, value in attrs})

    def handle_endtag(self, tag):
        self.builder.end(tag)

    def handle_data(self, data):
        self.builder.data(data)


def pegs_in(element):
    return [int(one.get("data-colour")) for one in element.iterfind(".//*[@data-colour]")]


class Pupil:
    """Reads the markup of `#lesson`. Its presses are ids."""

    def __init__(self, markup):
        self.root = Markup(markup).root
        self.ids = {one.get("id"): one for one in self.root.iter() if one.get("id")}
        self.card = self.root.find(".//*[@class='coach-text']")
        self.says = "".join((Element("p") if self.card is None else self.card).itertext())

    def presses(self):
        if "lesson-main" in self.ids:
            return ["lesson-main"]
        for words, presses in {
            "Press the pencil": lambda: ["lesson-pencil"],
            "Tap the group": lambda: ["lesson-group"],
            "Tap its colour": lambda: [f"lesson-colour-{pegs_in(self.card)[0]}"],
            "tap the row that has all": self.holder,
            "How many pegs are": self.count_of_pegs,
            "How many of": self.count_of_group,
            "would then be impossible": self.broken_row,
            "On the board, cross out": self.named_peg,
            "Tap the row whose clue": self.chosen_probe,
            "Build a probe": self.built_probe,
            "square marks": self.forced_peg,
            "Pick a": self.provable,
            "Pick the slot": self.its_slot,
            "cross out each colour": self.provable,
        }.items():
            if words in self.says:
                return presses()
        return self.built(self.codes[0]) if "lesson-guess" in self.ids else ["lesson-card-way-1"]

    @property
    def turns(self):
        rows = [row for name, row in self.ids.items() if re.fullmatch(r"lesson-row-\d", name)]
        return [
            (
                tuple(int(one.get("data-colour", 0)) or None for one in row.find("div")),
                tuple(int(one.get("data-count")) for one in row.iterfind(".//*[@data-count]")),
            )
            for row in rows
        ]

    @property
    def codes(self):
        copies = 1 if "no colour twice" in self.ids["lesson-rule"].text else 2
        colours = len(self.ids["lesson-palette"]) if "lesson-palette" in self.ids else 8
        return fitting(Rules(len(self.turns[0][0]), colours, 10, copies), self.turns)

    @property
    def asked_about(self):
        """The pegs in the card's last bold words."""
        return pegs_in(self.card.findall(".//*[@class='in-sentence']")[-1])

    def count_of_pegs(self):
        clue = clue_of(pegs_in(self.ids["lesson-code"]), pegs_in(self.ids["lesson-unscored"]))
        return [f"lesson-card-answer-{clue['are misplaced?' in self.says]}"]

    def count_of_group(self):
        (number,) = {len(set(code) & set(self.asked_about)) for code in self.codes}
        return [f"lesson-card-answer-{number}"]

    def holder(self):
        rows = [set(row) >= set(self.asked_about) for row, _ in self.turns]
        return [f"lesson-cell-{rows.index(True) + 1}-1"]

    def broken_row(self):
        for number, (_, (exact, _)) in enumerate(self.turns, 1):
            signs = [peg.get("data-sign") for peg in self.ids[f"lesson-slots-{number}"]]
            crossed = signs.count("not-here") + signs.count("out")
            if not signs.count("here") <= exact <= len(signs) - crossed:
                return [f"lesson-card-answer-{number}"]
        raise AssertionError("the marks break no row")

    def forced_peg(self):
        """Under a supposition, the lit row has just enough pegs that are not crossed."""
        lit = next(one for one in self.root.iter("li") if "data-lit" in one.attrib)
        return [one.get("id") for one in lit.iterfind(".//*[@data-offered]")]

    def named_peg(self):
        slot = int(re.search(r"slot (\d)", self.says)[1])
        row = [row[slot - 1] for row, _ in self.turns].index(self.asked_about[0]) + 1
        return [f"lesson-cell-{row}-{slot}"]

    def its_slot(self):
        (slot,) = {code.index(self.asked_about[0]) for code in self.codes}
        return [f"lesson-card-answer-{slot + 1}"]

    def provable(self):
        """Name all that is true of every code. The pupil stops at the first that is taken."""
        codes, wanted = self.codes, "cannot" not in self.says.rpartition("Pick")[2]
        least, found = 2 if "twice" in self.says.rpartition("Pick")[2] else 1, []
        for name, one in self.ids.items():
            if one.tag != "button" or "data-colour" not in one.attrib:
                continue
            colour, is_new = int(one.get("data-colour")), "data-offered" in one.attrib
            if name.startswith("lesson-colour"):
                truths = {code.count(colour) >= least for code in codes}
                is_new = is_new or ("cross out" in self.says and not one.get("data-sign"))
                is_new = is_new and ("cross out" not in self.says or self.in_a_blank(colour))
            else:
                truths = {code[int(name[-1]) - 1] == colour for code in codes}
            if is_new and truths == {wanted}:
                found.append(name)
        assert found, self.says
        return found

    def in_a_blank(self, colour):
        return any(colour in row and not any(clue) for row, clue in self.turns)

    def tells_apart(self, row, codes):
        return len({clue_of(code, row) for code in codes}) == len(codes)

    def chosen_probe(self):
        offers = [name for name in self.ids if name.startswith("lesson-choice")]
        return [name for name in offers if self.tells_apart(pegs_in(self.ids[name]), self.codes)]

    def built_probe(self):
        codes = self.codes
        rows = product(sorted({peg for code in codes for peg in code}), repeat=len(codes[0]))
        return self.built(next(row for row in rows if self.tells_apart(row, codes)))

    def built(self, row):
        """Mend the first slot that is wrong, or else press Guess."""
        for slot, peg in enumerate(row, 1):
            drawn = self.ids[f"lesson-slot-{slot}"]
            if drawn.get("data-colour") != str(peg):
                select = [] if drawn.get("aria-current") else [f"lesson-slot-{slot}"]
                return [*select, f"lesson-colour-{peg}"]
        return ["lesson-guess"]
