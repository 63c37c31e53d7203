"""What each English sentence of a walk claims, written without the coach's own reasoning.

Importing a module of claims registers them with the reader.
"""

from tests.words.walk_claims import conclusions, dead_ends, places, totals, two_totals
from tests.words.walk_claims.reader import CLAIMS, Reader, in_digits

__all__ = [
    "CLAIMS",
    "Reader",
    "conclusions",
    "dead_ends",
    "in_digits",
    "places",
    "totals",
    "two_totals",
]
