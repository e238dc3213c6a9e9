"""The rules of one table, as a frozen value that is checked when it is made."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields, replace
from typing import Any, Literal, get_args

from play.engine.errors import Unplayable, quoted
from play.engine.options import Options
from play.engine.playability import faults
from play.engine.points import OFF_RANKS, POINT_TITLES, RANKS, Point
from play.engine.stages import RuleStage


@dataclass(frozen=True, kw_only=True)
class Rules(Options):
    """A set of options that a table can play by. The defaults are classic Pitch."""

    def __post_init__(self) -> None:
        for option, values in CHOICES.items():
            if getattr(self, option) not in values:
                raise Unplayable(option, f"{option} must be one of: {', '.join(values)}.")
        for option, words in WORDS_OR_NUMBER.items():
            if (value := getattr(self, option)) not in words and not isinstance(value, int):
                raise Unplayable(option, f"{option} must be {', '.join(words)} or a number.")
        for option, reason in faults(self):
            raise Unplayable(option, reason)

    def options(self) -> dict[str, str]:
        """Writes every option as text, in the form that `changed` reads."""
        written = {field.name: str(getattr(self, field.name)) for field in _FIELDS}
        return written | {
            "removed_ranks": _write_list(face for face in RANKS if face in self.removed_ranks),
            "off_cards": _write_list(face for face in OFF_RANKS if face in self.off_cards),
            "points": _write_list(self.points),
        }

    def differences(self, base: "Rules") -> dict[str, str]:
        """Writes the options that turn `base` into these rules."""
        theirs = base.options()
        return {name: text for name, text in self.options().items() if text != theirs[name]}

    def differing_stages(self, other: "Rules") -> set[RuleStage]:
        """Finds the stages of a hand that may go differently under the other rules."""
        return {stage for name in self.differences(other) for stage in STAGES[name]}

    def agrees_with(self, other: "Rules", stages: Iterable[RuleStage]) -> bool:
        """Whether these stages of a hand go the same way under both sets of rules."""
        return self.differing_stages(other).isdisjoint(stages)

    def changed(self, options: Mapping[str, str]) -> "Rules":
        """Returns these rules with some options set from text."""
        return replace(self, **{name: read_option(name, text) for name, text in options.items()})


# Links and records are stored and compared as text, so the order in which they write the options
# is part of their format. Never edit this: a later option is written after these, by its name.
_FIRST_WRITTEN = """
    players sides removed_ranks off_cards jokers joker_rank deal hand_size kitty points min_bid
    dealer_match all_pass slam trump_by discard stock first_lead follow scoring floor target finish
    joker_tie auction slam_pays discards_face hands misdeal game_tie stuck_bid
"""
_PLACES = {name: place for place, name in enumerate(_FIRST_WRITTEN.split())}
_FIELDS = sorted(fields(Rules), key=lambda each: (_PLACES.get(each.name, len(_PLACES)), each.name))
STAGES: dict[str, tuple[RuleStage, ...]] = {
    field.name: field.metadata["stages"] for field in fields(Rules)
}
"""The stages that each option can change."""
CHOICES: dict[str, tuple[str, ...]] = {
    field.name: get_args(field.type)
    for field in _FIELDS
    if getattr(field.type, "__origin__", None) is Literal
}
WORDS_OR_NUMBER: dict[str, tuple[str, ...]] = {
    field.name: get_args(get_args(field.type)[0])
    for field in _FIELDS
    if int in get_args(field.type)
}
_POINT_NAMES = {name.lower(): name for name in POINT_TITLES} | {"t": "10", "jack": "J"}
_NUMBER = r"-?[0-9]{1,6}"


def _write_list(items: Iterable[object]) -> str:
    return ",".join(map(str, items)) or "none"


def read_option(name: str, text: str) -> Any:
    items = [] if text in ("", "none") else text.split(",")
    if name in CHOICES or (name in WORDS_OR_NUMBER and not re.fullmatch(_NUMBER, text)):
        return text
    if name == "points":
        return tuple(map(_read_point, items))
    if name in ("removed_ranks", "off_cards"):
        return frozenset(item.upper().replace("T", "10") for item in items)
    if name not in STAGES:
        raise Unplayable(name, f"There is no option {quoted(name)}.")
    if not re.fullmatch(_NUMBER, text):
        raise Unplayable(name, f"{name} must be a whole number, not {quoted(text)}.")
    return int(text)


def _read_point(text: str) -> Point:
    found = re.fullmatch(r"(\w+)(?::(-?[0-9]{1,6}))?(/h)?", text.lower())
    if not found or found[1] not in _POINT_NAMES:
        raise Unplayable("points", f"{quoted(text)} is not a point. Write it as low, low/h or 3:3.")
    return Point(_POINT_NAMES[found[1]], int(found[2] or 1), bool(found[3]))
