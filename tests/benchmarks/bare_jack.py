"""Measures whether to trump with a bare jack in last seat, by the card points in the trick.

    python -m tests.benchmarks.bare_jack

Club plays real deals until it meets the position of `take_a_bare_jack_home` in tests/bots/kinds.py.
The hand is then finished with the jack and with a plain card, by Club and by Beginner. No cards are
guessed and no network values the result, so this is a check on the coach's figures.

Among Clubs, the jack gains 0.32 ± 0.07 of a point on a trick with 3 or 4 card points. With 2 it
gains 0.05 ± 0.08, with 1 it gains 0.03 ± 0.09, and with none it loses 0.09 ± 0.05. Among
Beginners it gains from 0.1 to 0.3 on those poorer tricks too.
"""

import numpy as np

from play.bots import beginner_in_bulk
from play.bots.policy import likings, load
from play.bots.policy.features.penalties import at_the_table
from play.bots.sim.bits import count
from play.bots.sim.deals import Deals, at
from play.bots.sim.layout import layout_of
from play.bots.sim.options import NONE, options
from play.bots.sim.outcome import outcome
from play.engine import DECK, SUITS, Phase, Rules

RULES = Rules()
LAYOUT = layout_of(RULES)
BATCHES, BATCH = 150, 100_000
CARD_POINTS = {"0": (0, 0), "1": (1, 1), "2": (2, 2), "3 or 4": (3, 4), "5 or more": (5, 30)}


def cards(*faces, suit=SUITS[0], trump=SUITS[0]):
    return LAYOUT.mask([card for card in DECK if card.face in faces and card.suit == suit], trump)


ACE, JACK, KING_AND_QUEEN = cards("A"), cards("J"), cards("K", "Q")
COUNTERS = LAYOUT.mask([card for card in DECK if card.rank >= 10], None)


def club_moves(deals, barred=0):
    moves = options(deals)
    is_move = moves != NONE
    liked = likings(load(RULES).club, deals, moves)
    liked[is_move] -= at_the_table(deals, is_move.nonzero()[0], moves[is_move])
    liked[moves & barred > 0] = -np.inf
    return at(moves, liked.argmax(1))


def only(deals, is_kept):
    return deals.take(np.flatnonzero(is_kept))


def may_lead_there(deals):
    """Says, by seat, whether it has an ace whose jack is on its right, with one guard and rags."""
    on_the_right, fits = np.roll(deals.held, 1, axis=1), False
    for suit in SUITS:
        ace, jack = (cards(face, suit=suit, trump=None) for face in "AJ")
        whole = LAYOUT.mask([card for card in DECK if card.suit == suit], None)
        is_short = (on_the_right & jack > 0) & (count(on_the_right & whole) == 2)
        fits |= (deals.held & ace > 0) & is_short
    return fits & (count(on_the_right & COUNTERS) == 1)


def positions(rng):
    """Deals a batch, and keeps the deals in which Club's own play reaches the position."""
    deals = Deals.deal(LAYOUT, np.zeros((BATCH, 2), np.int64), rng)
    deals = only(deals, may_lead_there(deals).any(1))
    while deals.phase is Phase.AUCTION:
        deals.play(club_moves(deals))
    deals = only(deals, at(may_lead_there(deals), deals.bidder) & np.isin(deals.bid, (2, 3)))
    for _ in range(2):  # the suit, and the lead
        deals.play(club_moves(deals))
    deals = only(deals, deals.trick == ACE)
    for _ in range(6):
        deals.play(club_moves(deals))
    is_bare = deals.hand & LAYOUT.trumps == JACK
    is_hunted = deals.gone & KING_AND_QUEEN == 0
    is_plain = deals.trick & LAYOUT.trumps == 0
    can_wait = (options(deals) != NONE).sum(1) > 1
    return only(deals, is_bare & is_hunted & is_plain & can_wait)


def margin(deals, card, choose):
    """Plays this card and the rest of the hand, and gives the side's score less the other's."""
    ours, deals = deals.turn % 2, deals.take(np.arange(len(deals)))
    deals.play(card)
    while deals.phase is not Phase.OVER:
        deals.play(choose(deals))
    scores = outcome(deals).scores
    return at(scores, ours) - at(scores, 1 - ours)


def main():
    rng, pips, gains = np.random.default_rng(1), [], {"Club": [], "Beginner": []}
    for _ in range(BATCHES):
        deals = positions(rng)
        jack, plain = np.full(len(deals), JACK), club_moves(deals, barred=JACK)
        pips.extend(deals.trick_pips)
        for level, choose in (("Club", club_moves), ("Beginner", beginner_in_bulk.choose_moves)):
            gains[level].extend(margin(deals, jack, choose) - margin(deals, plain, choose))
    print("Points gained by trumping, with the standard error")
    for name, (least, most) in CARD_POINTS.items():
        for level, all_gains in gains.items():
            these = [gain for gain, n in zip(all_gains, pips, strict=True) if least <= n <= most]
            error = np.std(these, ddof=1) / len(these) ** 0.5
            print(f"{name}, {len(these)} deals, {level}: {np.mean(these):+.2f} ± {error:.2f}")


if __name__ == "__main__":
    main()
