"""What the coach calls likely, held to the real deal in hands that Club plays."""

from random import Random

import pytest

from play.bots import Level
from play.bots.driver import play_out
from play.bots.search.lineup import CLUBS
from play.coach.claims import deductions
from play.coach.knowledge import what_is_known
from play.coach.turns import turns_of
from play.engine import PRESETS, Hand, Phase, Record
from play.facts import Facts
from tests.coach.oracle import OTHERS, Dealt
from tests.sweeps import sweep

HANDS = sweep(4, 20)


def guesses(rules, rng):
    """For each thing that is called likely in one hand, whether it was so."""
    deal = Hand.deal(rules, 0, (0,) * rules.columns, rng)
    hand = play_out(deal, [Level.CLUB.turn] * rules.players, rng)
    for turn in turns_of(Record.of(hand)):
        if turn.view and turn.view.table.phase is Phase.PLAY and turn.view.table.trump:
            facts = Facts(turn.view)
            for claim in what_is_known(facts, turn.choice, facts.trumps_out, CLUBS):
                if isinstance(claim, deductions.LikelyHolds | deductions.LikelyOut):
                    yield OTHERS[type(claim)](Dealt(turn.before, rng), claim)


@pytest.mark.parametrize("name", ["ten-point", "pedro"])
def test_what_is_called_likely_is_true_three_times_in_four(name):
    rng = Random(name)
    found = [is_true for _ in range(HANDS) for is_true in guesses(PRESETS[name].rules, rng)]
    assert len(found) >= 2 * HANDS
    assert sum(found) >= 0.75 * len(found)
