"""Output on a console or pipe that lacks some characters, as Windows-1252 lacks the suits."""

import codecs
import io
import sys

PLAINER = str.maketrans("♠♥♦♣★−–“”", 'SHDC*--""')


def spell_out_what_cannot_be_shown() -> None:
    codecs.register_error("plainer", _plainer)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="plainer")


def _plainer(error: UnicodeError) -> tuple[str, int]:
    """A card comes out as in a hand record, and anything unforeseen as its escape."""
    assert isinstance(error, UnicodeEncodeError)
    plain = error.object[error.start : error.end].translate(PLAINER)
    return plain.encode("ascii", "backslashreplace").decode(), error.end
