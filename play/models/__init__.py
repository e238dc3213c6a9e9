from play.models.games import LEVELS, SavedGame
from play.models.players import KeptRules, Player, Usage
from play.models.reports import Report, RulesReport
from play.models.variants import FormerSlug, Variant

__all__ = [
    "LEVELS",
    "FormerSlug",
    "KeptRules",
    "Player",
    "Report",
    "RulesReport",
    "SavedGame",
    "Usage",
    "Variant",
]
