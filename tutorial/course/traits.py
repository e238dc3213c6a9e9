"""Traits are what a set of rules has or lacks. A lesson picks its steps and sentences by them."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from play.engine import Point, Rules
from play.engine.cards import RANK_NAMES
from play.engine.points import OFF_RANKS
from play.engine.rules import CHOICES, WORDS_OR_NUMBER
from tutorial.exercises.base import ContentError

BASIC_POINTS = ("high", "low", "J", "game")

Traits = Mapping[str, bool]


class Trait(NamedTuple):
    about: str
    test: Callable[[Rules], object]


def extra_points(rules: Rules) -> list[Point]:
    return [point for point in rules.points if point.name not in BASIC_POINTS]


def richest_prize(rules: Rules) -> Point | None:
    """Returns the most valuable of the extra points that must be won in a trick."""
    prizes = (point for point in extra_points(rules) if not point.to_holder)
    return max(prizes, key=lambda point: point.value, default=None)


def _scores(*names: str) -> Callable[[Rules], bool]:
    return lambda rules: any(point.name in names for point in rules.points)


def _is_held(name: str) -> Callable[[Rules], bool]:
    return lambda rules: any(point.name == name and point.to_holder for point in rules.points)


def _has_off(face: str) -> Callable[[Rules], bool]:
    return lambda rules: face in rules.off_cards


def _leaves_cards_undealt(rules: Rules) -> bool:
    most_drawn = 0 if rules.discard == "excess" else rules.players * rules.hand_size
    return rules.stock == "aside" and rules.stock_size > most_drawn


NAMED = {
    "always": Trait("Any rules at all", lambda rules: True),
    "partners": Trait("A player may have a partner", lambda rules: rules.sides != "solo"),
    "fixed_partners": Trait("Sides last the whole game", lambda rules: rules.has_fixed_partners),
    "one_partner": Trait(
        "Each player has exactly one fixed partner",
        lambda rules: rules.has_fixed_partners and rules.partners == 1,
    ),
    "two_players": Trait("Only two play", lambda rules: rules.players == 2),
    "two_totals": Trait("The score sheet has two totals", lambda rules: rules.columns == 2),
    "only_trumps": Trait("Only trumps are played", lambda rules: rules.follow == "trump_only"),
    "may_trump": Trait(
        "A player who could follow suit may trump",
        lambda rules: rules.follow in ("or_trump", "free"),
    ),
    "jokers": Trait("The deck has a joker or two", lambda rules: rules.jokers),
    "two_jokers": Trait("The deck has two jokers", lambda rules: rules.jokers == 2),
    "off_cards": Trait("Some card of the sister suit is a trump", lambda rules: rules.off_cards),
    "one_off_card": Trait("There is just one off card", lambda rules: len(rules.off_cards) == 1),
    **{
        f"off{face}": Trait(f"The off-{RANK_NAMES[rank]} is a trump", _has_off(face))
        for face, rank in OFF_RANKS.items()
    },
    "extra_trumps": Trait(
        "There are off cards or jokers", lambda rules: rules.off_cards or rules.jokers
    ),
    "short_deck": Trait("Some ranks are taken out of the deck", lambda rules: rules.removed_ranks),
    "tens": Trait("The deck has its tens", lambda rules: "10" not in rules.removed_ranks),
    "honors": Trait(
        "The deck has its aces and face cards", lambda rules: not rules.removed_ranks & {*"AKQJ"}
    ),
    "high": Trait("High scores", _scores("high")),
    "low": Trait("Low scores", _scores("low")),
    "jack": Trait("Jack scores", _scores("J")),
    "game": Trait("Game scores", _scores("game")),
    "high_low_or_jack": Trait("High, Low or Jack scores", _scores("high", "low", "J")),
    "low_held": Trait("Low scores for whoever plays it", _is_held("low")),
    "jack_held": Trait("Jack scores for whoever plays it", _is_held("J")),
    "points_held": Trait(
        "Some point scores for whoever plays it",
        lambda rules: any(point.to_holder for point in rules.points),
    ),
    "extras": Trait("There are extra points, besides High, Low, Jack and Game", extra_points),
    "extras_held": Trait(
        "Some extra point scores for whoever plays it",
        lambda rules: any(point.to_holder for point in extra_points(rules)),
    ),
    "prize": Trait("Some extra point must be won in a trick", richest_prize),
    "four_points": Trait(
        "The points are High, Low, Jack and Game, worth one each",
        lambda rules: [(p.name, p.value) for p in rules.points] == [(n, 1) for n in BASIC_POINTS],
    ),
    "exchange": Trait("Cards change hands before the play", lambda rules: rules.has_exchange),
    "draw": Trait("Players discard and draw", lambda rules: rules.discard != "excess"),
    "kitty": Trait("There is a kitty", lambda rules: rules.kitty),
    "long_deal": Trait(
        "More cards are dealt than are played", lambda rules: rules.deal > rules.hand_size
    ),
    "forced_discards": Trait(
        "A player may have to discard",
        lambda rules: rules.discard == "non_trumps" or rules.deal + rules.kitty > rules.hand_size,
    ),
    "undealt": Trait("Some cards are sure to stay in the deck", _leaves_cards_undealt),
    "may_match": Trait(
        "The dealer may match an ordinary bid",
        lambda rules: rules.dealer_match in ("always", "below_top"),
    ),
    "slam_for_game": Trait(
        "A smudge or a moon decides the game", lambda rules: rules.slam_decides_game
    ),
    "slam_lifts": Trait(
        "A made moon only lifts a total that is below zero",
        lambda rules: (rules.slam, rules.slam_pays) == ("moon", "usual"),
    ),
    "hands": Trait("A game lasts a fixed number of hands", lambda rules: rules.hands),
    "must_bid": Trait(
        "Only a made bid wins the game",
        lambda rules: rules.finish == "must_bid" and not rules.hands,
    ),
}


@lru_cache(maxsize=64)
def traits_of(rules: Rules) -> Traits:
    """Says which traits these rules have.

    Besides those in NAMED, each value of an option is a trait, as in "follow-strict".
    """
    values = {
        f"{option}-{value}": getattr(rules, option) == value
        for option, values in (CHOICES | WORDS_OR_NUMBER).items()
        for value in values
    }
    return values | {name: bool(trait.test(rules)) for name, trait in NAMED.items()}


def holds(condition: str, traits: Traits) -> bool:
    """Whether all the traits in a condition hold, as in "low no-low_held"."""
    wanted = [(word.removeprefix("no-"), not word.startswith("no-")) for word in condition.split()]
    if unknown := [name for name, _ in wanted if name not in traits]:
        raise ContentError(f'There is no trait "{unknown[0]}".')
    return all(traits[name] == is_wanted for name, is_wanted in wanted)


def chosen(cases: Any, traits: Traits) -> Any:
    """Picks from a table the first case that holds. A value that is no table is its own pick."""
    if not isinstance(cases, dict):
        return cases
    fitting = (value for key, value in cases.items() if key == "else" or holds(key, traits))
    return next(fitting, "")


def worded(text: Any, traits: Traits) -> str:
    """Joins what applies of a text, which is a sentence, a table of cases or a list of either."""
    if isinstance(text, list):
        return " ".join(filter(None, (worded(part, traits) for part in text)))
    return text if isinstance(text, str) else worded(chosen(text, traits), traits)
