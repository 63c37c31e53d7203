"""The coach. It sees only rules, rows and clues."""

from codebreaker.coach.choosing.suggestions import suggest
from codebreaker.coach.codes import count_codes
from codebreaker.coach.hints import deductions
from codebreaker.coach.steps import Deduction
from codebreaker.coach.walks.walking import walk

__all__ = ["Deduction", "count_codes", "deductions", "suggest", "walk"]
