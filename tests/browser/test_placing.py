import pytest

from codebreaker.browser.placing import GAP, Span, free_top

ROOM, CURRENT = Span(50, 500), Span(400, 450)


@pytest.mark.parametrize(
    ("height", "tapped", "edge"),
    [
        (90, Span(300, 340), 50),
        (90, Span(100, 140), 140),
        # Only the current row's place is left.
        (200, Span(200, 240), 240),
        (300, Span(200, 240), None),
    ],
)
def test_a_card_takes_the_highest_free_place_and_never_the_tapped_rows(height, tapped, edge):
    assert free_top(height, ROOM, [[tapped], [CURRENT]]) == (edge and edge + GAP)


def test_it_passes_a_place_that_would_cover_something_less_important():
    assert free_top(90, ROOM, [[Span(300, 340)], [Span(60, 100)]]) == 100 + GAP
