"""The coach. It sees only rules, rows and clues."""
