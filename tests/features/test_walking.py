"""Build a row with me, played by its drawn controls."""

import random

from codebreaker.coach import walk
from codebreaker.features.hints.answers import stop_of
from codebreaker.features.hints.memory import open_hint
from codebreaker.rules import LEVELS, format_row, score
from tests.features.coached import card, fits_shown, offers, position
from tests.support import Tab, saved


def begun():
    return position("medium", "62417", ["12345", "13678", "62381"]).ask("hint, build-row")


def stop(tab):
    return stop_of(tab.model, open_hint(tab.model))


def at_a_try(tab):
    while not stop(tab).open_try:
        tab.ask("walk-on")
    return tab


def offered(tab):
    """The presses that the board and the palette offer."""
    overlay = stop(tab).overlay
    pegs = [f"choose-peg {row} {slot}" for row, slot in overlay.offered_pegs]
    return pegs + [f"choose-colour {colour}" for colour in overlay.offered_colours]


def draft_fits(tab):
    row, game = tab.model.table.draft.row, tab.model.game
    legal = all(row) and max(map(row.count, row)) <= game.rules.max_copies
    return legal and all(score(row, played) == clue for played, clue in game.turns)


def test_left_to_the_coach_it_is_the_coachs_walk_and_ends_by_testing_its_row():
    tab, seen = begun(), []
    while not stop(tab).arrived:
        if step := stop(tab).step:
            seen.append(step)
            assert ("a try" if step.tried else "a must") in card(tab)
        tab.ask("walk-on")
    assert seen == walk(tab.model.game.rules, tab.model.game.turns)
    assert fits_shown(tab.ask("use-row")) == ["yes"] * 3
    assert draft_fits(tab)


def test_any_choices_lead_to_a_row_that_fits_and_leave_the_notes_alone():
    chance, dead_ends = random.Random(1), 0
    for level, rules in [*LEVELS.items()] * 8:
        code, *rows = [format_row(rules.draw_code(chance)) for _ in range(rules.pegs - 1)]
        tab = position(level, code, [row for row in rows if row != code]).ask("hint, build-row")
        while not stop(tab).arrived:
            if broken := stop(tab).dead_end:
                dead_ends += 1
                assert (
                    tuple(n for n, fit in enumerate(fits_shown(tab)) if fit == "no") == broken.rows
                )
                assert not stop(tab.ask("walk-on")).open_try.picked
            tab.ask(chance.choice([*offered(tab), "walk-on"]))
            assert "data-note" not in tab.shown()
        assert draft_fits(tab.ask("use-row"))
        assert tab.model.table.notebook == ()
    assert dead_ends


def test_back_leaving_and_show_the_row_work_at_every_step():
    tab, chance, trail = begun(), random.Random(3), []
    while not stop(tab).arrived:
        here = card(tab)
        assert draft_fits(Tab(tab.storage.items).wait().ask("use-row"))
        assert card(tab.ask("hide-hint").reloaded().ask("hint")) == here
        tab = tab.reloaded().wait()
        trail.append(here)
        tab.ask(chance.choice(offered(tab) or ["walk-on"]))
    while open_hint(tab.model).page == "walk":
        assert card(tab) in trail or stop(tab).arrived
        tab.ask("walk-back")
    assert "next-hint" in offers(tab)


def test_back_reopens_a_try():
    tab = at_a_try(begun())
    asked = card(tab)
    assert card(tab.ask("walk-on")) != asked
    assert card(tab.ask("walk-back")) == asked


def test_a_digit_chooses_and_a_peg_that_is_no_option_is_explained():
    tab = at_a_try(begun())
    options = stop(tab).overlay.offered_colours
    other = next(colour for colour in range(1, 9) if colour not in options)
    assert "dashed ring" in tab.ask(f"key {other}").notice
    assert stop(tab.ask(f"key {options[-1]}")).taps[0].colour == options[-1]
    assert "data-tried" in tab.shown()
    assert not any(tab.model.table.draft.row)


def test_quick_taps_at_a_try_all_count():
    tab = Tab(saved("medium", ["12678"])).ask("hint, build-row")
    waiting = stop(at_a_try(tab)).open_try
    assert waiting.choice.group.number > 1
    picks = waiting.options[: waiting.choice.group.number]
    tab.do(", ".join(f"choose-colour {peg.colour}" for peg in picks))
    assert stop(tab.wait()).taps == picks


def test_the_bulb_alone_leads_to_a_row_that_fits():
    tab = Tab(saved("hard", ["11234", "56758"]))
    while not any(tab.model.table.draft.row):
        tab.ask("key h")
    assert draft_fits(tab)


def test_a_choice_that_led_nowhere_is_named_and_not_offered_again():
    chance, kinds = random.Random(1), set()
    for level, rules in [*LEVELS.items()] * 8:
        code, *rows = [format_row(rules.draw_code(chance)) for _ in range(rules.pegs - 1)]
        tab = position(level, code, [row for row in rows if row != code]).ask("hint, build-row")
        picks = []
        while not (stop(tab).arrived or stop(tab).dead_end):
            if waiting := stop(tab).open_try:
                assert "led nowhere" not in card(tab)
                kind = waiting.choice.of_places
                picks = picks if waiting.picked else []
                picks.append(chance.choice(offered(tab)))
            tab.ask(picks[-1] if waiting else "walk-on")
        if stop(tab).dead_end:
            tab = tab.ask("walk-on").reloaded().wait()
            assert "led nowhere" in card(tab)
            for press in picks[:-1]:
                tab.ask(press)
            if len(stop(tab).open_try.options) > 1:
                assert picks[-1] not in offered(tab)
                kinds.add(kind)
    assert kinds == {True, False}


def test_a_walk_that_was_saved_without_its_failures_is_passed_over():
    tab = at_a_try(begun())
    items = {key: text.replace(r"\"failed\":[],", "") for key, text in tab.storage.items.items()}
    assert items != tab.storage.items
    assert card(Tab(items).wait()) == ""
    assert "build-row" in offers(Tab(items).wait().ask("hint"))
