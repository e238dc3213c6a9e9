"""Tables to look at while a custom is explained."""

from collections.abc import Iterator
from dataclasses import replace

from play.engine import Record, SeatView, Table
from play.table.south import players_seat
from tutorial.course.positions.samples import Finder, Samples, either
from tutorial.course.positions.search import after_a_trick, at_a_turn, record_of
from tutorial.course.positions.tricks import follow_or_trump, holds_a_joker, off_card_follows


def own_deal(samples: Samples) -> Iterator[Record]:
    """Gives the table at which the learner has just dealt, and nobody has spoken."""
    rules, seat = samples.rules, players_seat(samples.rules)
    view = next(samples.hands(own_deal))[0].restart().view(seat)
    yield record_of(replace(view, table=Table(rules, seat, view.table.scores)))


def takes_a_trick(view: SeatView) -> bool:
    return view.table.tricks[-1].winner == view.seat


def holds_a_wrong_card(view: SeatView) -> bool:
    return len(view.legal_cards) < len(view.cards)


def loses_low(view: SeatView) -> bool:
    table, trick = view.table, view.table.tricks[-1]
    has_played_it = (view.seat, table.lowest(table.trumps)) in trick.plays
    return has_played_it and not view.is_friend(trick.winner)


FINDERS: dict[str, Finder] = {
    "own-deal": own_deal,
    "sees-a-joker": either(at_a_turn(holds_a_joker), own_deal),
    "might-renege": either(
        *map(at_a_turn, (off_card_follows, follow_or_trump, holds_a_wrong_card))
    ),
    "takes-a-trick": either(after_a_trick(takes_a_trick), own_deal),
    "loses-low": either(after_a_trick(loses_low), own_deal),
}
