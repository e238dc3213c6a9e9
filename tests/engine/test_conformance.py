"""What holds for every hand, under every preset and under random valid rules."""

import re
from functools import cache
from random import Random

import pytest

from play.bots.driver import play_out
from play.bots.rule_based import choose_move, choose_turn
from play.engine import (
    DECK,
    JOKERS,
    PASS,
    PRESETS,
    Card,
    Game,
    IllegalMove,
    Phase,
    Suit,
    Word,
    read_record,
    read_records,
    score,
    write_game,
    write_record,
)
from play.engine.scoring import bid_is_made, why_not_won
from play.models.stored_hand import load_hand, store_hand
from tests.hands import ALL_RULES, MOST_RULES, random_play, reshuffled

pytestmark = pytest.mark.parametrize("rules", [ALL_RULES[n] for n in MOST_RULES], ids=MOST_RULES)


@cache
def playthroughs(rules):
    """Random bids soon reach the top, so every other hand is played at the lowest."""
    rng, lowest = Random(1), (rules.min_bid, *[PASS] * (rules.players - 1))
    return [list(random_play(rules, rng, lowest * (n % 2))) for n in range(8)]


def states(rules, hands=8):
    return [state for states in playthroughs(rules)[:hands] for state in states]


def test_cards_are_conserved(rules):
    for hand in states(rules):
        table = hand.table
        is_taken = table.trump or (table.phase is Phase.TRUMP and rules.trump_by != "name")
        played = [card for _, card in table.plays]
        piles = (*hand.held, *hand.discarded, played, hand.stock, () if is_taken else hand.kitty)
        if rules.misdeal == "new_hand":
            piles += tuple(cards for _, cards in table.misdeals)
        assert sorted(card for pile in piles for card in pile) == sorted(rules.deck)
        assert list(map(table.cards_held, range(rules.players))) == list(map(len, hand.held))


def test_play_starts_with_full_hands_and_no_trump_face_down(rules):
    starts = [h for h in states(rules) if h.table.phase is Phase.PLAY and not h.table.plays]
    assert starts
    for hand in starts:
        table = hand.table
        assert {len(cards) for cards in hand.held} == {rules.hand_size}
        assert table.trump is None or any(map(table.is_trump, hand.held[table.bidder]))
        thrown = {card for pile in hand.discarded for card in pile if table.is_trump(card)}
        assert thrown == set(table.face_up)


def test_a_move_is_listed_exactly_when_it_is_accepted(rules):
    for hand in states(rules, 1):
        legal = hand.view(hand.table.turn).legal_moves
        for move in (*range(-1, rules.top_bid + 2), *Suit, *DECK, *JOKERS, *Word):
            if move in legal:
                assert hand.play(move).moves == (*hand.moves, move)
            else:
                with pytest.raises(IllegalMove, match=r"\w+.*\.$"):
                    hand.play(move)


def test_records_and_stored_hands_round_trip(rules):
    finished = [states[-1] for states in playthroughs(rules)]
    for hand in (*states(rules, 1)[::2], *finished):
        assert load_hand(rules, store_hand(hand)) == hand
        exchange = hand.table.exchange
        # A record holds no half-made discard, and its reader puts a seat out unasked.
        is_discarding = exchange and exchange.is_mid_turn
        if not is_discarding and hand.view(hand.table.turn).legal_moves != (Word.OUT,):
            read = read_record(write_record(hand)).hand()
            assert (read.held, read.table.plays) == (hand.held, hand.table.plays)
            # Where any card may go, a record does not keep a trump's place among the discards.
            assert read == hand or (rules.discard == "any" and set(read.moves) == set(hand.moves))


def test_a_hand_scores_the_same_from_its_bids_and_play_alone(rules):
    kept = ("Rules", "Dealer", "Score", "Hands played", "Bids", "Trump", "Call", "Play")
    for *_, hand in playthroughs(rules):
        lines = write_record(hand).splitlines()
        bare = [line for line in lines if ":" not in line or line.startswith(kept)]
        assert read_record("\n".join(bare)).result() == score(hand.table)


def test_a_view_does_not_change_when_unseen_cards_are_reshuffled(rules):
    rng, changed = Random(2), 0
    for hand in states(rules, 2):
        for seat in range(rules.players):
            other = reshuffled(hand, seat, rng)
            changed += other.held != hand.held
            assert other.view(seat) == hand.view(seat)
    assert changed


def test_the_rule_based_bot_moves_legally(rules):
    views = [hand.view(hand.table.turn) for hand in states(rules, 2)]
    assert all(choose_move(view) in view.legal_moves for view in views if view.legal_moves)


def test_the_table_holds_no_hidden_card(rules):
    for hand in states(rules, 2):
        shown = set(re.findall(r"\w+", repr(hand.table).replace(repr(rules), "")))
        public = {hand.table.called, *(card for _, card in hand.table.plays)}
        public |= {*hand.table.face_up, *(c for _, cards in hand.table.misdeals for c in cards)}
        if rules.discards_face == "up":
            public |= {move for move in hand.moves if isinstance(move, Card)}
        assert {card for card in rules.deck if card.code in shown} <= public


def test_what_a_seat_infers_is_never_false(rules):
    for hand in states(rules, 3):
        view = hand.view(0)
        for seat in range(1, rules.players):
            assert set(hand.held[seat]) <= set(view.might_hold(seat))


def test_a_bid_called_early_ends_that_way(rules):
    called = 0
    for hands in playthroughs(rules):
        calls = [bid_is_made(h.table, h.unplayed) for h in hands if h.table.tricks]
        assert set(calls) <= {None, score(hands[-1].table).made}
        called += sum(call is not None for call in calls[:-1])
    assert called


def test_made_or_set_is_judged_from_the_whole_sides_points(rules):
    tables = [hands[-1].table for hands in playthroughs(rules)]
    numbered = [table for table in tables if PASS < table.bid <= rules.hand_points]
    assert numbered
    for table in numbered:
        result = score(table)
        partners = {"solo": [table.bidder], "teams": range(table.bidder % 2, rules.players, 2)}
        partners["pairs"] = [table.bidder, (table.bidder + rules.players // 2) % rules.players]
        callers = [seat for seat, card in table.plays if card == table.called]
        seats = partners.get(rules.sides, [table.bidder, *callers])
        taken = 0
        for award in result.awards:
            for trick in table.tricks:
                for holder, card in trick.plays:
                    scorer = holder if award.point.to_holder else trick.winner
                    taken += award.point.value * (card == award.card and scorer in seats)
            if award.point.name == "game":
                taken += award.point.value * (award.side == table.bidding_side)
        assert result.made == (taken >= table.bid)


def test_off_cards_and_jokers_are_always_played_as_trumps(rules):
    for *_, hand in playthroughs(rules):
        table = hand.table
        for trick in table.tricks:
            trumps = [
                card
                for card in trick.cards
                if card.is_joker
                or card.suit is table.trump
                or (card.suit is table.trump.sister and card.face in rules.off_cards)
            ]
            assert (trick.best.card in trumps) == bool(trumps)
            assert (trick.led is table.trump) == (trick.cards[0] in trumps)


def test_a_game_among_the_bots(rules):
    """A preset's game ends. Under odd rules it may not, but every hand does."""
    is_preset = any(rules is preset.rules for preset in PRESETS.values())
    rng = Random(4)
    game = Game.start(rules, rng)
    while True:
        game = Game((*game.hands[:-1], play_out(game.hand, [choose_turn] * rules.players, rng)))
        result = score(game.hand.table)
        for column, total in enumerate(result.scores):
            is_explained = column == result.winner or why_not_won(game.hand.table, column)
            assert rules.hands or total < rules.target or is_explained
        if game.winner is not None or len(game.hands) == (60 if is_preset else 4):
            break
        game = game.deal(rng)
        assert game.hand.table.scores == result.scores
    assert game.winner is not None or not is_preset
    assert tuple(record.hand() for record in read_records(write_game(game))) == game.hands
