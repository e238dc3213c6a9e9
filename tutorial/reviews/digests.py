"""A reviewed hand in one line, for the review of its game."""

from typing import NamedTuple, TypedDict
from uuid import UUID

from django.urls import reverse

from play.table.summary import Summary
from tutorial.reviews.luck import Split
from tutorial.reviews.walkthrough import Walkthrough


class Digest(TypedDict):
    headline: str
    faults: str
    is_judged: bool
    """Whether the player had any decision."""
    split: list[float]
    """A Split's fields. Empty for an unfinished hand."""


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
        "is_judged": any(note.seat == walk.seat for note in walk.notes),
        "split": list(walk.split or ()),
    }
