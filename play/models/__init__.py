"""The rows of players, variants, games, sets of deals, pads and reports."""

from play.models.deals import Deal, DealSet, Reply
from play.models.games import LEVELS, SavedGame, Seat
from play.models.pads import Pad
from play.models.players import KeptRules, Player, Usage
from play.models.reports import Report, RulesReport
from play.models.variants import FormerSlug, Variant

__all__ = [
    "LEVELS",
    "Deal",
    "DealSet",
    "FormerSlug",
    "KeptRules",
    "Pad",
    "Player",
    "Reply",
    "Report",
    "RulesReport",
    "SavedGame",
    "Seat",
    "Usage",
    "Variant",
]
