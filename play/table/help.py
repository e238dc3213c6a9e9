"""The kinds of help that a table on a screen can give, and that real cards do not."""

from enum import Flag, auto


class Help(Flag):
    """Which kinds of help a table shows. Join them with |, and test for one with `in`."""

    NONE = 0
    TRUMPS = auto()
    """Trumps are gold, are named as trumps, and are sorted together by their rank as trumps."""
    GRAY = auto()
    """A card or a bid that is not allowed is gray, and so is one's own card among those to call."""
    WINNER = auto()
    """The card that is winning the trick glows."""
    POINTS = auto()
    """A row says who has each point so far."""
    DISCARDS = auto()
    """The obvious discards are already marked."""
    COUNTS = auto()
    """A panel keeps count of the cards that have been seen."""
    TRICKS = auto()
    """A panel lists every trick that has been played. Without it, only the last can be seen."""
    VALUES = auto()
    """A legend says what each card counts toward Game."""
    ALL = TRUMPS | GRAY | WINNER | POINTS | DISCARDS | COUNTS | TRICKS | VALUES
