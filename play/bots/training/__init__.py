"""Learns the bots' weights by self-play. `pitch train` runs it."""
