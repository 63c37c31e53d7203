"""The coach. It sees only rules, rows and clues."""

from codebreaker.coach.choosing.suggestions import suggest
from codebreaker.coach.codes import count_codes
from codebreaker.coach.reasoning.deductions import Deduction, deductions
from codebreaker.coach.reasoning.walks import walk

__all__ = ["Deduction", "count_codes", "deductions", "suggest", "walk"]
