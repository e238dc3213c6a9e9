"""The rows of players, variants, games, pads and reports."""

from play.models.games import LEVELS, SavedGame, Seat
from play.models.pads import Pad
from play.models.players import KeptRules, Player, Usage
from play.models.reports import Report, RulesReport
from play.models.variants import FormerSlug, Variant

__all__ = [
    "LEVELS",
    "FormerSlug",
    "KeptRules",
    "Pad",
    "Player",
    "Report",
    "RulesReport",
    "SavedGame",
    "Seat",
    "Usage",
    "Variant",
]
