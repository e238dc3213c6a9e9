"""The puzzles: how one is made and graded, the bank, and what a player is given next."""
