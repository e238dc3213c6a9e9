"""Lists and numbers as they stand in a sentence."""

import re
from collections.abc import Iterable

NUMBERS = "no one two three four five six seven eight nine ten eleven twelve thirteen".split()  # noqa: SIM905


def listed(items: Iterable[object], joiner: str = "and") -> str:
    *first, last = map(str, items)
    return f"{', '.join(first)} {joiner} {last}" if first else last


def counted(number: int, noun: str) -> str:
    plural = re.sub(r"(?<=[^aeiou])y$", "ie", noun) + "s"
    return f"{number} {noun if number == 1 else plural}"


def spelled(number: int) -> str:
    """Spells a number out, up to thirteen, as for the cards in a hand."""
    return NUMBERS[number] if number < len(NUMBERS) else str(number)


def signed(number: int) -> str:
    """Writes a number with a true minus sign, which is easier to see than a hyphen."""
    return str(number).replace("-", "−")


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]
