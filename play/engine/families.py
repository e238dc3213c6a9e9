"""The families of Pitch. Within one, the same strategy holds."""

from enum import StrEnum

from play.engine.rules import Rules


class Family(StrEnum):
    FOUR_POINT = "four-point"
    CUTTHROAT = "cutthroat"
    SMEAR = "smear"
    TEN_POINT = "ten-point"
    PEDRO = "pedro"
    CALL_PARTNER = "call-partner"


MODELS = {
    Family.FOUR_POINT: "classic",
    Family.TEN_POINT: "ten-point",
    Family.SMEAR: "smear",
    Family.CUTTHROAT: "cutthroat-3",
    Family.CALL_PARTNER: "call-partner",
    Family.PEDRO: "pedro",
}
"""The preset that stands for each family. Their order numbers the puzzles: add only at the end."""


def family_of(rules: Rules) -> Family:
    scoring = {point.name for point in rules.points}
    if rules.sides == "called":
        return Family.CALL_PARTNER
    if rules.sides == "solo":
        return Family.CUTTHROAT
    if "5" in scoring:
        return Family.PEDRO
    if rules.follow == "trump_only" or "3" in scoring:
        return Family.TEN_POINT
    if any(name.startswith(("off", "joker")) for name in scoring):
        return Family.SMEAR
    return Family.FOUR_POINT
