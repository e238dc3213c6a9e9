"""What a search engine or a chat is told about a page."""

from typing import NamedTuple


class Preview(NamedTuple):
    """A page's title and description. A view passes one to its template as `preview`.

    A page is indexed only if it has one with a canonical address.
    """

    title: str
    about: str
    address: str
    """The path that opens this page for everyone alike, whatever their own rules."""
    canonical: str = ""
    """The path that a search should find: this page's, or that of a page that reads the same."""

    @classmethod
    def indexed(cls, title: str, about: str, address: str) -> "Preview":
        return cls(title, about, address, address)

    @property
    def is_copy(self) -> bool:
        return self.canonical != self.address
