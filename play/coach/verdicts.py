"""The coach's advice in a position, and its verdict on what was done there."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache
from math import hypot, inf
from typing import NamedTuple

from play.bots import MoveValue, club
from play.bots.policy import pace
from play.bots.search.lineup import CLUBS, Lineup
from play.bots.search.work import Look, fitted, work_of
from play.bots.validation import check_view
from play.bots.valuation import value_choices
from play.coach.claims.asides import AllButWon, ByThePlaybook
from play.coach.claims.base import Claim, figures_in, worded
from play.coach.claims.ties import Undecided
from play.coach.close_calls import are_equals
from play.coach.figures import STANDARD_ERRORS, Figures, told_gain
from play.coach.reasons import playbook_pick
from play.coach.themes import theme_to_study, themes_at_the_table
from play.coach.verdict_reasons import Rivals, about_a_tie, explain, likeliest_fault
from play.engine import PASS, Card, Phase, SeatView
from play.engine.moves import Choice
from play.facts import Facts

BUDGET = 40_000
"""Moves played in the simulator for a first look."""
FEWEST, MOST = 80, 400
BIDDING = 2
"""A bid gets this many times the deals, as its results vary most."""
DEEPER, DEEPEST = 4, 1800
"""A move that may be a fault is tried again: on this many times the deals, up to this many."""
UNSURE = 3
"""And on this many times more, if it then looks like a fault but is not clearly one."""
HINT, JUDGMENT, REVIEW = 300_000, 1_250_000, 5_000_000
"""The most work for a first or second look, for one move's verdict, and for a whole hand's."""
QUICK_HINT = 170_000
"""A hint gets fewer deals where the first look would take more work than this."""
CLOSE_CALL = 100_000
"""The most work for a hint that is tried twice."""
COACHED_MOVE = 550_000
"""The most work for a verdict at the table, where the bots' replies must fit in the same second."""
FIRST_SHARE = 0.6
"""First looks may take this much of a budget. The rest is for the moves that may be faults."""
BEYOND_DOUBT = 6
"""A blunder by this many standard errors needs no second look."""
DECIDED = 0.02
"""With less chance than this for one side, the points in the hand outweigh it."""
LEAST_MARGIN = 0.05
"""A move is set against another only if it gains this much."""
CLEAR = 2
"""A reason prefers one move to another at this many standard errors. A grade needs more."""

Values = Mapping[Choice, MoveValue]


class Grade(StrEnum):
    FINE = "fine"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def words(self) -> str:
        """What a player is told. The value is what is stored, and what programs are given."""
        return {Grade.INACCURACY: "slip", Grade.BLUNDER: "costly mistake"}.get(self, self.value)


LEAST_COSTS = {Grade.BLUNDER: 0.6, Grade.MISTAKE: 0.3, Grade.INACCURACY: 0.15}


def grade_of(value: MoveValue) -> Grade:
    is_clear = value.cost >= STANDARD_ERRORS * value.error
    grades = (grade for grade, least in LEAST_COSTS.items() if is_clear and value.cost >= least)
    return next(grades, Grade.FINE)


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


def samples_for(view: SeatView, choices: int) -> int:
    table = view.table
    to_play = table.rules.players * (table.rules.hand_size - len(table.tricks))
    samples = max(FEWEST, min(MOST, int(BUDGET * pace(table.rules)) // (choices * to_play)))
    return samples * (BIDDING if table.phase is Phase.AUCTION else 1)


def deeper_samples(view: SeatView, choices: int) -> int:
    return min(DEEPEST, DEEPER * samples_for(view, choices))


def _is_plain_blunder(values: Values, best: Choice, choice: Choice) -> bool:
    if choice not in values:  # a set of discards that Club never thought of
        return False
    cost, error = values[choice].cost - values[best].cost, values[choice].error
    return cost >= LEAST_COSTS[Grade.BLUNDER] + BEYOND_DOUBT * error


def _is_near_tie(value: MoveValue) -> bool:
    return value.cost + value.error < LEAST_COSTS[Grade.INACCURACY]


def _first_plan(view: SeatView) -> Look:
    check_view(view)
    liked = club.liked_choices(view)
    ranked = sorted(liked, key=liked.__getitem__, reverse=True)
    return fitted([Look.at(view, ranked, samples_for(view, len(liked)))], HINT)[0]


@lru_cache(maxsize=256)
def _first_look(look: Look, lineup: Lineup) -> tuple[Choice, Values]:
    """The move to advise, and each move's value. Club's habits settle what the deals do not."""
    liked = club.liked_choices(look.view)
    values = value_choices(look.view, look.choices, look.samples, 0, lineup)
    least = LEAST_COSTS[Grade.INACCURACY]
    close = (c for c, value in values.items() if value.cost <= max(least, 2 * value.error))
    return max(close, key=liked.__getitem__), values


@dataclass
class _Case:
    """A choice, and what the looks at it have found so far."""

    view: SeatView
    choice: Choice
    best: Choice
    values: Values
    is_rough: bool
    lineup: Lineup
    again: Values | None = None
    """The figures that grade it, unless it is one of the ties."""

    @classmethod
    def opened(cls, look: Look, choice: Choice, lineup: Lineup) -> "_Case":
        best, values = _first_look(look, lineup)
        again = values if _is_plain_blunder(values, best, choice) else None
        return cls(look.view, choice, best, values, look.is_rough, lineup, again)

    @property
    def ties(self) -> list[Choice]:
        near = (c for c, value in self.values.items() if c != self.best and _is_near_tie(value))
        return [self.best, *near]

    @property
    def is_open(self) -> bool:
        return self.again is None and self.choice not in self.ties

    @property
    def is_unsure(self) -> bool:
        """Whether it looks like a fault, but is not clearly one."""
        assert self.again
        played = self.again[self.choice]
        return played.cost >= LEAST_COSTS[Grade.INACCURACY] and grade_of(played) is Grade.FINE

    @property
    def second_plan(self) -> Look:
        samples = deeper_samples(self.view, len(self.values))
        return fitted([Look.at(self.view, (self.best, self.choice), samples)], HINT)[0]

    def look_again(self, look: Look, seed: int, lineup: Lineup) -> None:
        """Uses fresh deals, so that the luck which made one move look best convicts no other."""
        self.again = value_choices(self.view, look.choices, look.samples, seed, lineup)
        self.is_rough |= look.is_rough

    def verdict(self) -> Verdict:
        return self._graded()._replace(is_rough=self.is_rough)

    def _graded(self) -> Verdict:
        view, choice, best, again = self.view, self.choice, self.best, self.again
        if again is None:
            ties = [choice, *(tie for tie in self.ties if tie != choice)]
            return _fine(view, ties, self.values, self.lineup)
        played = replace(again[choice], cost=again[choice].cost - again[best].cost)
        grade = grade_of(played)
        if grade is Grade.FINE:
            return _tie(view, choice, [best], again, self.lineup)
        lost = max(0.0, again[best].win_chance - played.win_chance)
        case = _case_for(view, best, choice, {**self.values, **again}, (), self.lineup)
        cost = round(played.cost, 2)
        return case._replace(grade=grade, cost=cost, error=played.error, chance_lost=lost)


def advise(view: SeatView, lineup: Lineup = CLUBS) -> Verdict:
    """Advises the seat on turn. The same view and lineup always get the same advice.

    A close call is tried again on more deals, where there is time for that.
    """
    look = _first_plan(view)
    if look.work > QUICK_HINT and not look.is_rough:
        look = look._replace(samples=int(look.samples * QUICK_HINT / look.work))
    verdict = _hint(look, lineup)
    times = min(DEEPER, int(CLOSE_CALL // look.work) - 1)
    if times > 1 and any(isinstance(claim, Undecided) for claim in verdict.claims):
        return _hint(look._replace(samples=times * look.samples), lineup)
    return verdict


def _hint(look: Look, lineup: Lineup) -> Verdict:
    """Advises the playbook's card if it does as well as Club's, and neither if clearly behind."""
    liked, values = _first_look(look, lineup)
    top, pick = min(values, key=lambda choice: values[choice].cost), playbook_pick(look.view, liked)
    by_the_book = (
        card
        for card in (pick.cards if pick and liked not in pick.cards else ())
        if card in values
        and _is_near_tie(values[card])
        and values[card].cost < values[liked].cost + LEAST_MARGIN
    )
    sound = (c for c in (*by_the_book, liked) if not _is_behind(values[c], values[top]))
    return _Case.opened(look, next(sound, top), lineup).verdict()


def judge(
    view: SeatView, choice: Choice, lineup: Lineup = CLUBS, budget: float = JUDGMENT
) -> Verdict:
    """Grades a legal choice by the seat on turn, on only what that seat could see."""
    (verdict,) = judge_all([(view, choice)], lineup, budget)
    assert verdict  # a budget never leaves out its only look
    return verdict


def judge_all(
    decisions: Sequence[tuple[SeatView, Choice]], lineup: Lineup = CLUBS, budget: float = REVIEW
) -> list[Verdict | None]:
    """Judges some decisions on one budget, and gives None for any that it cannot afford.

    The moves that Club likes least come first, as the faults are most likely among them.
    """
    order = sorted(range(len(decisions)), key=lambda n: _approval(*decisions[n]))
    looks = fitted([_first_plan(decisions[n][0]) for n in order], FIRST_SHARE * budget)
    cases = {
        n: _Case.opened(look, decisions[n][1], lineup)
        for n, look in zip(order, looks, strict=False)
    }
    _look_closer(list(cases.values()), lineup, budget - work_of(looks))
    verdicts = {n: case.verdict() for n, case in cases.items() if not case.is_open}
    return [verdicts.get(n) for n in range(len(decisions))]


def _approval(view: SeatView, choice: Choice) -> float:
    """How much more Club likes a choice than the best of the others."""
    likings = {each: opinion.liking for each, opinion in club.liked_choices(view).items()}
    return likings.pop(choice, -inf) - max(likings.values(), default=0)


def _look_closer(cases: list[_Case], lineup: Lineup, budget: float) -> None:
    """Gives each possible fault a second look and, if it is still unclear, a third."""
    doubtful = [case for case in cases if case.is_open]
    looks = fitted([case.second_plan for case in doubtful], budget)
    budget -= work_of(looks)
    for case, look in zip(doubtful, looks, strict=False):
        case.look_again(look, 1, lineup)
        if case.is_unsure:
            third = look._replace(samples=UNSURE * look.samples)
            if third.work <= budget:
                budget -= third.work
                case.look_again(third, 2, lineup)
            else:
                case.is_rough = True


def _fine(view: SeatView, ties: list[Choice], values: Values, lineup: Lineup) -> Verdict:
    """Sets the first of some sound moves against the likeliest wrong one."""
    choice = ties[0]
    behind = [c for c in values if _is_behind(values[c], values[choice])]
    behind = [c for c in behind if not _is_its_equal(view, choice, c)]
    faults = [c for c in values if c not in ties and _is_a_fault(values[c], values[choice])]
    unsure = [c for c in values if c not in (choice, *behind, *faults)]
    pick = playbook_pick(view, choice)
    by_the_book = pick.cards if pick and choice not in pick.cards else ()
    # To show that a high bid is bad is no case for not bidding at all.
    rivals = [c for c in unsure if c in ties or c in by_the_book or choice == PASS]
    is_wanted = isinstance(choice, int) or not faults  # a bid is set against one near it
    worse = [c for c in values if c in faults or (c in behind and (is_wanted or c in by_the_book))]
    if not worse:
        return _tie(view, choice, rivals or unsure, values, lineup)
    fault = likeliest_fault(view, choice, worse)
    return _case_for(view, choice, fault, values, rivals if faults else rivals or unsure, lineup)


def _is_its_equal(view: SeatView, card: Choice, other: Choice) -> bool:
    """Whether two cards are the same in play, so that a gap between them is only a bot's quirk."""
    if not (isinstance(card, Card) and isinstance(other, Card) and view.table.plays):
        return False
    return are_equals(Facts(view), (card, other))


def _is_a_fault(value: MoveValue, sound: MoveValue) -> bool:
    return grade_of(value) is not Grade.FINE and value.cost > sound.cost + LEAST_MARGIN


def _is_behind(value: MoveValue, sound: MoveValue) -> bool:
    """Whether a move is clearly worse than a sound one, though perhaps by too little to grade."""
    return value.cost - sound.cost >= max(LEAST_MARGIN, CLEAR * hypot(value.error, sound.error))


def _figures(values: Values) -> dict[Choice, Figures]:
    return {choice: Figures.of(value) for choice, value in values.items()}


def _rivals(choice: Choice, moves: Sequence[Choice], values: Values) -> Rivals:
    """Picks out, of a move's rivals, those that are clearly within the least margin of it."""
    own = values[choice]

    def widest_gap(move: Choice) -> float:
        return abs(values[move].cost - own.cost) + CLEAR * hypot(values[move].error, own.error)

    return Rivals(moves, [move for move in moves if widest_gap(move) < LEAST_MARGIN])


def _tie(
    view: SeatView, choice: Choice, rivals: Sequence[Choice], values: Values, lineup: Lineup
) -> Verdict:
    claims = about_a_tie(view, choice, _rivals(choice, rivals, values), _figures(values), lineup)
    return Verdict(choice, worded(claims), "", values, claims=claims)


def _case_for(
    view: SeatView,
    best: Choice,
    other: Choice,
    values: Values,
    rivals: Sequence[Choice],
    lineup: Lineup,
) -> Verdict:
    figures = _figures(values)
    right = [choice for choice, value in values.items() if grade_of(value) is Grade.FINE]
    gain = told_gain(view, figures[best], figures[other])
    themes = themes_at_the_table(view, best, other, right, gain)
    claims = explain(view, best, other, figures, _rivals(best, rivals, values), lineup)
    if not DECIDED < values[best].win_chance < 1 - DECIDED:
        claims.append(AllButWon(claims[0].facts))
    theme = theme_to_study(view, themes, (best, other))
    return Verdict(best, worded(claims), theme, values, claims=claims)
