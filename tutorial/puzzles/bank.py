"""The shipped puzzles: a file with one JSON object on each line."""

import json
from collections.abc import Iterable
from dataclasses import asdict
from functools import cache
from pathlib import Path

from tutorial.puzzles.puzzle import Puzzle

BANK = Path(__file__).parents[1] / "content" / "puzzles.jsonl"


def read_bank(path: Path) -> list[Puzzle]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return [Puzzle(**json.loads(line)) for line in lines if line.strip()]


def write_bank(path: Path, puzzles: Iterable[Puzzle]) -> None:
    rows = ({k: v for k, v in asdict(puzzle).items() if v is not False} for puzzle in puzzles)
    lines = (json.dumps(row, separators=(",", ":")) + "\n" for row in rows)
    path.write_text("".join(lines), encoding="utf-8")


@cache
def shipped() -> dict[int, Puzzle]:
    return {puzzle.id: puzzle for puzzle in read_bank(BANK)}


def in_rotation() -> list[Puzzle]:
    return [puzzle for puzzle in shipped().values() if not puzzle.is_retired]
