"""The rows of players' progress, ratings and reviews, and of what staff have written."""

from tutorial.models.progress import CheckAnswer, DailySession, PracticeDay, Skill, StepDone
from tutorial.models.puzzles import PuzzleAttempt, PuzzleRating, PuzzleReport, Streak
from tutorial.models.reviews import HandReview, Mistake, PlayedHand, Review
from tutorial.models.staff import STAFF_NUMBERS, ClubWork, StaffLesson, StaffPuzzle, StaffStep

__all__ = [
    "STAFF_NUMBERS",
    "CheckAnswer",
    "ClubWork",
    "DailySession",
    "HandReview",
    "Mistake",
    "PlayedHand",
    "PracticeDay",
    "PuzzleAttempt",
    "PuzzleRating",
    "PuzzleReport",
    "Review",
    "Skill",
    "StaffLesson",
    "StaffPuzzle",
    "StaffStep",
    "StepDone",
    "Streak",
]
