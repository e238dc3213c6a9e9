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
