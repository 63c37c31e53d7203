"""What is raised when something breaks the rules."""


class RuleError(ValueError):
    """An illegal row, code or set of rules. The message names the cause."""


class EmptyRowError(RuleError):
    """A row with no peg was played."""


class IncompleteLastRowError(RuleError):
    """The last row was played with an empty slot."""
