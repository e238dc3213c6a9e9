"""What can go wrong. Every message is fit to show to the person who caused it."""


class PitchError(ValueError):
    """The base of every error that the engine raises."""


class Unreadable(PitchError):
    """Text that does not name a card, a bid, a suit or a seat."""


class IllegalMove(PitchError):
    """A move that the rules forbid."""


class Unplayable(PitchError):
    """Rules that no table could play, with the option to blame."""

    def __init__(self, option: str, reason: str) -> None:
        super().__init__(reason)
        self.option = option


class RecordError(PitchError):
    """A fault in a hand record, with its line when one line is to blame."""

    def __init__(self, line: int | None, cause: str) -> None:
        super().__init__(f"line {line}: {cause}" if line else cause)
        self.line = line
        self.cause = cause


def quoted(text: str) -> str:
    """Quotes someone's own text, made short and printable enough to stand in a message."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:30])
    return f'"{shown}..."' if len(text) > 30 else f'"{shown}"'
