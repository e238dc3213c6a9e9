"""What the commands that work on a bank of puzzles share."""

from pathlib import Path

from django.core.management import CommandError

from tutorial.puzzles.bank import read_bank
from tutorial.puzzles.puzzle import Puzzle


def bank_in(file: Path, may_be_new: bool = False) -> list[Puzzle]:
    try:
        if may_be_new:
            file.open("a").close()  # fail now, and not after the mining
        return read_bank(file)
    except OSError as error:
        raise CommandError(f"{file}: {error.strerror}") from None
    except (TypeError, ValueError):
        raise CommandError(f"{file} is not a bank of puzzles.") from None
