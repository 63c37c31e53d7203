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
    assert sorted(tab.model.settings.seen) == sorted(ALL_TIPS)


def test_each_kind_of_clue_peg_is_put_into_words_when_it_first_comes():
    tab = Tab(saved(seen=("tip-remove",)))
    assert "in the wrong place. The clue never" in tab.play("2156").shown()
    assert "to copy its colour" in tab.play("2156").notice
    assert "in the right place. The clue never" in tab.play("1555").shown()


def test_a_player_who_has_left_a_slot_empty_is_not_told_that_they_may():
    tab = Tab(saved(seen=tuple(set(ALL_TIPS) - {"tip-incomplete"})))
    assert tab.play("1...", "5555").model.settings.seen.count("tip-incomplete") == 0
