"""A rule set inside an address, so that a link to it needs no row and never expires."""

import binascii
import re
from base64 import urlsafe_b64decode, urlsafe_b64encode

from play.engine import PRESETS, PitchError, Rules

MARK = "~"
"""Starts such a key. No slug contains it."""
LONGEST_OWN_NAME = 40
_KEY = re.compile(r"~([12])([0-9a-f]{8})([\w-]{0,1500})", re.ASCII)


class BrokenLink(PitchError):
    pass


def write_key(rules: Rules, name: str = "") -> str:
    """Writes rules as a key: the mark, a format number, a checksum, and what differs from classic.

    Format 2 has a name on a line before them.
    """
    text = " ".join(f"{option}={value}" for option, value in rules.differences(Rules()).items())
    number, data = (2, f"{name}\n{text}".encode()) if name else (1, text.encode())
    packed = urlsafe_b64encode(data).decode().rstrip("=")
    return f"{MARK}{number}{_checksum(number, data):08x}{packed}"


def key_for(rules: Rules) -> str:
    """Gives a preset's slug, or else a key that carries the rules."""
    slugs = (slug for slug, preset in PRESETS.items() if preset.rules == rules)
    return next(slugs, "") or write_key(rules)


def read_key(key: str) -> Rules:
    pairs = (word.partition("=") for word in _unpack(key)[1].split())
    try:
        return Rules().changed({name: value for name, _, value in pairs})
    except PitchError as error:
        raise BrokenLink(f"It describes rules that cannot be played. {error}") from None


def read_name(key: str) -> str:
    """Reads the name in a key, which is empty if the visitor gave none."""
    name = _unpack(key)[0]
    if not is_fit_name(name):
        raise BrokenLink("The name in it cannot be shown.")
    return name


def is_fit_name(name: str) -> bool:
    """Whether a name is short and printable. A joiner is allowed, as emoji and scripts need it."""
    return len(name) <= LONGEST_OWN_NAME and re.sub("[\u200c\u200d]", "", name).isprintable()


def _checksum(number: int, data: bytes) -> int:
    return binascii.crc32(data, number - 1)


def _unpack(key: str) -> tuple[str, str]:
    """Checks a key, and returns the name and the options that it carries."""
    found = _KEY.fullmatch(key)
    try:
        data = urlsafe_b64decode(found[3] + "==") if found else b""
    except binascii.Error:
        found = None
    if not found or _checksum(int(found[1]), data) != int(found[2], 16):
        raise BrokenLink("Part of it is missing, or has been changed.")
    text = data.decode(errors="replace")
    name, _, options = text.partition("\n") if found[1] == "2" else ("", "", text)
    return name, options
