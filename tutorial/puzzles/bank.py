"""The shipped puzzles: a file for each family's model game, with a JSON object on each line."""

import json
from collections.abc import Iterable
from dataclasses import asdict, replace
from functools import cache
from pathlib import Path

from play.engine.families import MODELS
from tutorial.puzzles.puzzle import Puzzle

GAMES = list(MODELS.values())
NUMBERS_A_GAME = 10_000


def bank_file(game: str) -> Path:
    return Path(__file__).parents[1] / "content" / "puzzles" / f"{game}.jsonl"


def first_number(game: str) -> int:
    return GAMES.index(game) * NUMBERS_A_GAME + 1


def read_bank(path: Path) -> list[Puzzle]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return [Puzzle(**json.loads(line)) for line in lines if line.strip()]


def write_bank(path: Path, puzzles: Iterable[Puzzle]) -> None:
    rows = (
        {k: v for k, v in asdict(puzzle).items() if v is not False and v != ""}
        for puzzle in puzzles
    )
    lines = (json.dumps(row, separators=(",", ":")) + "\n" for row in rows)
    path.write_text("".join(lines), encoding="utf-8")


def shipped(game: str = "classic") -> dict[int, Puzzle]:
    return _shipped(game)


@cache
def _shipped(game: str) -> dict[int, Puzzle]:
    return {puzzle.id: puzzle for puzzle in read_bank(bank_file(game))}


def shipped_puzzle(number: int) -> Puzzle | None:
    """Gives a copy, so that the bank does not keep the exercise of every puzzle ever opened."""
    place = number // NUMBERS_A_GAME
    puzzle = shipped(GAMES[place]).get(number) if place < len(GAMES) else None
    return replace(puzzle) if puzzle else None


def in_rotation(game: str = "classic") -> list[Puzzle]:
    return [puzzle for puzzle in shipped(game).values() if not puzzle.is_retired]
