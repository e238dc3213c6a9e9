"""The rules that no table could play, each with the option to blame and the reason."""

from collections.abc import Iterator

from play.engine.cards import RANK_NAMES, Suit, count_points
from play.engine.options import Options
from play.engine.points import MAX_VALUE, OFF_RANKS, POINT_TITLES, RANKS

MAX_TARGET = 999
MAX_HAND_POINTS = 40
RANGES = {
    "players": ("The number of players", 2, 8),
    "jokers": ("The number of jokers", 0, 2),
    "deal": ("The number of cards dealt", 3, 13),
    "hand_size": ("The number of cards played", 3, 13),
    "kitty": ("The size of the kitty", 0, 6),
    "target": ("The target", 1, MAX_TARGET),
}
Faults = Iterator[tuple[str, str]]


def faults(rules: Options) -> Faults:
    """Only the first is reliable: each check assumes that those before it passed."""
    for check in (_ranges, _deal, _partners, _trump, _points, _bids):
        yield from check(rules)


def _ranges(rules: Options) -> Faults:
    for option, (what, least, most) in RANGES.items():
        if not least <= getattr(rules, option) <= most:
            yield option, f"{what} must be from {least} to {most}."
    if not rules.removed_ranks <= RANKS.keys():
        yield "removed_ranks", f"The ranks are: {', '.join(RANKS)}."
    if not rules.off_cards <= OFF_RANKS.keys():
        yield "off_cards", f"The off cards can be: {', '.join(OFF_RANKS)}."


def _deal(rules: Options) -> Faults:
    if rules.stock_size < 0:
        deck = len(rules.deck)
        yield "deal", f"This deal needs {deck - rules.stock_size} cards, but the deck has {deck}."
    if rules.deal < rules.hand_size:
        yield "deal", "Deal each player at least as many cards as they play."
    for face in sorted(rules.off_cards & rules.removed_ranks):
        rank = RANK_NAMES[RANKS[face]]
        yield "off_cards", f"The {rank}s are out of the deck, so there is no off-{rank}."


def _partners(rules: Options) -> Faults:
    if rules.sides == "teams" and rules.players not in (4, 6, 8):
        yield "sides", "Two equal teams need 4, 6 or 8 players."
    if rules.sides != "called":
        return
    if rules.players == 2:
        yield "sides", "Calling a partner needs at least three players."
    if rules.trump_by == "lead":
        yield "trump_by", "The bidder calls a trump before play, so trump must be named first."
    if rules.first_lead == "any":
        yield (
            "first_lead",
            "The called card falls on the first trick, so the first lead must be a trump.",
        )
    if rules.finish == "count_order":
        yield (
            "finish",
            "Temporary partners score together, so counting in order cannot separate them.",
        )


def _trump(rules: Options) -> Faults:
    if rules.trump_by == "lead" and rules.has_exchange:
        yield "trump_by", "Players must know trump before they discard. Have the bidder name it."
    if rules.trump_by == "lead" and rules.first_lead == "any":
        yield "first_lead", "The first lead sets trump, so it is always a trump."
    if rules.trump_by == "name_after_kitty" and not rules.kitty:
        yield "trump_by", "There is no kitty to look at."
    if rules.follow == "trump_only" and rules.first_lead == "any":
        yield "first_lead", "Only trumps are played, so the first lead must be one."


def _points(rules: Options) -> Faults:
    names = [point.name for point in rules.points]
    if not set(names) <= POINT_TITLES.keys():
        yield "points", f"The points are: {', '.join(POINT_TITLES)}."
    if not names or len(set(names)) < len(names) or min(p.value for p in rules.points) < 1:
        yield "points", "List at least one point, each once, each worth 1 or more."
    # Each point is a bid that a phone must have room to offer.
    if max(p.value for p in rules.points) > MAX_VALUE or rules.hand_points > MAX_HAND_POINTS:
        yield "points", f"A point may be worth {MAX_VALUE} at most, and a hand {MAX_HAND_POINTS}."
    for point in rules.points:
        card = point.card(Suit.SPADES)
        if card and card not in rules.trump_power[Suit.SPADES]:
            yield "points", f"The {point.title.lower()} scores, but it is not a trump in this deck."
        if point.name == "game" and (point.to_holder or not count_points(rules.deck)):
            yield "points", "Game is counted from aces, faces and tens won in tricks."


def _bids(rules: Options) -> Faults:
    if rules.min_bid < 1:
        yield "min_bid", "The lowest bid must be 1 or more."
    if rules.min_bid > rules.hand_points:
        yield (
            "min_bid",
            f"The lowest bid is {rules.min_bid}, but a hand has only {rules.hand_points} points.",
        )
    if rules.slam == "moon" and (rules.sides == "called" or rules.columns > 2):
        yield (
            "slam",
            "A failed moon hands the game to the other side, "
            "so there must be exactly two fixed sides.",
        )
