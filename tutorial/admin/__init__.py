from tutorial.admin import lessons, puzzles

__all__ = ["lessons", "puzzles"]
