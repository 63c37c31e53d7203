"""The things that a player does in an exercise. `task.py` says what they have in common."""
