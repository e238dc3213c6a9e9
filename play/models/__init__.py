from play.models.games import LEVELS, SavedGame
from play.models.players import Player, Usage
from play.models.reports import Report, RulesReport
from play.models.variants import Variant

__all__ = ["LEVELS", "Player", "Report", "RulesReport", "SavedGame", "Usage", "Variant"]
