"""Seats, sides, cards, moves, points and outcomes, as English."""
