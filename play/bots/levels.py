"""The three levels."""

from enum import StrEnum

from play.bots import beginner, club, expert
from play.engine import IllegalMove, Move, SeatView


class Level(StrEnum):
    BEGINNER = "beginner"
    CLUB = "club"
    EXPERT = "expert"

    def turn(self, view: SeatView) -> tuple[Move, ...]:
        """The seat's next move, and any settled on with it, such as further discards."""
        legal = view.legal_moves
        if not legal:
            raise IllegalMove("This seat has no move to make.")
        if len(legal) == 1:
            return legal
        if self is Level.BEGINNER:
            return (beginner.choose_move(view),)
        return club.choose_turn(view) if self is Level.CLUB else expert.choose_turn(view)


def choose_move(view: SeatView, level: Level | str = Level.CLUB) -> Move:
    """A legal move for the seat whose turn it is. The same view always gets the same move."""
    return Level(level).turn(view)[0]
