"""Writes a hand in the record's one clean form."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from play.engine.cards import Card, Cards
from play.engine.game import Game
from play.engine.hand import Hand
from play.engine.moves import Draw, Phase, Word
from play.engine.notation import write_cards, write_move
from play.engine.presets import PRESETS
from play.engine.record.account import Account, account_lines
from play.engine.record.exchange import exchange_field
from play.engine.record.reader import lead_shows_trump
from play.engine.record.values import write_scores
from play.engine.rules import Rules
from play.engine.table import Table


def write_record(hand: Hand) -> str:
    """Writes a hand as a record. A seat's discards are written once it has finished them."""
    return "\n".join([*_opening(hand.table, hand.dealt, hand.kitty), *_card_lines(hand)]) + "\n"


def write_known(table: Table, held: Sequence[Cards | None]) -> str:
    """Writes a hand as a record, with only the cards that are known and no word of the exchange.

    `held` is None for a seat whose cards are not known.
    """
    return "\n".join([*_opening(table, dealt_cards(table, held), ()), *_play_lines(table)]) + "\n"


def write_one_side(table: Table, account: Account) -> str:
    """Writes a hand as a record, with one seat's cards and its account of the exchange."""
    rules = table.rules
    dealt = [account.dealt if seat == account.seat else None for seat in range(rules.players)]
    lines = _opening(table, dealt, account.kitty, names_trump=True)
    return "\n".join([*lines, *account_lines(rules, account), *_play_lines(table)]) + "\n"


def _play_lines(table: Table) -> list[str]:
    lines = [f"Call: {table.called.code}"] if table.called else []
    lines += ["Play:"] if table.plays else []
    then, pending = replace(table, tricks=(), trick=None, out=()), []
    for move in table.turns_played:
        before, then = then, then.after(move)
        pending.append(write_move(table.rules, move))
        if len(then.tricks) > len(before.tricks):
            lines.append(" ".join(pending))
            pending = []
    if pending:
        lines.append(" ".join(pending))
    return lines


def dealt_cards(table: Table, held: Sequence[Cards | None]) -> tuple[Cards | None, ...]:
    """Lists what each known seat holds, together with what it has played."""
    return tuple(
        None if cards is None else (*cards, *table.cards_played(seat))
        for seat, cards in enumerate(held)
    )


def _opening(
    table: Table, dealt: Sequence[Cards | None], kitty: Cards, names_trump: bool = False
) -> list[str]:
    rules = table.rules
    lines = [
        f"Rules: {write_rules(rules)}",
        f"Dealer: {rules.seat_names[table.dealer]}",
        f"Score: {write_scores(rules, table.scores)}",
    ]
    if rules.hands:
        lines.append(f"Hands played: {table.hands_played}")
    lines += (f"{rules.seat_names[s]} shows: {write_cards(cards)}" for s, cards in table.misdeals)
    lines += (
        f"{name}: {write_cards(cards)}"
        for name, cards in zip(rules.seat_names, dealt, strict=True)
        if cards is not None
    )
    if kitty:
        lines.append(f"Kitty: {write_cards(kitty)}")
    if table.bids:
        lines.append("Bids: " + " ".join(map(rules.bid_name, table.bids)))
    is_shown = table.plays and lead_shows_trump(rules, table.plays[0].card)
    if table.trump and (names_trump or not is_shown or table.exchange or table.called):
        lines.append(f"Trump: {table.trump.plural}")
    return lines


def write_game(game: Game) -> str:
    return "\n".join(map(write_record, game.hands))


def _card_lines(hand: Hand) -> Iterator[str]:
    """Yields the record's lines for the exchange, the call and the play."""
    table = hand.restart().table
    pending: list[str] = []
    for move in hand.moves:
        after = table.after(move)
        if isinstance(move, Draw):
            yield f"{exchange_field(table)}: {write_cards(move.cards)}"
        elif move is Word.KEEP:
            yield f"{exchange_field(table)}: {' '.join(pending) or 'none'}"
            pending = []
        elif table.phase is Phase.CALL:
            yield f"Call: {write_move(table.rules, move)}"
        elif isinstance(move, Card | Word):
            if after.plays and not table.plays:
                yield "Play:"
            pending.append(write_move(table.rules, move))
            if len(after.tricks) > len(table.tricks):
                yield " ".join(pending)
                pending = []
        table = after
    if pending and table.plays:
        yield " ".join(pending)


@lru_cache(maxsize=64)
def write_rules(rules: Rules) -> str:
    """Writes rules as the nearest preset, and then the options that differ from it."""
    slug = min(PRESETS, key=lambda slug: len(rules.differences(PRESETS[slug].rules)))
    changes = rules.differences(PRESETS[slug].rules)
    return " ".join([slug, *(f"{name}={text}" for name, text in changes.items())])
