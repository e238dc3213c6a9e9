"""The rule-based bot: the yardstick for the learned levels, and the base of Beginner."""

from play.bots.rule_based.bidding import best_suit, choose_bid
from play.bots.rule_based.cardplay import choose_card
from play.bots.rule_based.exchanging import choose_call, choose_discards
from play.engine import Move, Phase, SeatView, Word
from play.engine.discarding import discard_moves


def choose_turn(view: SeatView) -> tuple[Move, ...]:
    return (choose_move(view),)


def choose_move(view: SeatView) -> Move:
    """Chooses a legal move for the seat on turn. The same view always gets the same move."""
    match view.table.phase:
        case Phase.AUCTION:
            return choose_bid(view)
        case Phase.TRUMP:
            return best_suit(view)
        case Phase.DISCARD:
            return discard_moves(view.table, choose_discards(view))[0]
        case Phase.CALL:
            return choose_call(view)
    return choose_card(view) if view.legal_cards else Word.OUT
