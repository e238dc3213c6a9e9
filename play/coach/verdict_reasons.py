"""Chooses the claims that go with a verdict: in a hint, a warning or a review."""

from collections.abc import Sequence

from play.coach.claims.asides import AllButWon
from play.coach.claims.base import Claim, Measured
from play.coach.claims.ties import Undecided
from play.coach.close_calls import after_a_case, for_a_tie
from play.coach.natural_moves import natural_moves
from play.coach.reasons import case_for, shortened, usual_move
from play.engine import PASS, Phase, SeatView
from play.engine.moves import Choice


def likeliest_fault(view: SeatView, move: Choice, worse: Sequence[Choice]) -> Choice:
    """Picks the worse move to set a sound one against. `worse` has the least bad first."""
    if (usual := usual_move(view, move, worse)) is not None:
        return usual
    natural = [] if view.table.phase is Phase.DISCARD else natural_moves(view)
    return next(choice for choice in (*natural, *worse) if choice in worse)


def explain(
    view: SeatView,
    best: Choice,
    other: Choice,
    figures: Measured,
    rivals: Sequence[Choice] = (),
    is_decided: bool = False,
) -> list[Claim]:
    """Lists the claims that show why `other` is worse. `rivals` are about as good as the best."""
    case = case_for(view, best, other, figures)
    close = after_a_case(case, best, rivals, figures)
    is_borderline = best == PASS and any(isinstance(claim, Undecided) for claim in close)
    case = for_a_tie(view, best, rivals, figures) if is_borderline else [*case, *close]
    if is_decided:
        case.append(AllButWon(case[0].facts))
    return shortened(case)


def about_a_tie(
    view: SeatView, move: Choice, rivals: Sequence[Choice], figures: Measured
) -> list[Claim]:
    """Lists the claims that say what a move is for, where none of its rivals is clearly worse."""
    return shortened(for_a_tie(view, move, rivals, figures))
