"""Choosing rows and judging them: suggestions, and the review of the rows played."""
