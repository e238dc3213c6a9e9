"""The moments between a player's move and their next, for the browser to pace."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from play.table import narration
from play.table.board import Board


class Frame(NamedTuple):
    board: Board
    caption: str


def frames(boards: Iterable[Board]) -> list[Frame]:
    return [
        Frame(replace(board, lingers=True), narration.last_move(board.view)) for board in boards
    ]
