"""Lessons, unit checks, drills, the glossary, and a player's progress through them."""
