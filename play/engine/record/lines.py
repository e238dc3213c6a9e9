"""Cuts a file, however it was saved, into numbered lines."""

import re
from typing import NamedTuple

from play.engine.errors import RecordError
from play.engine.notation import CARD, SEAT, tidy

MAX_RECORD_BYTES = 64 * 1024
PADDING = " \t,;"  # a spreadsheet pads short rows with its separator
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_BULLET = re.compile(r"^[>•◦▪‣·]+|\*")
_TURN = rf"(?:{CARD}|out|-|(?:\w+ )?joker)"
_NUMBER_SIGN = re.compile(
    rf"(?:(?<=\bhand)|(?<=\bdeal)|(?<=\btrick)) ?#(?= ?[0-9])"
    rf"|#(?=[0-9][0-9]?[.):]?[\s,;-]+(?:(?:{SEAT}) ?: ?)?{_TURN}(?:[\s,;-]*{_TURN}|$))"
)


class Line(NamedTuple):
    number: int
    text: str


def typed_lines(source: str | bytes) -> list[Line]:
    """Lists every line that says anything, as it was typed."""
    size = len(source if isinstance(source, bytes) else source.encode(errors="replace"))
    if size > MAX_RECORD_BYTES:
        raise RecordError(None, f"A record may be at most {MAX_RECORD_BYTES // 1024} KB.")
    text = _decode(source) if isinstance(source, bytes) else source
    lines = re.split("\r\r?\n|[\r\n\x85\u2028\u2029]", text.replace("\0", ""))
    return [
        Line(number, line.strip(PADDING + "\ufeff"))
        for number, line in enumerate(lines, 1)
        # A row of dashes is a rule across the page, and Ctrl-Z ends an old DOS file.
        if not re.fullmatch(r"[-=_*`]{3,}|\x1a?", tidy(line).strip(PADDING))
    ]


def plain(text: str) -> str:
    """Tidies a line, and takes off its bullet and its comment.

    The # of "Hand #2" or "#1 AH 5H" starts no comment.
    """
    text = _BULLET.sub("", " ".join(tidy(text).split())).strip()
    return " ".join(_NUMBER_SIGN.sub(" ", text).partition("#")[0].split()).strip(PADDING)


def _decode(data: bytes) -> str:
    from charset_normalizer import from_bytes  # only a caller with bytes needs it

    # A record is not prose, so no reading is ruled out for looking like noise.
    text = from_bytes(data, cp_isolation=_ENCODINGS, threshold=100, preemptive_behaviour=False)
    if not text:
        raise RecordError(None, "This is not text that can be read. Save it as UTF-8.")
    return str(text.best())
