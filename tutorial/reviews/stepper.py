"""Steps back and forth through a hand, for both a review and a puzzle's study page."""

from typing import NamedTuple

from django.http import QueryDict


def number_asked(query: QueryDict, name: str, count: int, usual: int) -> int:
    """Reads a number below `count` from an address. Anything else there gives `usual`."""
    given = query.get(name, "")
    return int(given) if given in map(str, range(count)) else usual


class Stepper(NamedTuple):
    """The place that a page has reached in a hand, from 0 to `last`."""

    place: int
    last: int

    @classmethod
    def asked_for(cls, query: QueryDict, last: int, opens_at: int = 0) -> "Stepper":
        """Reads the place from `go`, which a button sends, or else from the address's `at`."""
        at = number_asked(query, "at", last + 1, opens_at)
        return cls(number_asked(query, "go", last + 1, at), last)

    @property
    def is_at_end(self) -> bool:
        return self.place == self.last
