"""A position in a line or two, for someone who has not opened it yet."""

from play.engine import PASS, SeatView
from play.engine.cards import Cards
from play.wording.english import listed
from play.wording.moves import contract
from play.wording.seats import seat_does


def holding(cards: Cards) -> str:
    in_order = sorted(cards, key=lambda card: (card.suit, -card.rank))
    return f"You hold {', '.join(map(str, in_order))}." if cards else ""


def in_a_line(view: SeatView) -> str:
    """Describes a position: "You hold A♠, 9♠, 4♥. West bid 3 in spades. The trick has the K♠"."""
    table, said = view.table, [holding(view.cards)]
    if table.bid != PASS:
        said.append(contract(view) + (f" in {table.trump.plural}." if table.trump else "."))
    else:
        said.append(f"{seat_does(view, table.dealer, 'deal')}, and nobody has bid.")
    if table.trick:
        said.append(f"The trick has the {listed(table.trick.cards)}.")
    return " ".join(said)
