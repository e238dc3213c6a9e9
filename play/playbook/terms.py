"""The terms in which a line of a playbook is stated: conditions, kinds of card, and orders.

Each rests on `play.facts`, and each can be seen at a glance or found by simple counting.
"""

from collections.abc import Callable

from play.engine import Card, Point, Rules, Suit
from play.engine.cards import JACK, TEN
from play.facts import Facts, is_bidding, worth_to_capture
from play.facts.points import UNSURE_WEIGHTS

WORTH_A_TRUMP = 3
"""A trick with this many card points is a rich one."""
ACES_WORTH = 4
FEW_TRUMPS = 3
SAFE_LEAD = 15
"""A side that is this many card points ahead seldom loses Game."""


def worth(facts: Facts, card: Card) -> float:
    """Ranks the scoring cards: by their points, and then a possible Low, and then a ten."""
    point = facts.point_won_with(card)
    return worth_to_capture(facts.table, card) or UNSURE_WEIGHTS.get(point or "", 0)


def height(facts: Facts, card: Card) -> tuple[bool, int]:
    """Ranks the cards, with every trump above every plain card."""
    return facts.table.is_trump(card), facts.table.power(card)


def _in_trick(facts: Facts) -> tuple[Card, ...]:
    return facts.table.trick.cards if facts.table.trick else ()


def _most_out(facts: Facts) -> int:
    """The most that any unseen trump is worth to capture."""
    return max((worth_to_capture(facts.table, card) for card in facts.unseen_trumps), default=0)


def _is_top_trump(facts: Facts, card: Card) -> bool:
    return facts.table.is_trump(card) and not facts.unseen_above(card)


def _is_small(card: Card) -> bool:
    return card.rank < TEN and not card.is_joker


def _is_honor(card: Card) -> bool:
    return card.rank > JACK and not card.is_joker


def _is_worth_a_trump(facts: Facts) -> bool:
    """Whether the trick holds a scoring card, or as many card points as an ace has."""
    cards = _in_trick(facts)
    card_points = sum(card.points for card in cards) if "game" in facts.points else 0
    return card_points >= ACES_WORTH or any(worth(facts, card) for card in cards)


def _guards_held(facts: Facts) -> int:
    return sum(not worth(facts, card) for card in facts.trumps_held)


def _holds_two_points(facts: Facts) -> bool:
    return sum(worth(facts, card) for card in _in_trick(facts)) >= 2


def _top_trumps_held(facts: Facts) -> int:
    return sum(_is_top_trump(facts, card) for card in facts.trumps_held)


def _is_trump_led(facts: Facts) -> bool:
    return any(map(facts.table.is_trump, _in_trick(facts)[:1]))


def _beats_every_big_point(facts: Facts, card: Card) -> bool:
    table = facts.table
    big = (trump for trump in facts.unseen_trumps if worth_to_capture(table, trump) > 1)
    return table.is_trump(card) and all(table.beats(card, trump) for trump in big)


PARTS: dict[str, Callable[[Facts], bool]] = {
    "lead": lambda facts: facts.table.trick is None,
    "ours": lambda facts: facts.is_partner_winning,
    "theirs": lambda facts: facts.table.trick is not None and not facts.is_partner_winning,
    "otherwise": lambda facts: True,
}
"""The parts of a page, in the order in which they are read."""

CONDITIONS: dict[str, Callable[[Facts], bool]] = {
    "we_bid": lambda facts: is_bidding(facts.view),
    "they_bid": lambda facts: not is_bidding(facts.view),
    "first_trick": lambda facts: not facts.table.tricks,
    "later_trick": lambda facts: bool(facts.table.tricks),
    "two_cards_left": lambda facts: len(facts.view.cards) <= 2,
    "no_opponent_after": lambda facts: not facts.rivals_to_play,
    "opponent_after": lambda facts: bool(facts.rivals_to_play),
    "partner_after": lambda facts: any(seat in facts.partners for seat in facts.to_play),
    "no_partner_after": lambda facts: not any(seat in facts.partners for seat in facts.to_play),
    "bidder_after": lambda facts: facts.table.bidder in facts.to_play,
    "bidder_has_played": lambda facts: facts.table.bidder not in (*facts.to_play, facts.view.seat),
    "bidder_winning": lambda facts: (
        bool(facts.table.trick) and facts.trick.winner == facts.table.bidder
    ),
    "called_card_to_fall": lambda facts: facts.called_to_fall is not None,
    "trump_led": _is_trump_led,
    "plain_led": lambda facts: bool(_in_trick(facts)) and not _is_trump_led(facts),
    "trump_winning": lambda facts: any(map(facts.table.is_trump, _in_trick(facts))),
    "small_card_winning": lambda facts: bool(_in_trick(facts)) and _is_small(facts.trick.best.card),
    "no_honor_winning": lambda facts: (
        bool(_in_trick(facts)) and not _is_honor(facts.trick.best.card)
    ),
    "trick_sure": lambda facts: bool(_in_trick(facts)) and facts.state.is_sure,
    "trick_unsure": lambda facts: bool(_in_trick(facts)) and not facts.state.is_sure,
    "scoring_card_in_trick": lambda facts: any(worth(facts, card) for card in _in_trick(facts)),
    "no_scoring_card_in_trick": lambda facts: not any(worth(facts, c) for c in _in_trick(facts)),
    "big_point_in_trick": lambda facts: any(worth(facts, card) > 1 for card in _in_trick(facts)),
    "rich_trick": lambda facts: facts.game_at_stake >= WORTH_A_TRUMP,
    "trick_worth_a_trump": _is_worth_a_trump,
    "no_trump_held": lambda facts: not facts.trumps_held,
    "one_trump_held": lambda facts: len(facts.trumps_held) == 1,
    "two_trumps_held": lambda facts: len(facts.trumps_held) >= 2,
    "under_three_trumps_held": lambda facts: len(facts.trumps_held) < 3,
    "three_trumps_held": lambda facts: len(facts.trumps_held) >= 3,
    "top_trump_held": lambda facts: _top_trumps_held(facts) > 0,
    "one_top_trump_held": lambda facts: _top_trumps_held(facts) == 1,
    "short_of_guards": lambda facts: _guards_held(facts) <= 1,
    "half_of_trumps_score": lambda facts: 2 * _guards_held(facts) <= len(facts.trumps_held),
    "scoring_trump_held": lambda facts: any(worth(facts, card) for card in facts.trumps_held),
    "big_point_held": lambda facts: any(worth(facts, card) > 1 for card in facts.trumps_held),
    "point_out": lambda facts: _most_out(facts) > 0,
    "no_point_out": lambda facts: _most_out(facts) == 0,
    "big_point_out": lambda facts: _most_out(facts) > 1,
    "no_big_point_out": lambda facts: _most_out(facts) <= 1,
    "few_trumps_out": lambda facts: len(facts.unseen_trumps) <= FEW_TRUMPS,
    "they_have_no_trump": lambda facts: not facts.rival_trumps,
    "they_may_have_trump": lambda facts: bool(facts.rival_trumps),
    "no_opponent_out": lambda facts: not any(s in facts.out_of_trumps for s in facts.rivals),
    "partner_has_no_trump": lambda facts: any(s in facts.out_of_trumps for s in facts.partners),
    "game_open": lambda facts: facts.is_game_open,
    "game_decided": lambda facts: "game" in facts.points and not facts.is_game_open,
    "far_ahead_for_game": lambda facts: facts.is_game_open and facts.game_lead >= SAFE_LEAD,
    "bid_open": lambda facts: facts.is_bid_made is None,
    "bid_decided": lambda facts: facts.is_bid_made is not None,
}
"""What may be true of the position. A count of trumps held means that many or more, but for one."""

KINDS: dict[str, Callable[[Facts, Card], bool]] = {
    "trump": lambda facts, card: facts.table.is_trump(card),
    "plain": lambda facts, card: not facts.table.is_trump(card),
    "scoring": lambda facts, card: worth(facts, card) > 0,
    "not_scoring": lambda facts, card: worth(facts, card) == 0,
    "big_point": lambda facts, card: worth(facts, card) > 1,
    "not_big_point": lambda facts, card: worth(facts, card) <= 1,
    "one_point": lambda facts, card: worth(facts, card) == 1,
    "scoring_trump": lambda facts, card: facts.table.is_trump(card) and worth(facts, card) > 0,
    "spare_trump": lambda facts, card: facts.table.is_trump(card) and worth(facts, card) == 0,
    "may_be_low": lambda facts, card: facts.point_won_with(card) == "low",
    "not_low": lambda facts, card: facts.point_won_with(card) != "low",
    "not_last_trump": lambda facts, card: facts.trumps_held != (card,),
    "not_above_jack": lambda facts, card: not _is_honor(card),
    "under_ten": lambda facts, card: _is_small(card),
    "above_jack": lambda facts, card: _is_honor(card),
    "honor_only_for_two": lambda facts, card: not _is_honor(card) or _holds_two_points(facts),
    "winning": lambda facts, card: bool(_in_trick(facts)) and facts.is_on_top(card),
    "losing": lambda facts, card: not facts.is_on_top(card),
    "sure": lambda facts, card: facts.is_sure(card),
    "top_trump": _is_top_trump,
    "not_top_trump": lambda facts, card: not _is_top_trump(facts, card),
    "beats_big_points": _beats_every_big_point,
}
"""What may be true of a card."""

Rank = tuple[float, ...]
ORDERS: dict[str, Callable[[Facts, Card], Rank]] = {
    "lowest": height,
    "highest": lambda facts, card: tuple(-part for part in height(facts, card)),
    "highest_spare": lambda facts, card: (worth(facts, card), *ORDERS["highest"](facts, card)),
    "richest": lambda facts, card: (-worth(facts, card), *height(facts, card)),
    "most_card_points": lambda facts, card: (-card.points, *height(facts, card)),
    "cheapest": lambda facts, card: (worth(facts, card), *height(facts, card)),
}
"""Which of several cards to play: the one with the least rank."""


def points_to_capture(rules: Rules) -> list[Point]:
    """Lists the points that go with one card to whoever wins it, the richest first."""
    named = (point for point in rules.points if point.card(Suit.SPADES) and not point.to_holder)
    return sorted(named, key=lambda point: -point.value)


def is_possible(term: str, rules: Rules) -> bool:
    """Whether a part, a condition or a kind of card can ever come up under these rules."""
    match term:
        case "ours" | "partner_after" | "partner_has_no_trump":
            return rules.partners > 0
        case "plain" | "plain_led":
            return rules.follow != "trump_only"
        case "big_point" | "big_point_in_trick" | "big_point_held" | "big_point_out":
            return any(point.value > 1 for point in points_to_capture(rules))
        case "may_be_low":
            return any(point.name == "low" and not point.to_holder for point in rules.points)
        case "rich_trick" | "game_open" | "game_decided":
            return any(point.name == "game" for point in rules.points)
        case "called_card_to_fall":
            return rules.sides == "called"
    return True
