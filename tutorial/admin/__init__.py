"""The admin's pages for lessons and puzzles."""

from tutorial.admin import lessons, puzzles

__all__ = ["lessons", "puzzles"]
