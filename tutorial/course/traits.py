"""What a set of rules has and lacks, by which a lesson picks its steps and its sentences."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any

from play.engine import Point, Rules
from play.engine.points import OFF_RANKS
from play.engine.rules import CHOICES
from tutorial.exercises.base import ContentError

CARD_PLAY = {"players", "sides", "removed_ranks", "off_cards", "jokers", "deal", "hand_size"}
CARD_PLAY |= {"kitty", "discard", "stock", "points", "follow", "first_lead"}
"""The options that decide who holds what, and what each card can do."""
BASIC_POINTS = ("high", "low", "J", "game")

Traits = Mapping[str, bool]


def agree(rules: Rules, others: Rules, subjects: Iterable[str]) -> bool:
    """In the play of the cards, and in these options too."""
    return not rules.differences(others).keys() & {*CARD_PLAY, *subjects}


def extra_points(rules: Rules) -> list[Point]:
    return [point for point in rules.points if point.name not in BASIC_POINTS]


def richest_prize(rules: Rules) -> Point | None:
    """Of the extra points that must be won in a trick."""
    prizes = (point for point in extra_points(rules) if not point.to_holder)
    return max(prizes, key=lambda point: point.value, default=None)


def _scores(*names: str) -> Callable[[Rules], bool]:
    return lambda rules: any(point.name in names for point in rules.points)


def _is_held(name: str) -> Callable[[Rules], bool]:
    return lambda rules: any(point.name == name and point.to_holder for point in rules.points)


def _has_off(face: str) -> Callable[[Rules], bool]:
    return lambda rules: face in rules.off_cards


def _leaves_cards_undealt(rules: Rules) -> bool:
    most_drawn = rules.players * rules.hand_size * (rules.discard != "excess")
    return rules.stock == "aside" and rules.stock_size > most_drawn


NAMED: dict[str, Callable[[Rules], object]] = {
    "always": lambda rules: True,
    "partners": lambda rules: rules.sides != "solo",
    "fixed_partners": lambda rules: rules.has_fixed_partners,
    "one_partner": lambda rules: rules.has_fixed_partners and rules.partners == 1,
    "two_totals": lambda rules: rules.columns == 2,
    "only_trumps": lambda rules: rules.follow == "trump_only",
    "may_trump": lambda rules: rules.follow in ("or_trump", "free"),
    "jokers": lambda rules: rules.jokers,
    "two_jokers": lambda rules: rules.jokers == 2,
    "off_cards": lambda rules: rules.off_cards,
    "one_off_card": lambda rules: len(rules.off_cards) == 1,
    **{f"off{face}": _has_off(face) for face in OFF_RANKS},
    "extra_trumps": lambda rules: rules.off_cards or rules.jokers,
    "short_deck": lambda rules: rules.removed_ranks,
    "tens": lambda rules: "10" not in rules.removed_ranks,
    "honors": lambda rules: not rules.removed_ranks & {*"AKQJ"},
    "high": _scores("high"),
    "low": _scores("low"),
    "jack": _scores("J"),
    "game": _scores("game"),
    "high_low_or_jack": _scores("high", "low", "J"),
    "high_or_low": _scores("high", "low"),
    "low_held": _is_held("low"),
    "jack_held": _is_held("J"),
    "points_held": lambda rules: any(point.to_holder for point in rules.points),
    "extras": extra_points,
    "extras_held": lambda rules: any(point.to_holder for point in extra_points(rules)),
    "prize": richest_prize,
    "four_points": lambda rules: (
        [(p.name, p.value) for p in rules.points] == [(name, 1) for name in BASIC_POINTS]
    ),
    "exchange": lambda rules: rules.has_exchange,
    "draw": lambda rules: rules.discard != "excess",
    "kitty": lambda rules: rules.kitty,
    "long_deal": lambda rules: rules.deal > rules.hand_size,
    "forced_discards": lambda rules: (
        rules.discard == "non_trumps" or rules.deal + rules.kitty > rules.hand_size
    ),
    "undealt": _leaves_cards_undealt,
    "may_match": lambda rules: rules.dealer_match in ("always", "below_top"),
    "own_stuck_bid": lambda rules: rules.least_stuck_bid != rules.min_bid,
    "slam_for_game": lambda rules: rules.slam_decides_game,
    "slam_lifts": lambda rules: (rules.slam, rules.slam_pays) == ("moon", "usual"),
    "hands": lambda rules: rules.hands,
    "must_bid": lambda rules: rules.finish == "must_bid" and not rules.hands,
}


@lru_cache(maxsize=64)
def traits_of(rules: Rules) -> Traits:
    """Those in NAMED, and one such as "follow-strict" for each value of an option."""
    values = {
        f"{option}-{value}": getattr(rules, option) == value
        for option, values in CHOICES.items()
        for value in values
    }
    return values | {name: bool(has(rules)) for name, has in NAMED.items()}


def holds(condition: str, traits: Traits) -> bool:
    """A condition lists traits that must all hold, as in "low no-low_held"."""
    wanted = [(word.removeprefix("no-"), not word.startswith("no-")) for word in condition.split()]
    if unknown := [name for name, _ in wanted if name not in traits]:
        raise ContentError(f'There is no trait "{unknown[0]}".')
    return all(traits[name] == is_wanted for name, is_wanted in wanted)


def chosen(cases: Any, traits: Traits) -> Any:
    """From a table, the value of the first condition that holds. Anything else is itself."""
    if not isinstance(cases, dict):
        return cases
    fitting = [value for key, value in cases.items() if key == "else" or holds(key, traits)]
    return fitting[0] if fitting else ""


def worded(text: Any, traits: Traits) -> str:
    """A sentence, a table of cases, or a list of either."""
    if isinstance(text, list):
        return " ".join(filter(None, (worded(part, traits) for part in text)))
    return text if isinstance(text, str) else worded(chosen(text, traits), traits)
