"""The score pad: a game at a real table, a hand at a time."""
