from tests.support import ALL_TIPS, Tab, saved


def test_each_tip_is_shown_once_even_across_reloads():
    tab, shown = Tab(saved(seen=())), []
    steps = ["place 1", "validate"] * 5 + ["copy-row 1", "copy-row 2", "copy-row 3", "slot 1"]
    for step in [*steps, "place 1", "place 2", "place 3", "place 4", "validate"]:
        note = tab.do(step).model.note
        shown += [note.kind] if note else []
        tab = tab.reloaded()
    assert shown[0] == "first-clue"
    assert sorted(shown) == sorted(ALL_TIPS)
