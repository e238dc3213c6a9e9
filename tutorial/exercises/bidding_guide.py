"""Questions and reasons that rest on the bidding guide."""

from play.bots import guide
from play.engine import PASS, SUITS, SeatView, Suit
from play.engine.cards import RANK_NAMES
from play.wording.english import listed
from tutorial.exercises.base import ContentError, Judgment


def guide_numbers() -> dict[str, object]:
    honors = listed(f"{RANK_NAMES[rank]} {count}" for rank, count in guide.HONORS.items())
    needed = guide.NEEDED
    return {
        "honors": honors,
        "other_card": guide.OTHER_CARD,
        "late": guide.LATE,
        "late_bid": guide.LATE_BID,
        "late_bonus": guide.LATE_BONUS,
        "blocking_bonus": guide.BLOCKING_BONUS,
        **{f"open_{bid}": least for bid, least in needed[guide.OPENING].items()},
        **{f"over_three_{bid}": least for bid, least in needed[guide.OVER_THREE].items()},
        **{f"match_{bid}": least for bid, least in needed[guide.DEALER_OVER_THEM].items()},
        **{f"take_{bid}": least for bid, least in needed[guide.DEALER_OVER_PARTNER].items()},
    }


def counted_suit(view: SeatView, suit: Suit) -> str:
    """As in "Hearts count 10 + 3 = 13"."""
    cards = sorted((card for card in view.cards if card.suit is suit), reverse=True)
    parts = " + ".join(str(guide.count_card(card)) for card in cards)
    total = guide.count_suit(cards, suit)
    return f"{suit.plural.capitalize()} count {f'{parts} = ' * (len(cards) > 1)}{total}"


def strongest(view: SeatView) -> Suit:
    suit = guide.best_suit(view, PASS)
    assert suit
    counts = [guide.count_suit(view.cards, other) for other in SUITS]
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
    if extra := guide.bonus(view, max(bid, advised)):
        said += f", and the score adds {extra}"
    if bid == advised:
        enough = f"enough for {bid}" if bid else "too little for a bid"
        return Judgment(True, f"{said}. That is {enough}.")
    if bid < advised:
        return Judgment(False, f"{said}. That is worth more than {bid or 'a pass'}.")
    if bid not in needed:
        name = view.table.rules.bid_name(bid)
        return Judgment(False, f"{said}. The guide never bids {name} from this seat.")
    is_enough = guide.count_suit(view.cards, strongest(view)) + extra >= needed[bid]
    jack = ", and the jack" * is_enough
    return Judgment(False, f"{said}. A bid of {bid} needs {needed[bid]} here{jack}.")
