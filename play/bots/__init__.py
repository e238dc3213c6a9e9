"""Computer players. They see one seat's view and nothing else."""

from play.bots.bidding import best_suit, choose_bid
from play.bots.cardplay import choose_card
from play.engine import Move, Phase, SeatView

__all__ = ["choose_move"]


def choose_move(view: SeatView) -> Move:
    """A legal move for the seat whose turn it is. The same view always gets the same move."""
    if view.table.phase is Phase.AUCTION:
        return choose_bid(view)
    if view.table.phase is Phase.TRUMP:
        return best_suit(view)
    return choose_card(view)
