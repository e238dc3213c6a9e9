"""Turns the measured moves into a verdict, by choosing which other move to set one against."""

from collections.abc import Sequence
from math import hypot
from typing import NamedTuple

from play.bots import club
from play.bots.search.lineup import CLUBS, Lineup
from play.coach.claims.asides import AllButWon, ByThePlaybook
from play.coach.claims.base import Claim, figures_in, worded
from play.coach.close_calls import are_equals
from play.coach.figures import Figures, told_gain
from play.coach.grades import (
    CLEAR,
    LEAST_COSTS,
    LEAST_MARGIN,
    Grade,
    Values,
    grade_of,
    is_a_fault,
    is_behind,
)
from play.coach.reasons import playbook_pick
from play.coach.themes import theme_to_study, themes_at_the_table
from play.coach.verdict_reasons import Rivals, about_a_tie, explain, likeliest_fault
from play.engine import PASS, Card, SeatView
from play.engine.moves import Choice
from play.facts import Facts

DECIDED = 0.02
"""With less chance than this for one side, the points in the hand outweigh it."""


class Verdict(NamedTuple):
    best: Choice
    """The move to make: for a fine one, itself."""
    reason: str
    theme: str
    """The idea to study. Empty where no move is clearly worse."""
    values: Values
    """The figures behind the reason."""
    grade: Grade = Grade.FINE
    cost: float = 0
    error: float = 0
    chance_lost: float = 0
    claims: Sequence[Claim] = ()
    """The reason, before it was put into words."""
    is_rough: bool = False
    """Whether it rests on fewer deals or choices than usual, to keep within a budget."""

    @property
    def figures(self) -> str:
        """The rates that back the reason, as a sentence."""
        return figures_in(self.claims)

    @property
    def topic(self) -> str:
        """What to find a lesson on: the playbook's line that the move follows, or its theme.

        The page's last resort fits any position, and so says less than a theme does.
        """
        lines = (claim.line for claim in self.claims if type(claim) is ByThePlaybook)
        return next((line.id for line in lines if line.rule.part != "otherwise"), self.theme)


def for_a_sound_move(view: SeatView, ties: list[Choice], values: Values, lineup: Lineup) -> Verdict:
    """Sets the first of some sound moves against the likeliest wrong one."""
    choice = ties[0]
    behind = [c for c in values if is_behind(values[c], values[choice])]
    if lineup == CLUBS:
        behind += behind_on_both_counts(view, choice, values)
    behind = [c for c in behind if not _is_its_equal(view, choice, c)]
    faults = [c for c in values if c not in ties and is_a_fault(values[c], values[choice])]
    unsure = [c for c in values if c not in (choice, *behind, *faults)]
    pick = playbook_pick(view, choice)
    by_the_book = pick.cards if pick and choice not in pick.cards else ()
    # To show that a high bid is bad is no case for not bidding at all.
    rivals = [c for c in unsure if c in ties or c in by_the_book or choice == PASS]
    is_wanted = isinstance(choice, int) or not faults  # a bid is set against one near it
    worse = [c for c in values if c in faults or (c in behind and (is_wanted or c in by_the_book))]
    if not worse:
        return for_a_near_tie(view, choice, rivals or unsure, values, lineup)
    fault = likeliest_fault(view, choice, worse)
    return for_the_better_move(
        view, choice, fault, values, rivals if faults else rivals or unsure, lineup
    )


def behind_on_both_counts(view: SeatView, choice: Choice, values: Values) -> list[Choice]:
    """Lists the moves that Club's estimate calls a mistake, and that these deals call a slip.

    Neither is proof alone, but they err apart. It matters where results swing most, as a few
    hundred deals of ten-point cannot show even a whole point.
    """
    worths = {c: each.liking + each.penalty for c, each in club.liked_choices(view).items()}
    return [
        other
        for other in values
        if {choice, other} <= worths.keys()
        and worths[choice] - worths[other] >= LEAST_COSTS[Grade.MISTAKE]
        and values[other].cost - values[choice].cost >= LEAST_COSTS[Grade.INACCURACY]
    ]


def _is_its_equal(view: SeatView, card: Choice, other: Choice) -> bool:
    """Whether two cards are the same in play, so that a gap between them is only a bot's quirk."""
    if not (isinstance(card, Card) and isinstance(other, Card) and view.table.plays):
        return False
    return are_equals(Facts(view), (card, other))


def _figures(values: Values) -> dict[Choice, Figures]:
    return {choice: Figures.of(value) for choice, value in values.items()}


def _rivals(choice: Choice, moves: Sequence[Choice], values: Values) -> Rivals:
    """Picks out, of a move's rivals, those that are clearly within the least margin of it."""
    own = values[choice]

    def widest_gap(move: Choice) -> float:
        return abs(values[move].cost - own.cost) + CLEAR * hypot(values[move].error, own.error)

    return Rivals(moves, [move for move in moves if widest_gap(move) < LEAST_MARGIN])


def for_a_near_tie(
    view: SeatView, choice: Choice, rivals: Sequence[Choice], values: Values, lineup: Lineup
) -> Verdict:
    """Says what a move is for, where none of its rivals is clearly worse."""
    claims = about_a_tie(view, choice, _rivals(choice, rivals, values), _figures(values), lineup)
    return Verdict(choice, worded(claims), "", values, claims=claims)


def for_the_better_move(
    view: SeatView,
    best: Choice,
    other: Choice,
    values: Values,
    rivals: Sequence[Choice],
    lineup: Lineup,
) -> Verdict:
    """Makes the case for one move over a worse one, and names the theme to study."""
    figures = _figures(values)
    right = [choice for choice, value in values.items() if grade_of(value) is Grade.FINE]
    gain = told_gain(view, figures[best], figures[other])
    themes = themes_at_the_table(view, best, other, right, gain)
    claims = explain(view, best, other, figures, _rivals(best, rivals, values), lineup)
    if not DECIDED < values[best].win_chance < 1 - DECIDED:
        claims.append(AllButWon(claims[0].facts))
    theme = theme_to_study(view, themes, (best, other))
    return Verdict(best, worded(claims), theme, values, claims=claims)
