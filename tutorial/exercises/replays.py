"""A line of play with every card face up, cut into tricks for the learner to step through."""

from collections.abc import Iterable, Iterator

from play.engine import Hand, Move, Phase, Result, SeatView, score
from play.facts import Facts
from play.wording.english import listed, signed
from play.wording.outcomes import game_won, headline
from play.wording.points import point_name
from play.wording.seats import seat_does
from play.wording.sides import columns_in_order, side_does
from tutorial.exercises.base import Moment, Scene, open_scene


def moments(start: Hand, moves: Iterable[Move], seat: int, ending: str) -> Iterator[Moment]:
    """Cuts a line of play into moments: one for any bidding that is left, and one for each trick.

    The last tells the ending.
    """
    hand, scenes, left = start, list[Scene](), list(moves)
    for number, move in enumerate(left, 1):
        before, hand = hand.table, hand.after(move)
        scenes.append(open_scene(hand, seat))
        view, table = scenes[-1].view, hand.table
        if number == len(left):
            yield Moment(tuple(scenes), ending)
        elif len(table.tricks) > len(before.tricks):
            yield Moment(tuple(scenes), _trick_taken(view))
        elif before.phase is Phase.AUCTION and table.phase is not Phase.AUCTION:
            yield Moment(tuple(scenes), f"{seat_does(view, table.bidder, 'win')} the bid.")
        else:
            continue
        scenes = []


def _trick_taken(view: SeatView) -> str:
    trick, facts = view.table.tricks[-1], Facts(view)
    captured = (card for card in trick.cards if card != trick.best.card)
    prizes = [card for card in captured if facts.point_won_with(card)]
    also = f", capturing the {listed(prizes)}" if prizes else ""
    return f"{seat_does(view, trick.winner, 'take')} the trick with the {trick.best.card}{also}."


def how_it_scored(view: SeatView) -> str:
    """Says whose bid it was and what it came to, so that two endings can be told apart."""
    table, result = view.table, score(view.table)
    if table.is_thrown_in:
        return "Everyone passes, and nobody scores."
    ours = [point_name(table.rules, won.point) for won in result.awards if won.side == view.side]
    took = f"{side_does(view, view.side, 'took', 'took')} {listed(ours) if ours else 'nothing'}."
    ending = game_won(view, result) or _changes(view, result)
    return f"{headline(view, result)}. {took} {ending}."


def _changes(view: SeatView, result: Result) -> str:
    """Lists the changes to the score, as in "Us −3, Them +2". Others' that are nil are left out."""
    return ", ".join(
        f"{name} {'+' if change > 0 else ''}{signed(change)}"
        for column, name in columns_in_order(view).items()
        if (change := result.change[column]) or column == view.column
    )
