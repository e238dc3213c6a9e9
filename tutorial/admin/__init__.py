"""The admin's pages for lessons and puzzles."""

from tutorial.admin import lessons, puzzles, variant_changes

__all__ = ["lessons", "puzzles", "variant_changes"]
