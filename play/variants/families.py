"""A family is a set of rules in which the same strategy holds. It follows from the options."""

from enum import Enum

from play.engine import Rules


class Family(Enum):
    """Each with the slug of the preset that is its model."""

    CALL_PARTNER = "call-partner"
    CUTTHROAT = "cutthroat-3"
    PEDRO = "pedro"
    TEN_POINT = "ten-point"
    SMEAR = "smear"
    FOUR_POINT = "classic"


def family_of(rules: Rules) -> Family:
    scored = {point.name for point in rules.points}
    if not rules.has_fixed_partners:
        return Family.CALL_PARTNER if rules.sides == "called" else Family.CUTTHROAT
    if "5" in scored:
        return Family.PEDRO
    if rules.follow == "trump_only" or "3" in scored:
        return Family.TEN_POINT
    is_smear = any(name.startswith(("off", "joker")) for name in scored)
    return Family.SMEAR if is_smear else Family.FOUR_POINT
