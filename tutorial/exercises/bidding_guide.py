"""Questions and reasons that rest on the bidding guide."""

from play.bots import guide
from play.bots.guide.numbers import guide_for
from play.engine import SUITS, Rules, SeatView, Suit
from play.engine.cards import RANK_FACES, RANK_NAMES
from tutorial.exercises.base import ContentError, Judgment

ROLE_NAMES = {
    f"{off}{face}": f"{off and 'off-'}{RANK_NAMES[rank]}"
    for rank, face in RANK_FACES.items()
    for off in ("", "off")
} | {"joker": "joker"}


def named_counts(rules: Rules) -> dict[str, int]:
    return {ROLE_NAMES[name]: count for name, count in guide_for(rules).counts.items()}


def counted_suit(view: SeatView, suit: Suit) -> str:
    """Adds a suit up by the guide, as in "Hearts count 10 + 3 = 13"."""
    rules = view.table.rules
    cards = sorted(view.cards, key=lambda card: -rules.trump_power[suit].get(card, 0))
    parts = [n for card in cards if (n := guide_for(rules).count_card(rules, card, suit))]
    working = f"{' + '.join(map(str, parts))} = " if len(parts) > 1 else ""
    return f"{suit.plural.capitalize()} count {working}{sum(parts)}"


def strongest(view: SeatView) -> Suit:
    suit = guide.best_suit(view)
    assert suit
    counts = [guide.count_suit(view, other) for other in SUITS]
    if counts.count(max(counts)) > 1:
        raise ContentError("Two suits tie for the highest count.")
    return suit


def best_suit(view: SeatView) -> dict[str, Judgment]:
    best = strongest(view)
    return {
        suit.plural.capitalize(): Judgment(
            suit is best,
            counted_suit(view, suit) + ("." if suit is best else ", and another suit counts more."),
        )
        for suit in SUITS
        if any(card.suit is suit for card in view.cards)
    }


def by_the_guide(view: SeatView, bid: int) -> Judgment:
    advised, needed = guide.choose_bid(view), guide.needed(view)
    said = counted_suit(view, guide.best_suit(view, advised) or strongest(view))
    if for_partner := guide.partner_bonus(view):
        said += f", your partner's bid adds {for_partner}"
    if for_score := guide.score_bonus(view, max(bid, advised)):
        said += f", and the score {'adds' if for_score > 0 else 'takes off'} {abs(for_score)}"
    if bid == advised:
        enough = f"enough for {view.table.rules.bid_name(bid)}" if bid else "too little for a bid"
        return Judgment(True, f"{said}. That is {enough}.")
    if bid < advised:
        return Judgment(False, f"{said}. That is worth more than {bid or 'a pass'}.")
    name = view.table.rules.bid_name(bid)
    if bid not in needed:
        return Judgment(False, f"{said}. No count calls for {name} from this seat.")
    is_enough = guide.count_suit(view, strongest(view)) + for_partner + for_score >= needed[bid]
    jack = ", and the jack" if is_enough else ""
    return Judgment(False, f"{said}. A bid of {name} needs {needed[bid]} here{jack}.")
