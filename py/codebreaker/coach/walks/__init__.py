"""A walk from the clues to a row that fits: colours first, then places, a must or a try a step."""
