"""The lessons' advice on bidding, naming trump and calling. The playbook has that on the cards.

Each piece is a choice between two moves, which can be tried.
"""

from collections.abc import Iterator

from play.bots import guide
from play.coach.maxims import classic, other_games
from play.coach.maxims.base import Maxim, MovePair, pair
from play.engine import PRESETS, Move, Phase, SeatView
from play.engine.moves import Choice
from play.facts import Facts

__all__ = ["ADVICE", "THE_GUIDE", "Maxim", "gone_against"]


def _by_the_guide(facts: Facts) -> MovePair:
    if facts.table.phase is not Phase.AUCTION:
        return None
    return pair([guide.choose_bid(facts.view)], facts.view.legal_moves)


ADVICE = classic.ADVICE | other_games.ADVICE
THE_GUIDE = Maxim("Bid by the guide", "go by the bidding guide", _by_the_guide)
"""Every game has one. Its numbers were fitted, so it has no trial."""


def gone_against(view: SeatView, move: Choice) -> Iterator[tuple[Maxim, Move]]:
    """Each piece of advice for these rules that the move breaks, with a move that follows it."""
    if view.table.phase is Phase.DISCARD:
        return
    own = (maxim for maxim in ADVICE.values() if PRESETS[maxim.rules].rules == view.table.rules)
    facts = Facts(view)
    for maxim in (*own, THE_GUIDE):
        if found := maxim.choice(facts):
            advised, others = found
            if move in others and move not in advised:
                yield from ((maxim, follower) for follower in advised)
