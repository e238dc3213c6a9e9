"""The simulator is a second copy of the rules, so every step of it is checked against the first."""

import numpy as np
import pytest

from play.bots.sim.deals import Deals
from play.bots.sim.layout import layout_of
from play.bots.sim.options import NONE, options
from play.bots.sim.outcome import NOBODY, outcome
from play.bots.sim.position import engine_moves, position
from play.engine import SUITS, Draw, Hand, Phase, score
from tests.hands import ALL_RULES, MOST_RULES

PUBLIC = ["scores", "turn", "bid", "spoke", "called", "gone", "kept", "won", "played", "pips"]
PUBLIC += ["voids", "trick", "trick_pips", "best", "passed", "first_joker"]


def random_steps(rules, rng, n):
    """The deals before each step with the moves made at it, and the deals at the end."""
    scores = rng.integers(
        rules.target - rules.hand_points - 1, rules.target + 1, (n, rules.columns)
    )
    scores[::4] = rng.integers(-3, 3, scores[::4].shape)
    deals, steps = Deals.deal(layout_of(rules), scores, rng), []
    while deals.phase is not Phase.OVER:
        moves = options(deals)
        liking = rng.random(moves.shape) + 2 * (moves != NONE)
        if deals.phase is Phase.AUCTION:  # or nearly every bid would be too high to make
            liking += (
                (rng.random((n, 1)) < 0.9) * (moves != NONE) / (1 + (moves != NONE).cumsum(1)) * 4
            )
        chosen = moves[np.arange(n), liking.argmax(1)]
        steps.append((deals.take(np.arange(n)), moves, chosen))
        deals.play(chosen)
    return steps, deals


def follow(steps, row):
    """Plays one row through the engine, and compares the two before each move."""
    first = steps[0][0]
    layout, rules, suit = first.layout, first.layout.rules, ()
    dealt, kitty = map(layout.cards, first.held[row]), layout.cards(first.kitty[row])
    hand = Hand.start(rules, rules.players - 1, first.scores[row].tolist(), dealt, kitty)
    for deals, moves, chosen in steps:
        while hand.table.phase is Phase.DRAW:
            seat, sizes = hand.table.turn, hand.table.exchange.draws_left
            new = set(layout.cards(deals.held[row, seat], hand.table.trump)) - set(hand.held[seat])
            # A bidder who also takes the rest of the stock may have drawn any of them.
            hand = hand.play(Draw(tuple(sorted(new))[: sizes[0]]))
        table, move = hand.table, int(chosen[row])
        offered = [int(option) for option in moves[row] if option != NONE]
        if table.is_over:
            break
        if deals.phase is Phase.AUCTION and table.phase is not Phase.AUCTION:
            assert offered == [0]  # other rows are still bidding
            continue
        if deals.phase is Phase.TRUMP and rules.trump_by == "lead":
            assert {SUITS[s] for s in offered} == {
                c.suit for c in hand.view(table.turn).legal_cards
            }
            suit = (move,)
            continue
        is_idle = deals.phase is not table.phase or deals.turn[row] != table.turn
        if is_idle:  # a seat that is out, or a bidder with no stock left to take
            assert offered == [0]
            continue
        legal = hand.view(table.turn).legal_moves
        if suit and not table.trump:
            legal = [card for card in legal if card.suit is SUITS[suit[0]]]
        else:
            rebuilt = position(table)
            assert rebuilt.step == deals.step
            for name in PUBLIC:
                assert (getattr(rebuilt, name)[0] == getattr(deals, name)[row]).all(), name
            assert deals.held[row].tolist() == [layout.mask(h, table.trump) for h in hand.held]
        turns = [engine_moves(table, (*suit, option)) for option in offered]
        if table.phase is Phase.DISCARD:
            for turn in turns:
                hand.play(*turn)
        else:
            assert {turn[0] for turn in turns} == set(legal)
        hand = hand.play(*engine_moves(table, (*suit, move)))
    return hand


@pytest.mark.parametrize("name", MOST_RULES)
def test_the_simulator_plays_and_scores_as_the_engine_does(name):
    steps, ended = random_steps(ALL_RULES[name], np.random.default_rng(1), 16)
    got = outcome(ended)
    for row in range(len(ended)):
        result = score(follow(steps, row).table)
        assert got.scores[row].tolist() == list(result.scores)
        assert got.made[row] == result.made
        assert got.winner[row] == (NOBODY if result.winner is None else result.winner)
        sides = [NOBODY if award.side is None else award.side for award in result.awards]
        assert got.awards[row].tolist() == sides or got.is_thrown_in[row]
