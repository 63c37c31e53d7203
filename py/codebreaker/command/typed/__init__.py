"""Reads the board, the rows and the clues that a person gives to `codebreaker solve`."""
