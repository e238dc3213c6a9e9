"""The hand that a newcomer plays first: South has good cards, wins the bidding and plays it out."""

from collections.abc import Iterator
from random import Random

from play.bots import rule_based
from play.bots.driver import play_out
from play.engine import Hand, Record, Rules, Suit, score
from play.engine.cards import JACK, TEN
from play.facts import worth_to_capture
from play.games.practice import Practice
from play.table.south import players_seat
from tutorial.course.positions.samples import Finder, Samples, lone_bid

DEALS = 20


def fair_bid(rules: Rules) -> int:
    """Gives a bid that a good hand can make."""
    return max(rules.min_bid, round(0.7 * rules.hand_points))


def _played(rules: Rules, number: int) -> Hand:
    """Deals South the top two cards of a suit and its jack, and has the bots play every seat."""
    rng, suit = Random(number), [card for card in rules.deck if card.suit is Suit.SPADES]
    good = [card for card in suit if card in suit[:2] or card.rank == JACK]
    hand = Practice(holdings={"South": " ".join(card.face for card in good)}).deal(rules, rng)
    hand = hand.play(*lone_bid(hand, players_seat(rules), fair_bid(rules)))
    return play_out(hand, [rule_based.choose_turn] * rules.players, rng)


def _merits(hand: Hand) -> tuple[bool, ...]:
    """Says what a hand has of what makes a good first one, from the most needed down."""
    table, result = hand.table, score(hand.table)
    seat = players_seat(table.rules)
    lost = [trick for trick in table.tricks if table.side_of(trick.winner) != table.bidding_side]
    given_up = [card for trick in lost for by, card in trick.plays if by == seat]
    return (
        result.made,
        table.plays[0].card == table.trumps[0],
        len(table.cards_played(seat)) == len(table.tricks),
        table.called is None or table.partner is not None,
        bool(lost),
        not any(card.rank == TEN or worth_to_capture(table, card) for card in given_up),
        any(trick.winner == seat != trick.plays[0].seat for trick in table.tricks),
        all(award.side is not None for award in result.awards),
        not table.out_of_play,
    )


def whole_hand(samples: Samples) -> Iterator[Record]:
    hands = []
    for number in range(DEALS):
        hands.append(_played(samples.rules, number))
        if all(_merits(hands[-1])):
            break
    yield Record.of(max(hands, key=_merits))


FINDERS: dict[str, Finder] = {"whole-hand": whole_hand}
