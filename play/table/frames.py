"""Turns the moves between a player's turns into frames, which the browser shows in turn."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from play.engine import Table
from play.table import narration
from play.table.board import Board


class Frame(NamedTuple):
    board: Board
    caption: str


def frames(boards: Iterable[Board], before: Table | None = None) -> Iterator[Frame]:
    for board in boards:
        table = board.table
        if table.exchange and table.exchange.is_mid_turn:
            continue  # a seat's discards are shown together
        ends_trick = before is None or table.tricks != before.tricks
        lands = before is None or table.out == before.out
        caption = narration.last_move(board.view, before)
        yield Frame(replace(board, lingers=ends_trick, lands=lands), caption)
        before = table
