"""Computer players. They see one seat's view and nothing else. The names below are public."""

from play.bots.levels import Level, choose_move
from play.bots.valuation import MoveValue, value_moves

__all__ = ["Level", "MoveValue", "choose_move", "value_moves"]
