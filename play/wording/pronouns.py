"""Decides whether a player is spoken of alone, as "you", or with a partner, as "we"."""

from typing import NamedTuple

from play.engine import Rules


class Pronouns(NamedTuple):
    we: str
    us: str
    our: str
    ours: str


TOGETHER = Pronouns("we", "us", "our", "ours")
ALONE = Pronouns("you", "you", "your", "yours")


def side_pronouns(rules: Rules) -> Pronouns:
    """Gives the words for those who take tricks together in one hand, as called partners do."""
    return ALONE if rules.sides == "solo" else TOGETHER


def score_pronouns(rules: Rules) -> Pronouns:
    """Gives the words for those who share a total all game, as called partners do not."""
    return TOGETHER if rules.has_fixed_partners else ALONE


def your_side(rules: Rules) -> str:
    """Says "your side", or "you" to a player who has no partner."""
    return "you" if side_pronouns(rules) is ALONE else "your side"


def your_sides(rules: Rules) -> str:
    """Says "your side's", or "your" to a player who has no partner."""
    return "your" if side_pronouns(rules) is ALONE else "your side's"


def we_do(rules: Rules, verb: str) -> str:
    """Says "We take" or "You take", and "Your side takes" where partners change with each hand."""
    if side_pronouns(rules) is not score_pronouns(rules):
        return f"Your side {verb}s"
    return f"{side_pronouns(rules).we.capitalize()} {verb}"
