"""What holds for every hand, under the presets and under random rules."""

from random import Random

import pytest

from play.bots import choose_move
from play.engine import DECK, Game, IllegalMove, Suit, read_record, score, write_record
from play.engine.scoring import bid_is_made
from tests.hands import ALL_RULES, random_play, reshuffled

pytestmark = pytest.mark.parametrize("rules", ALL_RULES.values(), ids=ALL_RULES)


def states(rules, hands):
    rng = Random(1)
    return [state for _ in range(hands) for state in random_play(rules, rng)]


def test_cards_are_conserved(rules):
    for hand in states(rules, 20):
        for seat, dealt in enumerate(hand.dealt):
            played = [card for player, card in hand.table.plays if player == seat]
            assert sorted([*hand.held[seat], *played]) == sorted(dealt)


def test_a_move_is_listed_exactly_when_it_is_accepted(rules):
    for hand in states(rules, 2):
        legal = hand.view(hand.table.turn).legal_moves
        for move in (*range(-1, 9), *Suit, *DECK):
            if move in legal:
                assert hand.play(move).table.moves == (*hand.table.moves, move)
            else:
                with pytest.raises(IllegalMove, match=r"\w+.*\.$"):
                    hand.play(move)


def test_records_round_trip(rules):
    for hand in states(rules, 3):
        assert read_record(write_record(hand)).hand() == hand


def test_a_view_does_not_change_when_unseen_cards_are_reshuffled(rules):
    rng = Random(2)
    for hand in states(rules, 3):
        for seat in range(rules.players):
            assert reshuffled(hand, seat, rng).view(seat) == hand.view(seat)


def test_what_a_seat_infers_is_never_false(rules):
    for hand in states(rules, 5):
        view = hand.view(0)
        for seat in range(1, rules.players):
            assert set(hand.held[seat]) <= set(view.might_hold(seat))


def test_a_bid_called_early_ends_that_way(rules):
    rng = Random(3)
    for _ in range(20):
        hands = [hand for hand in random_play(rules, rng) if hand.table.tricks]
        calls = {bid_is_made(hand.table, hand.unplayed) for hand in hands}
        assert calls - {None} == {score(hands[-1].table).made}


def test_every_game_ends(rules):
    rng = Random(4)
    game = Game.start(rules, rng)
    while game.winner is None and len(game.hands) < 100:
        if game.hand.table.is_over:
            before, game = game.hand.table, game.deal(rng)
            assert game.hand.table.dealer == (before.dealer + 1) % rules.players
            assert game.hand.table.scores == score(before).scores
        game = game.play(choose_move(game.hand.view(game.hand.table.turn)))
    assert score(game.hand.table).scores[game.winner] >= rules.target
    with pytest.raises(IllegalMove, match="over"):
        game.deal(rng)
