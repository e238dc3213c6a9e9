"""The nudge that a puzzle or a lesson gives a solver who asks for help."""

from play.coach.figures import Gain
from play.engine import Phase, SeatView
from play.facts import Facts
from play.wording.english import sentence
from play.wording.points import point_name


def nudge_for(view: SeatView, won: Gain) -> str:
    """Points a solver to what is at stake, without giving the move away."""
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
