"""What every way to play shares: building a row, playing it, taking notes, and their views."""
