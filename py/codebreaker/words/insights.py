"""The bulb's facts in rich sentences: what is known, what the rows add, and what follows."""

from collections import Counter
from collections.abc import Sequence

from codebreaker.coach.insights.insight import Group, Insight, Technique
from codebreaker.rules import Rules, Turn
from codebreaker.words import Words, rich
from codebreaker.words.comparisons import change_of_colours, change_of_slots
from codebreaker.words.facts import joined, numbered, statements, times


def insight_heading(say: Words, insight: Insight) -> str:
    """Name a fact's stage and technique: "Colours · Count in groups"."""
    stage = say("Colours") if insight.stage == "colours" else say("Places")
    return f"{stage} · {technique_title(say, insight.technique)}"


def technique_title(say: Words, technique: Technique) -> str:
    """Name a way of reasoning."""
    return {
        "nothing-scored": say("Nothing scored"),
        "all-scored": say("All scored"),
        "left-out": say("What a row leaves out"),
        "change-one-thing": say("Change one thing"),
        "count-in-groups": say("Count in groups"),
        "repeated-colours": say("Repeated colours"),
        "none-in-place": say("None in place"),
        "count-exact": say("Count the exact pegs"),
        "only-one-left": say("Only one left"),
    }[technique]


def insight_in_words(say: Words, rules: Rules, turns: Sequence[Turn], insight: Insight) -> str:
    """Put a fact and its reason into rich text, with the conclusion in bold."""
    known = statements(say, insight.given, rich.pegs)
    if insight.needs_cap:
        known.append(say("no colour appears more than {times}", times=times(say, rules.max_copies)))
    sentences = [say("Already known: {facts}.", facts=joined(say, known))] if known else []
    if len(insight.rows) == 2:
        sentences.append(_two_rows(say, rules, turns, insight))
    elif insight.rows:
        sentences.append(_one_row(say, rules, turns, insight))
    else:
        sentences.append(_the_rules(say, rules, insight))
    return " ".join([*sentences, rich.strong(_conclusion(say, rules, turns, insight))])


def _one_row(say: Words, rules: Rules, turns: Sequence[Turn], insight: Insight) -> str:
    row, clue = insight.rows[0] + 1, turns[insight.rows[0]].clue
    match insight.argument:
        case "nothing-scored":
            return say("Row {row} scores nothing.", row=row)
        case "all-scored":
            return say("Every peg of row {row} scores.", row=row)
        case "left-out":
            return say.plural(
                "Row {row} scores {total}, so it leaves out {n} peg of the code.",
                "Row {row} scores {total}, so it leaves out {n} pegs of the code.",
                rules.pegs - sum(clue),
                row=row,
                total=sum(clue),
            )
        case "none-in-place":
            return say("Row {row} has no peg in the right place.", row=row)
        case "row-exact":
            return say.plural(
                "Row {row} has {n} peg in place.",
                "Row {row} has {n} pegs in place.",
                clue.exact,
                row=row,
            )
        case "none-misplaced":
            return say(
                "Row {row} has no peg in the wrong place: each is in place or scores nothing.",
                row=row,
            )
    return say.plural("Row {row} scores {n} peg.", "Row {row} scores {n} pegs.", sum(clue), row=row)


def _two_rows(say: Words, rules: Rules, turns: Sequence[Turn], insight: Insight) -> str:
    one, other = (turns[index] for index in insight.rows)
    rows = {"first": insight.rows[0] + 1, "second": insight.rows[1] + 1}
    together = {"rows": numbered(say, insight.rows), "total": sum(one.clue) + sum(other.clue)}
    match insight.argument:
        case "changed-slots":
            slots = [slot for slot in range(rules.pegs) if one.row[slot] != other.row[slot]]
            exact = {"old": one.clue.exact, "new": other.clue.exact}
            return change_of_slots(say, slots, rows | exact)
        case "changed-colours":
            totals = {"old": sum(one.clue), "new": sum(other.clue)}
            return change_of_colours(say, _only_in(one, other), _only_in(other, one), rows | totals)
        case "leftovers-in-row":
            return say.plural(
                "Row {first} leaves {n} peg to {pegs}, and row {second} scores {total}.",
                "Row {first} leaves {n} pegs to {pegs}, and row {second} scores {total}.",
                rules.pegs - sum(one.clue),
                pegs=rich.pegs(insight.named),
                total=sum(other.clue),
                **rows,
            )
        case "separate-rows":
            return say(
                "Rows {rows} share no colour, and together score {total} of the code’s {length}.",
                length=rules.pegs,
                **together,
            )
    return say(
        "Rows {rows} together score {total} from {length} pegs, and only {pegs} can count twice.",
        length=rules.pegs,
        pegs=rich.pegs(insight.named),
        **together,
    )


def _only_in(turn: Turn, other: Turn) -> str:
    extra = Counter(filter(None, turn.row)) - Counter(filter(None, other.row))
    return rich.pegs(sorted(extra.elements())) if extra else ""


def _the_rules(say: Words, rules: Rules, insight: Insight) -> str:
    _, colour, slot = insight.notes[0]
    if insight.argument == "last-slot":
        return say("{colour} has nowhere else to go.", colour=rich.peg(colour))
    if insight.argument == "last-colour":
        return say("Only one colour is left for slot {slot}.", slot=slot + 1)
    return say("The code has {length} pegs.", length=rules.pegs)


def _conclusion(say: Words, rules: Rules, turns: Sequence[Turn], insight: Insight) -> str:
    if insight.group:
        return _group(say, turns, insight, insight.group)
    if insight.argument == "none-in-place" and len(insight.colours) > 1:
        row = turns[insight.rows[0]].row
        pegs = rich.pegs(dict.fromkeys(peg for peg in row if peg and peg in insight.colours))
        return say("So none of {pegs} goes where that row has it.", pegs=pegs)
    ruled_out = [note for note in insight.notes if note.kind == "not-in-slot"]
    if insight.argument == "row-exact" and len(ruled_out) > 1:
        return say("So no other peg of that row is in place.")
    if insight.argument == "all-scored" and sum(turns[insight.rows[0]].clue) == rules.pegs:
        pegs = rich.pegs(sorted(filter(None, turns[insight.rows[0]].row)))
        return say("So the code is made of {pegs}.", pegs=pegs)
    return say("So {facts}.", facts=joined(say, statements(say, insight.notes, rich.pegs)))


def _group(say: Words, turns: Sequence[Turn], insight: Insight, group: Group) -> str:
    if insight.stage == "colours":
        return say.plural(
            "So just one of {pegs} is in the code.",
            "So just {n} of {pegs} are in the code.",
            group.number,
            pegs=rich.pegs(member.colour for member in group.members),
        )
    index = next(i for i in insight.rows if all(m.holds(turns[i].row) for m in group.members))
    colours = [member.colour for member in sorted(group.members, key=lambda peg: peg.number)]
    # If the row has one of these colours twice, only its slot says which peg is meant.
    if any(turns[index].row.count(colour) > 1 for colour in colours):
        return say.plural(
            "So in row {row}, just one of slots {slots} is right.",
            "So in row {row}, just {n} of slots {slots} are right.",
            group.number,
            row=index + 1,
            slots=numbered(say, sorted(member.number for member in group.members)),
        )
    return say.plural(
        "So in row {row}, just one of {pegs} is in place.",
        "So in row {row}, just {n} of {pegs} are in place.",
        group.number,
        row=index + 1,
        pegs=rich.pegs(colours),
    )
