"""A saved game against bots: seating them, starting it and moving it on."""
