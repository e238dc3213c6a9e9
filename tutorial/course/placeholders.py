"""The values of the {placeholders} in a lesson's text, which never states a number itself."""

from play.engine import SeatView
from play.engine.cards import CARD_POINTS, RANK_NAMES, TEN, count_points
from play.wording.english import listed
from tutorial.exercises.bidding_guide import guide_numbers
from tutorial.exercises.odds import odds_numbers


def placeholders(view: SeatView) -> dict[str, object]:
    table, rules = view.table, view.table.rules
    in_deck, dealt = count_points(rules.deck), rules.players * rules.hand_size
    return {
        "us": table.scores[view.column],
        "them": table.scores[rules.column_of(view.seat + 1)],
        "bid": table.bid_name,
        "target": rules.target,
        "min_bid": rules.min_bid,
        "points": rules.hand_points,
        "smudge": rules.top_bid,
        "dealt": dealt,
        "values": listed(f"{RANK_NAMES[rank]} {value}" for rank, value in CARD_POINTS.items()),
        "deck_points": in_deck,
        "tens_points": count_points(card for card in rules.deck if card.rank == TEN),
        "deal_points": round(in_deck * dealt / len(rules.deck)),
        **odds_numbers(rules),
        **guide_numbers(),
    }
