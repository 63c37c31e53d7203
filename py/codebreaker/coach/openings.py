"""Rows that `python -m bench.openings` found by searching for longer than a player would wait.

Do not edit. A board is (pegs, colours, most copies). "1002:1234" means: after the stored rows drew
the clues (1, 0) and (0, 2), play 1234.
"""

OPENINGS: dict[tuple[int, int, int], str] = {
    (4, 6, 1): """
:1234 12:1135
""",
}
