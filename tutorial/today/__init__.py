"""The day's session of practice, and the days on which a player has practiced."""
