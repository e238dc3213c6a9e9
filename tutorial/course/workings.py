"""What the solver and Expert found for the lessons' steps, kept so that answers are instant."""

import json
from collections.abc import Mapping
from functools import cache
from hashlib import sha256
from pathlib import Path

from tutorial.exercises.base import Working

WORKINGS = Path(__file__).parents[1] / "content" / "workings.jsonl"


def key_of(*texts: str) -> str:
    """Makes a short key from some texts, such as a step's task and position.

    The key changes with them, so a stale working is never used.
    """
    return sha256(" ".join(" ".join(texts).split()).encode()).hexdigest()[:12]


@cache
def workings() -> dict[str, Working]:
    return dict(map(json.loads, WORKINGS.read_text(encoding="utf-8").splitlines()))


def write_workings(found: Mapping[str, Working]) -> None:
    lines = (json.dumps(pair, separators=(",", ":")) + "\n" for pair in found.items())
    WORKINGS.write_text("".join(lines), encoding="utf-8")
