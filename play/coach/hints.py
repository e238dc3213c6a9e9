"""A hint: the coach's case for a move at the table, and the nudge that a puzzle gives."""

from collections.abc import Sequence

from play.coach.claims.asides import AllButWon
from play.coach.claims.base import Claim, Measured
from play.coach.claims.ties import Undecided
from play.coach.close_calls import after_a_case, for_a_tie
from play.coach.figures import Gain
from play.coach.natural_moves import natural_moves
from play.coach.reasons import case_for, shortened, usual_move
from play.engine import PASS, Phase, SeatView
from play.engine.moves import Choice
from play.facts import Facts
from play.wording.english import sentence
from play.wording.points import point_name


def likeliest_fault(view: SeatView, move: Choice, worse: Sequence[Choice]) -> Choice:
    """The worse move to set a sound one against. `worse` has the least bad first."""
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
    """Why `other` is worse. `rivals` are about as good as the best."""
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
    """What the move is for, where none of its rivals is clearly worse."""
    return shortened(for_a_tie(view, move, rivals, figures))


def hint_for(view: SeatView, won: Gain) -> str:
    if view.table.phase is Phase.AUCTION:
        if won.survives or won.wins_now:
            return "Look at the score. Who can win the game on this hand, and how?"
        return "Picture your best suit as trump. Which points would it bring?"
    if view.table.trump is None:
        return "Which suit would bring the most points as trump? Which of its cards can you spare?"
    if won.point is None:
        return "Which points are still open? Play for the ones that decide the bid."
    lowest = Facts(view).lowest_trump_seen
    if won.point.name == "low" and any(lowest in trick.cards for trick in view.table.tricks):
        return "Low is at stake. Could someone still hold a trump lower than any that has gone?"
    if view.table.rules.jokers_look_alike and won.point.name.startswith("joker"):
        return "A joker is at stake. Who may have one, and what can beat it?"
    name = sentence(point_name(view.table.rules, won.point))
    return {
        "low": "Low is at stake. Which is the lowest trump that you have seen, and where is it?",
        "game": "Game is at stake. Where are the tens, and who will win them?",
    }.get(won.point.name, f"{name} is at stake. Where is it, and what can beat it?")
