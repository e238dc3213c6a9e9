"""Positions and random play, shared by the tests."""

import json
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random

from play.engine import (
    PRESETS,
    Hand,
    Phase,
    Rules,
    SeatView,
    Suit,
    Table,
    Unplayable,
    read_cards,
    read_move,
)
from play.engine.points import OFF_RANKS, POINT_TITLES, RANKS
from play.engine.record.values import read_rules
from play.engine.rules import CHOICES
from tests.sweeps import sweep

CASES = Path(__file__).parent / "cases"
SCORES = json.loads((CASES / "hands/scores.json").read_text())
RECORD = (CASES / "hands/bidder-wins-from-behind.txt").read_text()
NEEDING_OTHERS = ("joker_tie", "game_tie", "misdeal")


def view_after(moves, cards="", rules=None, dealer=3, scores=None):
    """The view of the seat to move, holding `cards`, after these unchecked moves."""
    rules = rules or Rules()
    table = Table(rules, dealer, scores or (0,) * rules.columns)
    for word in moves.split():
        table = table.after(read_move(rules, word))
    return SeatView(table, table.turn, read_cards(cards))


def random_rules(rng):
    """Any valid rules, however odd."""
    while True:
        options = {name: rng.choice(values) for name, values in CHOICES.items()}
        size = rng.choice([3, 5, 6, 6, 8, 13])
        points = rng.sample(list(POINT_TITLES), rng.randint(1, 6))
        numbers = {
            "players": rng.randint(2, 8),
            "jokers": rng.randint(0, 2),
            "hand_size": size,
            "deal": size + rng.choice([0, 0, 3]),
            "kitty": rng.choice([0, 0, 2, 6]),
            "min_bid": rng.randint(1, 3),
            "target": rng.choice([5, 11]),
        }
        # Most of these need other options to agree, so they would seldom all be playable at once.
        options |= {name: CHOICES[name][0] for name in NEEDING_OTHERS if rng.random() < 0.5}
        numbers |= {
            "hands": rng.choice([0, 0, 0, 1, 3]),
            "slam_pays": rng.choice(["usual", "usual", "game", 50]),
            "stuck_bid": rng.choice(["min", "min", 1, 3]),
        }
        options |= {name: str(number) for name, number in numbers.items()}
        options["removed_ranks"] = ",".join(rng.sample(list(RANKS), rng.choice([0, 0, 1, 5])))
        options["off_cards"] = ",".join(rng.sample(list(OFF_RANKS), rng.randint(0, 4)))
        options["points"] = ",".join(name + rng.choice(["", "", ":3", "/h"]) for name in points)
        with suppress(Unplayable):
            return Rules().changed(options)


ALL_RULES = {slug: preset.rules for slug, preset in PRESETS.items()}
# Between them and the presets, these have every value of every option.
ALL_RULES |= {
    name: read_rules(text)
    for name, text in {
        "rounds": "classic auction=rounds stuck_bid=1 slam_pays=game misdeal=new_hand hands=3",
        "open-draw": "five-point jokers=2 joker_tie=first game_tie=joker discard=any "
        "discards_face=up misdeal=redeal auction=rounds trump_by=name_after_kitty scoring=bid",
        "four-pairs": "schmier players=8 sides=pairs jokers=2 joker_tie=last points=high,low,game "
        "stock=dealer discard=any slam=moon slam_pays=15 floor=zero follow=must_trump",
        "dealers-kitty": "smear stock=dealer deal=6 stuck_bid=4 follow=free misdeal=new_hand",
    }.items()
}
ALL_RULES |= {f"random-{seed}": random_rules(Random(seed)) for seed in range(sweep(5, 10))}
FAMILIES = ["classic", "eleven-3", "draw", "ten-point", "call-partner", "smear", "pedro"]
SOME_RULES = sweep([*FAMILIES, "rounds", "open-draw", "four-pairs", "random-0"], list(ALL_RULES))
"""For the checks that take longest under each set of rules."""
MOST_RULES = sweep([*SOME_RULES, "dealers-kitty", "auction-pitch", "schmier"], list(ALL_RULES))


def random_play(rules, rng, bids=()):
    """Every state of one hand, played at random after these bids."""
    scores = [rng.randrange(-5, 25) for _ in range(rules.columns)]
    played = rng.randrange(rules.hands) if rules.hands else 0
    hand = Hand.deal(rules, rng.randrange(rules.players), scores, rng, hands_played=played)
    yield hand
    for bid in bids:
        yield (hand := hand.play(bid))
    while not hand.table.is_over:
        if hand.table.phase is Phase.DRAW:
            hand = hand.play(hand.draws(rng)[0])
        else:
            hand = hand.play(rng.choice(hand.view(hand.table.turn).legal_moves))
        yield hand


def reshuffled(hand, seat, rng):
    """The same hand as `seat` knows it, with every other seat's cards dealt again."""
    unseen = [card for card in hand.view(seat).unseen if card not in hand.discarded[seat]]
    rng.shuffle(unseen)
    held = tuple(
        cards if other == seat else tuple(unseen.pop() for _ in cards)
        for other, cards in enumerate(hand.held)
    )
    discarded = tuple(pile if other == seat else () for other, pile in enumerate(hand.discarded))
    return replace(hand, held=held, discarded=discarded, dealt=(), kitty=(), moves=())


def dealt(rules, *hands, kitty="", scores=None):
    """A hand with the last seat dealing. Each seat is filled up with cards that nobody names."""
    named = [read_cards(cards) for cards in (*hands, *[""] * (rules.players - len(hands)), kitty)]
    spare = [card for card in rules.deck if not any(card in cards for cards in named)]
    spare.sort(key=lambda card: (card in rules.trump_power[Suit.HEARTS], card.points, card.rank))
    sizes = [*[rules.deal] * rules.players, rules.kitty]
    *full, kitty = (
        (*cards, *(spare.pop(0) for _ in range(size - len(cards))))
        for cards, size in zip(named, sizes, strict=True)
    )
    return Hand.start(rules, rules.players - 1, scores or (0,) * rules.columns, full, kitty)


def play(hand, moves):
    return hand.play(*(read_move(hand.table.rules, word) for word in moves.split()))
