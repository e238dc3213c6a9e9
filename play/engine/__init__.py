"""The rules of Pitch. The names below are the public API.

Only reading a record from bytes needs more than the standard library.
"""

from play.engine.cards import DECK, JOKERS, SUITS, Card, Suit
from play.engine.errors import IllegalMove, PitchError, RecordError, Unplayable, Unreadable
from play.engine.game import Game
from play.engine.hand import Hand
from play.engine.moves import Draw, Move, Phase, Word
from play.engine.notation import read_card, read_cards, read_move, write_move
from play.engine.options import PASS
from play.engine.points import Point
from play.engine.presets import PRESETS
from play.engine.record import Record, read_record, read_records, write_game, write_record
from play.engine.rules import Rules
from play.engine.scoring import Award, Result, score
from play.engine.table import Play, Table, Trick
from play.engine.view import SeatView

__all__ = [
    "DECK",
    "JOKERS",
    "PASS",
    "PRESETS",
    "SUITS",
    "Award",
    "Card",
    "Draw",
    "Game",
    "Hand",
    "IllegalMove",
    "Move",
    "Phase",
    "PitchError",
    "Play",
    "Point",
    "Record",
    "RecordError",
    "Result",
    "Rules",
    "SeatView",
    "Suit",
    "Table",
    "Trick",
    "Unplayable",
    "Unreadable",
    "Word",
    "read_card",
    "read_cards",
    "read_move",
    "read_record",
    "read_records",
    "score",
    "write_game",
    "write_move",
    "write_record",
]
