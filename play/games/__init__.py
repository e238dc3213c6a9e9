"""Starts a saved game, seats its people and bots, moves it on and lays out its page."""
