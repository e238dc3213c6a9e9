"""What may be thrown away. A seat discards one card at a time, then says that it keeps the rest."""

from collections.abc import Iterable

from play.engine.cards import Card, Cards
from play.engine.moves import Move, Word
from play.engine.table import Table


def scoring_trumps(table: Table) -> set[Card | None]:
    assert table.trump
    extremes = {"high": table.trumps[0], "low": table.lowest(table.trumps)}
    return {point.card(table.trump) or extremes.get(point.name) for point in table.rules.points}


def discard_moves(table: Table, cards: Iterable[Card]) -> tuple[Move, ...]:
    """Turns a whole turn's discards into moves, in the order in which the rules let them go."""
    scoring = scoring_trumps(table)
    return (*sorted(cards, key=lambda card: (table.is_trump(card), card in scoring)), Word.KEEP)


def may_draw(table: Table) -> bool:
    """Whether the seat that is discarding will be dealt back up to a full hand."""
    return table.rules.discard != "excess" and not (table.exchange and table.exchange.is_drawn)


def discard_refusal(table: Table, held: Cards, move: Move) -> str | None:
    size = table.rules.hand_size
    plain = [card for card in held if not table.is_trump(card)]
    if not isinstance(move, Card):
        if plain and may_draw(table) and table.rules.discard == "non_trumps":
            return f"Every card that is not a trump must go, and the {plain[0]} is not one."
        return (
            f"Keep {size} cards at most: discard {len(held) - size} more." if held[size:] else None
        )
    if move in plain:
        return (
            None if held[size:] or may_draw(table) else f"There is no draw, so keep {size} cards."
        )
    if table.rules.discard == "any":
        return _free_trump_refusal(table, held, move)
    if len(held) - len(plain) <= size:
        return f"The {move} is a trump. Only a hand with more than {size} trumps discards one."
    if plain:
        return f"Trumps go last, so discard the {plain[0]} first."
    scoring = scoring_trumps(table)
    if move in scoring and (spare := [card for card in held if card not in scoring]):
        return f"The {move} scores, so a trump such as the {spare[0]} must go before it."
    return None


def _free_trump_refusal(table: Table, held: Cards, trump: Card) -> str | None:
    """Says why a trump may not be discarded, under rules that let any card go."""
    assert table.exchange
    if table.turn == table.bidder and sum(map(table.is_trump, held)) == 1:
        return f"The bidder must keep a trump, and the {trump} is the last."
    if held[table.rules.hand_size :]:
        return None
    if not may_draw(table):
        return f"There is no draw, so keep {table.rules.hand_size} cards."
    return None if table.exchange.spare else f"No card is left to draw in place of the {trump}."
