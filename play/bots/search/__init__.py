"""Looks ahead: deals the unseen cards many ways, and plays each move out on those deals."""
