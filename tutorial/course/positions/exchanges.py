"""Positions between the bidding and the play: the kitty, the discards, the draw and the call."""

from collections.abc import Iterator

from play.engine import Phase, Record, SeatView
from play.engine.discarding import may_draw
from tutorial.course.positions.samples import Finder, Samples, either, seen_from
from tutorial.course.positions.search import at_any_time

MOST_SHOWN = 14
"""Cards in a hand, which is two rows on a phone."""


def _trumps(view: SeatView) -> int:
    return sum(map(view.table.is_trump, view.cards))


def is_discarding(view: SeatView) -> bool:
    """Whether the seat is to discard, with trumps to keep and room for them all."""
    is_turn = view.table.phase is Phase.DISCARD and view.is_my_turn
    return is_turn and 0 < _trumps(view) < view.table.rules.hand_size


def _is_robbing(view: SeatView) -> bool:
    return bool(view.table.exchange and view.table.exchange.is_drawn)


def defender_discards(view: SeatView) -> bool:
    is_defender = view.seat != view.table.bidder
    return is_defender and is_discarding(view) and _trumps(view) > 1 and not _is_robbing(view)


def discards_beside_an_off_card(view: SeatView) -> bool:
    """Whether the seat might throw a trump away by mistake, as it is printed with another suit."""
    table = view.table
    suits = {card.suit for card in view.cards if table.is_trump(card) and not card.is_joker}
    return len(suits) > 1 and is_discarding(view) and not _is_robbing(view)


def must_discard(view: SeatView) -> bool:
    has_excess = len(view.cards) > view.table.rules.hand_size
    is_forced = has_excess or view.table.rules.discard == "non_trumps"
    return is_forced and is_discarding(view) and not _is_robbing(view)


def is_drawing(view: SeatView) -> bool:
    return is_discarding(view) and may_draw(view.table) and _trumps(view) > 1


def has_the_kitty(view: SeatView) -> bool:
    is_bidders_turn = view.is_my_turn and view.seat == view.table.bidder
    return is_bidders_turn and holds_a_trump(view) and not _is_robbing(view)


def robs_the_deck(view: SeatView) -> bool:
    is_turn = view.table.phase is Phase.DISCARD and view.is_my_turn and _is_robbing(view)
    return is_turn and 0 < _trumps(view) <= view.table.rules.hand_size


def robs_a_short_deck(view: SeatView) -> bool:
    return robs_the_deck(view) and len(view.cards) <= MOST_SHOWN


def draws_differ(view: SeatView) -> bool:
    """Whether one of at least two others drew the fewest, and only the learner robbed the deck."""
    table, exchange = view.table, view.table.exchange
    if not exchange or exchange.step or table.plays or table.phase is not Phase.PLAY:
        return False
    others = table.rules.seats_from(view.seat)[1:]
    drawn = sorted(exchange.wanted.get(seat, 0) for seat in others)
    is_robber = table.rules.stock == "aside" or view.seat == exchange.robber
    return is_robber and len(drawn) > 1 and 0 < drawn[0] < drawn[1]


def holds_a_trump(view: SeatView) -> bool:
    return view.table.phase is Phase.DISCARD and 0 < _trumps(view) < len(view.cards)


def is_calling(view: SeatView) -> bool:
    is_turn = view.table.phase is Phase.CALL and view.is_my_turn
    return is_turn and view.table.trumps[0] in view.cards


def is_calling_anyhow(view: SeatView) -> bool:
    return view.table.phase is Phase.CALL and view.is_my_turn


def holds_the_called_card(view: SeatView) -> bool:
    is_turn = view.is_my_turn and bool(view.table.trick) and not view.table.tricks
    return is_turn and view.table.called in view.cards and _trumps(view) > 1


def _first_trick_is_over(view: SeatView) -> bool:
    return len(view.table.tricks) == 1 and not view.table.trick and not view.table.is_over


def partner_has_shown(view: SeatView) -> bool:
    table = view.table
    is_defender = view.seat not in (table.bidder, table.partner, *table.out)
    return _first_trick_is_over(view) and table.partner is not None and is_defender


def bidder_is_alone(samples: Samples) -> Iterator[Record]:
    """Finds a first trick after the bidder has called a card of their own."""
    for states in samples.hands(bidder_is_alone):
        hand = next(state for state in states if state.table.phase is Phase.CALL)
        view = hand.view(hand.table.turn)
        own = [card for card in view.legal_cards if card in view.cards]
        if own[1:]:
            hand = hand.play(own[1], own[0])
            while not hand.table.tricks:
                hand = hand.play(hand.view(hand.table.turn).legal_moves[-1])
            yield seen_from(hand, hand.table.tricks[0].plays[-1].seat)


_discards = either(*map(at_any_time, (defender_discards, is_discarding, holds_a_trump)))

FINDERS: dict[str, Finder] = {
    "discards": _discards,
    "discards-beside-an-off-card": either(at_any_time(discards_beside_an_off_card), _discards),
    "must-discard": at_any_time(must_discard),
    "draws": at_any_time(is_drawing),
    "has-the-kitty": at_any_time(has_the_kitty),
    "robs-the-deck": either(at_any_time(robs_a_short_deck), at_any_time(robs_the_deck)),
    "draws-differ": at_any_time(draws_differ),
    "calls": either(at_any_time(is_calling), at_any_time(is_calling_anyhow)),
    "holds-the-called-card": at_any_time(holds_the_called_card),
    "partner-has-shown": at_any_time(partner_has_shown),
    "bidder-is-alone": bidder_is_alone,
}
