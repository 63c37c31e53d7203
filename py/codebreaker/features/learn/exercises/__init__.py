"""The kinds of exercise: how each is made, which answers it accepts, and how it explains itself."""
