"""What one seat can see or work out about a hand. Each fact is defined here, once, as data.

Make one `Facts` for a view and ask it as much as you like, since it keeps what it works out.
Whatever it calls sure is true however the unseen cards lie. It reads nothing into a bid.
"""

from play.engine import Card
from play.facts.points import PointFacts, Prize, named_point, worth_to_capture
from play.facts.seats import is_bidding
from play.facts.trick import Fate, TrickFacts, TrickState

__all__ = ["Facts", "Fate", "Prize", "TrickState", "is_bidding", "named_point", "worth_to_capture"]


class Facts(TrickFacts, PointFacts):
    """All that a seat knows: of the other seats, of the trick, and of the points."""

    def is_feed(self, card: Card) -> bool:
        """Whether playing the card puts one that scores under a partner's."""
        is_under_partner = self.is_ahead(card) and not self.is_on_top(card)
        return is_under_partner and self.point_won_with(card) is not None
