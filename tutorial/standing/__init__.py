"""Judges a player's own decisions, and sums them up as a level and a list of leaks."""
