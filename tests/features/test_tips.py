from tests.support import ALL_TIPS, Tab, saved


def test_each_tip_is_shown_once_even_across_reloads():
    tab, shown = Tab(saved(seen=())), []
    rows = [step for row in ["1243"] + ["5555"] * 5 for step in (row, "validate")]
    for step in [*rows, "copy-row 1", "copy-row 2", "copy-row 3", "slot 1", "1234", "validate"]:
        (tab.enter if step.isdigit() else tab.do)(step)
        shown += [tab.notice] if tab.notice else []
        tab = tab.reloaded()
    assert "The clue never says which" in shown[0]
    assert len(set(shown)) == len(shown)
    assert sorted([*tab.model.settings.seen, "tip-bulb"]) == sorted(ALL_TIPS)


def test_each_kind_of_clue_peg_is_put_into_words_when_it_first_comes():
    tab = Tab(saved(seen=("tip-remove",)))
    assert "in the wrong place. The clue never" in tab.play("2156").shown()
    assert "to copy its colour" in tab.play("2156").notice
    assert "in the right place. The clue never" in tab.play("1555").shown()


def tips_at_the_keyboard(**settings):
    tab, shown = Tab(saved(seen=("first-clue", "first-exact", "first-misplaced"), **settings)), []
    tab.session.note_input(typing=True)
    for row in ("1243", "5555", "5555", "1234"):
        shown.append(tab.enter(row).notice)
        shown.append(tab.type("Enter").notice)
    return [tip for tip in shown if tip]


def test_a_player_at_the_keyboard_is_told_of_keys_and_never_of_taps():
    tips = tips_at_the_keyboard()
    assert len(tips) == 4
    assert all("press" in tip.lower() for tip in tips)
    assert not any("tap" in tip.lower() for tip in tips)


def test_no_tip_names_a_letter_key_while_those_are_off():
    assert "Press C to copy the last row." in tips_at_the_keyboard()
    assert "Press C to copy the last row." not in tips_at_the_keyboard(shortcuts="off")


def test_the_welcome_follows_the_last_input():
    tab = Tab(saved(seen=()))
    tab.session.note_input(typing=True)
    assert "with the digits, then press Enter" in tab.shown()
    tab.session.note_input(typing=False)
    assert "tap colours" in tab.shown()
