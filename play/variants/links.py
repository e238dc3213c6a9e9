"""A rule set inside an address, so that a link to it needs no row and never expires."""

import binascii
import re
from base64 import urlsafe_b64decode, urlsafe_b64encode

from play.engine import PitchError, Rules

MARK = "~"
"""Starts such a key. No slug contains it."""
_KEY = re.compile(r"~1([0-9a-f]{8})([\w-]{0,1000})", re.ASCII)


class BrokenLink(PitchError):
    pass


def write_key(rules: Rules) -> str:
    """The mark, a format number, a checksum, then the differences from classic."""
    text = " ".join(
        f"{name}={value}" for name, value in rules.differences(Rules()).items()
    ).encode()
    return f"{MARK}1{binascii.crc32(text):08x}{urlsafe_b64encode(text).decode().rstrip('=')}"


def read_key(key: str) -> Rules:
    found = _KEY.fullmatch(key)
    try:
        text = urlsafe_b64decode(found[2] + "==") if found else b""
    except binascii.Error:
        found = None
    if not found or binascii.crc32(text) != int(found[1], 16):
        raise BrokenLink("Part of it is missing, or has been changed.")
    pairs = (word.partition("=") for word in text.decode(errors="replace").split())
    try:
        return Rules().changed({name: value for name, _, value in pairs})
    except PitchError as error:
        raise BrokenLink(f"It describes rules that cannot be played. {error}") from None
