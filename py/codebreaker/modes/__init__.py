"""Ways to obtain a game, and what is derived from finished ones."""
