"""Positions and random play, shared by the tests."""

import json
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random

from play.engine import (
    DECK,
    PRESETS,
    Card,
    Hand,
    Rules,
    SeatView,
    Table,
    Unplayable,
    read_cards,
    read_move,
)
from play.engine.rules import CHOICES

CASES = Path(__file__).parent / "cases"
SCORES = json.loads((CASES / "hands/scores.json").read_text())
RECORD = (CASES / "hands/bidder-wins-from-behind.txt").read_text()


def view_after(moves, cards="", rules=None, dealer=3, scores=None):
    """The view of the seat to move, holding `cards`, after these unchecked moves."""
    rules = rules or Rules()
    table = Table(rules, dealer, scores or (0,) * rules.side_count)
    for word in moves.split():
        table = table.after(read_move(rules, word))
    return SeatView(table, table.turn, read_cards(cards))


def random_rules(rng):
    while True:
        options = {name: rng.choice(values) for name, values in CHOICES.items()}
        options |= {"players": rng.choice("234"), "min_bid": rng.choice("123")}
        options |= {"target": rng.choice(["5", "11"])}
        options |= {"points": rng.choice(["high,low,J,game", "high,low/h,J:2,game"])}
        with suppress(Unplayable):
            return Rules().changed(options)


ALL_RULES = {slug: preset.rules for slug, preset in PRESETS.items()}
ALL_RULES |= {f"random-{seed}": random_rules(Random(seed)) for seed in range(12)}


def random_play(rules, rng):
    """Every state of one hand, played at random."""
    scores = [rng.randrange(-5, 25) for _ in range(rules.side_count)]
    hand = Hand.deal(rules, rng.randrange(rules.players), scores, rng)
    yield hand
    while not hand.table.is_over:
        hand = hand.play(rng.choice(hand.view(hand.table.turn).legal_moves))
        yield hand


def reshuffled(hand, seat, rng):
    """The same hand as `seat` knows it, with every unseen card dealt again."""
    played = [move for move in hand.table.moves if isinstance(move, Card)]
    unseen = [card for card in DECK if card not in played and card not in hand.held[seat]]
    rng.shuffle(unseen)
    held = tuple(
        cards if other == seat else tuple(unseen.pop() for _ in cards)
        for other, cards in enumerate(hand.held)
    )
    dealt = tuple(
        (*(card for card in cards if card in played), *held[other]) if other != seat else cards
        for other, cards in enumerate(hand.dealt)
    )
    return replace(hand, held=held, dealt=dealt)
