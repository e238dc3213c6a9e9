"""Duplicate matches between bots. `pitch arena` runs them."""
