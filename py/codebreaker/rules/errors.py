"""What is raised when something breaks the rules."""


class RuleError(ValueError):
    """An illegal row, code or set of rules. The message names the cause."""
