"""The rules that no table could play, each with the option to blame and the reason."""

from collections.abc import Iterator

from play.engine.cards import RANK_NAMES, Suit, count_points
from play.engine.misdeal import can_deal_fairly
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
    "hands": ("The number of hands", 0, 40),
}
Faults = Iterator[tuple[str, str]]


def faults(rules: Options) -> Faults:
    """Yields each reason why these options cannot be played, with the option to blame.

    Only the first is reliable, as each check assumes that those before it passed.
    """
    for check in (_ranges, _deal, _partners, _trump, _points, _jokers, _bids, _slam, _misdeal):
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
    if rules.sides == "pairs" and rules.players not in (6, 8):
        yield "sides", "Three or four pairs need 6 or 8 players."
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
    if rules.finish == "count_order" and not rules.hands:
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
        if card and card.is_joker and card not in rules.deck:
            yield "points", "A joker scores that is not in this deck."
        elif card and card not in rules.trump_power[Suit.SPADES]:
            yield "points", f"The {point.title.lower()} scores, but it is not a trump in this deck."
        if point.name == "game" and (point.to_holder or not count_points(rules.deck)):
            yield "points", "Game is counted from aces, faces and tens won in tricks."


def _jokers(rules: Options) -> Faults:
    worths = {p.name: (p.value, p.to_holder) for p in rules.points}
    if rules.jokers_look_alike:
        if rules.jokers < 2:
            yield "joker_tie", "Jokers can look alike only when there are two."
        if worths.get("joker1") != worths.get("joker2"):
            yield "joker_tie", "Jokers that look alike must score alike: list both, or neither."
    if rules.game_tie == "joker" and not (rules.jokers and "game" in worths):
        yield "game_tie", "A joker can break a tie for Game only with both a joker and Game."


def _bids(rules: Options) -> Faults:
    if rules.min_bid < 1:
        yield "min_bid", "The lowest bid must be 1 or more."
    if rules.min_bid > rules.hand_points:
        yield (
            "min_bid",
            f"The lowest bid is {rules.min_bid}, but a hand has only {rules.hand_points} points.",
        )
    if rules.stuck_bid != "min" and rules.all_pass != "stick":
        yield "stuck_bid", "The dealer is never stuck under these rules."
    if not 1 <= rules.least_stuck_bid <= rules.hand_points:
        yield "stuck_bid", f"A stuck dealer's bid must be from 1 to {rules.hand_points}."


def _slam(rules: Options) -> Faults:
    pay = rules.slam_pays
    if pay != "usual" and rules.slam == "none":
        yield "slam_pays", "There is no smudge or moon to pay."
    if isinstance(pay, int) and not rules.top_bid <= pay <= MAX_TARGET:
        yield "slam_pays", f"A {rules.slam} must pay from {rules.top_bid} to {MAX_TARGET}."
    if rules.slam_decides_game and (rules.sides == "called" or rules.columns > 2):
        yield (
            "slam_pays" if pay == "game" else "slam",
            f"A failed {rules.slam} hands the game to the other side, "
            "so there must be exactly two fixed sides.",
        )


def _misdeal(rules: Options) -> Faults:
    if rules.misdeal == "new_hand" and rules.stock_size < rules.deal:
        yield "misdeal", f"A new hand needs {rules.deal} cards, but the deal leaves too few."
    if rules.misdeal != "none" and not can_deal_fairly(rules):
        yield "misdeal", "This deck has so few good cards that the dealing would never end."
