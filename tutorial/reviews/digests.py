"""A reviewed hand in one line, for the review of its game."""

from typing import NamedTuple, TypedDict
from uuid import UUID

from django.urls import reverse

from play.table.summary import Summary
from tutorial.reviews.luck import Split
from tutorial.reviews.walkthrough import Walkthrough


class Fault(NamedTuple):
    """One of the player's faults, in brief."""

    place: int
    played: str
    better: str
    cost: float
    habit: str


class Digest(TypedDict):
    headline: str
    faults: str
    is_judged: bool
    """Whether the player had any decision."""
    split: list[float]
    """A Split's fields. Empty for an unfinished hand."""
    own_faults: list[Fault]


class HandRow(NamedTuple):
    address: str
    number: str
    digest: Digest
    split: Split | None

    @classmethod
    def of(cls, hand_id: UUID, number: int, digest: Digest) -> "HandRow":
        split = Split(*digest["split"]) if digest["split"] else None
        return cls(reverse("hand_review", args=[hand_id]), str(number), digest, split)


def digest_of(walk: Walkthrough) -> Digest:
    return {
        "headline": Summary(walk.view).headline if walk.split else "Unfinished",
        "faults": walk.faults,
        "is_judged": bool(walk.own),
        "split": list(walk.split or ()),
        "own_faults": [
            Fault(entry.place, entry.told, note.better, note.cost, note.habit)
            for entry in walk.own
            if (note := entry.note) and note.better
        ],
    }
