"""How much of a shared game a browser has been shown. It sends this with each poll."""

import re
from typing import NamedTuple

WRITTEN = re.compile(r"-".join([r"([0-9]{1,9})"] * 4))


class Seen(NamedTuple):
    revision: int
    pulse: int
    hands: int
    moves: int
    """How many moves of the latest hand it has been shown."""

    @classmethod
    def read(cls, text: str) -> "Seen | None":
        found = WRITTEN.fullmatch(text)
        return cls(*map(int, found.groups())) if found else None

    def __str__(self) -> str:
        return "-".join(map(str, self))
