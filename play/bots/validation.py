"""Refuses a view that a bot could not answer."""

from collections import Counter

from play.engine import IllegalMove, Phase, SeatView
from play.engine.legality import WANTED


def check_view(view: SeatView) -> None:
    table = view.table
    if table.phase in (Phase.DRAW, Phase.OVER):
        raise IllegalMove(WANTED[table.phase])
    if view.seat != table.turn:
        raise IllegalMove(f"It is seat {table.turn}'s turn, not seat {view.seat}'s.")
    if len(view.cards) != (held := table.cards_held(view.seat)):
        raise IllegalMove(f"The hand must have {held} cards here, not {len(view.cards)}.")
    gone = {*view.discarded, *table.out_of_play}
    seen = Counter([*view.cards, *gone, *(play.card for play in table.plays)])
    deck = set(table.rules.deck)
    for card, times in seen.items():
        if card not in deck:
            raise IllegalMove(f"The {card} is not in this deck.")
        if times > 1:
            raise IllegalMove(f"The {card} is there twice.")
