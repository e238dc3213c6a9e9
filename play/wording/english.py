"""Lists and numbers as they stand in a sentence."""

import re
from collections.abc import Iterable


def listed(items: Iterable[object], joiner: str = "and") -> str:
    *first, last = map(str, items)
    return f"{', '.join(first)} {joiner} {last}" if first else last


def counted(number: int, noun: str) -> str:
    plural = re.sub(r"(?<=[^aeiou])y$", "ie", noun) + "s"
    return f"{number} {noun if number == 1 else plural}"


def signed(number: int) -> str:
    """With a true minus sign, which is easier to see than a hyphen."""
    return str(number).replace("-", "−")


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]
