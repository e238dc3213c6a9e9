"""What each legal move costs, judged only on what the seat on turn has seen."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

import numpy as np

from play.bots.club import favorite, opinions
from play.bots.levels import Level
from play.bots.policy import load
from play.bots.policy.win_chances import chances
from play.bots.search.leads import with_best_leads
from play.bots.search.lineup import CLUBS, Lineup
from play.bots.search.rollouts import Results, try_lines, worth_of_a_point
from play.bots.sim.layout import layout_of
from play.bots.sim.position import Line, engine_moves, position, sim_moves, sim_seat
from play.bots.validation import check_view
from play.engine import PASS, Card, Move, Phase, PitchError, Point, Rules, SeatView, Table
from play.engine.discarding import discard_moves
from play.engine.moves import Choice

MOST_SAMPLES = 20_000
FEWEST_TO_QUOTE = 30
"""On fewer deals than this, a make rate is noise."""


@dataclass(frozen=True)
class MoveValue:
    move: Move
    cost: float
    """The winning chance that it gives up against the best move, in points."""
    error: float
    """The standard error of `cost`."""
    win_chance: float
    wins_now: float
    """How often this hand wins the game."""
    loses_now: float
    stands: float
    """How often this seat ends up as the bidder."""
    made: float | None
    """How often the bid is made. For a bid: when it stands, or None if it never does."""
    points: Mapping[Point, float]
    """How often this seat's side takes each point, on the same deals as `made`."""
    makes: Mapping[int, float] = field(default_factory=dict)
    """For a bid, on the deals where it stands: how often the side takes enough for each bid of the
    rules. Empty for any other move, and for a bid that stands on too few deals to tell."""
    lead: Move | None = None
    """For a call, the lead with which it was played out."""


def value_moves(
    view: SeatView,
    samples: int = 400,
    seed: int = 0,
    opponents: Level | str = Level.CLUB,
    partner: Level | str = Level.CLUB,
) -> list[MoveValue]:
    """Values every legal move, the best first. The same arguments always give the same answer.

    The other seats play at these levels, with Club for an Expert. This one plays on as Club,
    but for the lead after a call, which is searched for.
    """
    check_view(view)
    if not 2 <= samples <= MOST_SAMPLES:
        raise PitchError(f"samples must be from 2 to {MOST_SAMPLES}, not {samples}.")
    lineup = Lineup.of(view.seat, Level(opponents.lower()), Level(partner.lower()))
    return list(value_choices(view, view.legal_moves, samples, seed, lineup).values())


def value_choices(
    view: SeatView, choices: Iterable[Choice], samples: int, seed: int, lineup: Lineup = CLUBS
) -> dict[Choice, MoveValue]:
    """Values only these choices, and gives the best first."""
    rules, line_of = view.table.rules, _lines(view, choices, samples, seed, lineup)
    results = try_lines(view, dict.fromkeys(sorted(line_of.values()), samples), seed, lineup)
    best = max((result.worth for result in results.values()), key=np.mean)
    point = worth_of_a_point(view, min(max(2, rules.min_bid), rules.hand_points))
    values = {
        choice: _value(view, choice, line, results[line], (best - results[line].worth) / point)
        for choice, line in line_of.items()
    }
    order = sorted(values, key=lambda c: (values[c].cost, line_of[c], str(values[c].move)))
    return {choice: values[choice] for choice in order}


def first_move(view: SeatView, choice: Choice) -> Move:
    return discard_moves(view.table, sorted(choice))[0] if isinstance(choice, frozenset) else choice


def game_chances(table: Table) -> list[float]:
    """Each column's chance of the game before this hand is dealt."""
    start = position(table.as_dealt)
    odds = chances(load(start.layout.rules).chances, start.layout, start.scores, start.hands_left)[
        0
    ]
    return [float(odds[sim_seat(table, n) % len(odds)]) for n in range(table.rules.columns)]


def _lines(
    view: SeatView, choices: Iterable[Choice], samples: int, seed: int, lineup: Lineup
) -> dict[Choice, Line]:
    """Gives the steps with which each choice is played out. A call comes with its best lead."""
    if view.table.phase is not Phase.CALL:
        return {choice: _line(view, choice) for choice in choices}
    calls = [choice for choice in choices if isinstance(choice, Card)]
    return dict(with_best_leads(view, calls, samples, seed, lineup).items())


def _line(view: SeatView, move: Choice) -> Line:
    """Turns a choice into the simulator's steps.

    A card to discard is valued with the discards that Club would add to it.
    """
    table = view.table
    if isinstance(move, frozenset):
        return (layout_of(table.rules).mask(move, table.trump),)
    if table.phase is not Phase.DISCARD or not isinstance(move, Card):
        return sim_moves(table, move)
    (rest,) = favorite(opinions(view.after(move)))
    return (layout_of(table.rules).mask([move], table.trump) | rest,)


def _value(
    view: SeatView, choice: Choice, line: Line, results: Results, costs: np.ndarray
) -> MoveValue:
    move, is_call = first_move(view, choice), view.table.phase is Phase.CALL
    is_bid = isinstance(move, int) and move != PASS
    counted = results.is_bidder if is_bid else np.ones(len(costs), bool)
    made, shares = None, {}
    if counted.any():
        made = float(results.made[counted].mean())
        rates = results.points[counted].mean(0).tolist()
        shares = dict(zip(view.table.rules.points, rates, strict=True))
    return MoveValue(
        move,
        cost=float(costs.mean()),
        error=standard_error(costs, results.origins),
        win_chance=float(results.win_chance.mean()),
        wins_now=float(np.mean(results.ends_game & (results.win_chance == 1))),
        loses_now=float(np.mean(results.ends_game & (results.win_chance == 0))),
        stands=float(results.is_bidder.mean()),
        made=made,
        points=shares,
        makes=_makes(view.table.rules, results) if is_bid else {},
        lead=engine_moves(view.table, line[1:])[0] if is_call else None,
    )


def standard_error(costs: np.ndarray, origins: np.ndarray) -> float:
    """Estimates the standard error of the mean cost.

    The deals of one origin err together, so their gaps from the mean are added up.
    """
    n, apart = len(costs), costs.var(ddof=1) / len(costs)
    gaps, sizes = np.bincount(origins, costs - costs.mean()), np.bincount(origins)
    together = (gaps**2 / (n * np.maximum(n - sizes, 1))).sum()
    return float(max(apart, together) ** 0.5)


def _makes(rules: Rules, results: Results) -> dict[int, float]:
    stood = results.is_bidder
    if stood.sum() < FEWEST_TO_QUOTE:
        return {}
    taken = results.points[stood] @ [point.value for point in rules.points]
    makes = {bid: taken >= min(bid, rules.hand_points) for bid in rules.bids if bid != PASS}
    if rules.slam == "smudge":
        makes[rules.top_bid] &= results.sweeps[stood]
    return {bid: float(made.mean()) for bid, made in makes.items()}
