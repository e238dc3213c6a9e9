"""What can be missing from a hand, held to hands that were played."""

from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from play.bots import Level
from play.bots.driver import play_out
from play.engine import PRESETS, Hand, Phase, PitchError, Suit, score
from play.engine.contract import Contract
from play.engine.missing import most_cards_missing, usual_cards_missing
from play.engine.reported_hand import ReportedHand
from tests.hands import ALL_RULES, FAMILIES, dealt, play, random_play, random_rules
from tests.sweeps import sweep


def tellings(table):
    """A played hand as told point by point, by totals, and by totals with one point marked."""
    rules, result = table.rules, score(table)
    contract = Contract(
        rules, table.dealer, (-99,) * rules.columns, 0, table.bidder, table.bid, table.partner
    )
    takers = {award.point.name: award.side for award in result.awards if award.side is not None}
    swept = len(table.tricks_of(table.bidding_side)) == len(table.tricks)
    marks = ReportedHand(contract, takers, (), swept)
    totals = ReportedHand(contract, {}, result.taken, swept)
    return marks, totals, replace(totals, takers=dict(list(takers.items())[-1:]))


def cards_missing(table):
    return sum(award.side is None and award.point.name != "game" for award in score(table).awards)


def check_every_telling(table):
    for told in tellings(table):
        told.check()
        assert told.settled().taken == score(table).taken


def stacked(rules, rng):
    """A hand played at random, with the scoring spades dealt to the bidder or left in the stock."""
    scoring = [point.card(Suit.SPADES) for point in rules.points]
    trumps = list(rules.trump_power[Suit.SPADES])
    wanted = {*scoring, trumps[0], trumps[-1]}
    cards = sorted(rng.sample(rules.deck, len(rules.deck)), key=lambda card: card not in wanted)
    if rng.random() < 0.5:
        cards.reverse()
    hands = [cards[seat * rules.deal :][: rules.deal] for seat in range(rules.players)]
    kitty = cards[rules.players * rules.deal :][: rules.kitty]
    hand = Hand.start(rules, rules.players - 1, (0,) * rules.columns, hands, kitty)
    hand = hand.play(rules.min_bid)
    while hand.table.phase is Phase.AUCTION:
        hand = hand.play(0)
    with suppress(PitchError):
        hand = hand.play(Suit.SPADES)
    while not hand.table.is_over:
        if hand.table.phase is Phase.DRAW:
            hand = hand.play(hand.draws(rng)[0])
        else:
            hand = hand.play(rng.choice(hand.view(hand.table.turn).legal_moves))
    return hand.table


def test_no_hand_that_was_played_is_refused():
    rng = Random(1)
    every = [*ALL_RULES.values(), *(random_rules(rng) for _ in range(sweep(10, 80)))]
    at_the_limit = 0
    for rules in every:
        *_, last = random_play(rules, rng, [rules.min_bid])
        for table in (last.table, *(stacked(rules, rng) for _ in range(2))):
            check_every_telling(table)
            at_the_limit += 0 < cards_missing(table) == most_cards_missing(rules)
    assert at_the_limit > 10


def test_a_hand_of_eight_scoring_trumps_must_throw_two_and_that_is_rare():
    rules = PRESETS["call-partner"].rules
    hand = dealt(rules, "AH 2H JH JD joker1 joker2 TH 3H 5C 6C")
    hand = play(hand, "5 pass pass pass pass hearts")
    table = play_out(hand, [Level.BEGINNER.turn] * rules.players, Random(1)).table
    assert len(table.exchange.discards[-1].trumps) == most_cards_missing(rules) == 2
    assert cards_missing(table) > 0
    check_every_telling(table)
    assert all(told.is_rare for told in tellings(table))


@pytest.mark.parametrize("name", sweep([*FAMILIES, "nine-point"], list(PRESETS)))
def test_ordinary_hands_are_not_questioned(name):
    rules, rng = PRESETS[name].rules, Random(2)
    asked = []
    for _ in range(sweep(8, 30)):
        hand = Hand.deal(rules, 0, (0,) * rules.columns, rng).play(rules.min_bid)
        table = play_out(hand, [Level.BEGINNER.turn] * rules.players, rng).table
        asked.append(tellings(table)[0].is_rare)
    assert sum(asked) <= 1 < len(asked)


@pytest.mark.parametrize(
    ("name", "usual", "most"),
    [
        ("classic", 1, 1),
        ("six-point", 3, 3),
        ("nine-point", 1, 2),
        ("smear", 3, 4),
        ("schmier", 0, 3),
        ("seven-point", 0, 1),
        ("ten-point", 0, 2),
        ("call-partner", 0, 2),
        ("pedro", 0, 0),
        ("cinch", 0, 0),
    ],
)
def test_how_many_scoring_cards_can_be_out(name, usual, most):
    rules = PRESETS[name].rules
    assert (usual_cards_missing(rules), most_cards_missing(rules)) == (usual, most)
