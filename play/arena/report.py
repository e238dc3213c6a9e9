"""A match's result. Standard errors are taken over rounds, as a round's hands share their cards."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from play.arena.match import A, B, Match, Round


class Estimate(NamedTuple):
    mean: float
    error: float

    @classmethod
    def of(cls, totals: Sequence[float], counts: Sequence[int]) -> "Estimate":
        """The mean for one count, from each round's total and count."""
        mean, n = sum(totals) / sum(counts), len(counts)
        squares = sum(
            (total - mean * count) ** 2 for total, count in zip(totals, counts, strict=True)
        )
        return cls(mean, (squares * n / (n - 1)) ** 0.5 / sum(counts) if n > 1 else float("nan"))

    def __format__(self, spec: str) -> str:
        error = "?" if np.isnan(self.error) else format(self.error, spec.lstrip("+"))
        return f"{self.mean:{spec}} ± {error}"


def games_won(rounds: Sequence[Round], bot: int) -> Estimate:
    return Estimate.of([r.wins[bot] for r in rounds], [r.games for r in rounds])


def points_a_hand(rounds: Sequence[Round], bot: int) -> Estimate:
    return Estimate.of([r.points[bot] for r in rounds], [r.hands for r in rounds])


def lead_a_hand(rounds: Sequence[Round]) -> Estimate:
    return Estimate.of([r.points[A] - r.points[B] for r in rounds], [r.hands for r in rounds])


def milliseconds(rounds: Sequence[Round], bot: int, percentile: int) -> float:
    seconds = [taken for played in rounds for taken in played.seconds[bot]]
    return 1000 * float(np.percentile(seconds or [0], percentile))


def report(match: Match, rules_name: str, rounds: Sequence[Round]) -> str:
    rules, bots = match.rules, (A, B)
    hands, games = sum(r.hands for r in rounds), sum(r.games for r in rounds)
    size = f"{games:,} games" if games else f"{len(rounds):,} deals"
    rows = [["Games won", *(f"{games_won(rounds, bot):.1%}" for bot in bots)]] if games else []
    rows += [
        ["Points a hand", *(f"{points_a_hand(rounds, bot):+.3f}" for bot in bots)],
        ["A's lead a hand", f"{lead_a_hand(rounds):+.3f}", ""],
    ]
    for title, percentile in (("median", 50), ("95th percentile", 95)):
        times = (f"{milliseconds(rounds, bot, percentile):.2f} ms" for bot in bots)
        rows.append([f"Time per move, {title}", *times])
    made = [[c for r in rounds for c in r.contracts if c.bot == bot] for bot in bots]
    rows.append(["Bids that stood", *(_bids([c.made for c in own], hands) for own in made)])
    for bid in sorted({contract.bid for own in made for contract in own}):
        cells = (_bids([c.made for c in own if c.bid == bid], len(own)) for own in made)
        rows.append([f"  {rules.bid_name(bid)}", *cells])
    lines = [
        f"A: {match.bots[A]}",
        f"B: {match.bots[B]}",
        f"{rules_name}, seed {match.seed}: {size}, {hands:,} hands",
    ]
    if rules.columns > 2:
        lines.append(f"A plays one seat. B's score is the mean of the other {rules.columns - 1}.")
    table = (f"{title:32}{a:20}{b}".rstrip() for title, a, b in [["", "A", "B"], *rows])
    return "\n".join([*lines, "", *table])


def _bids(made: Sequence[bool], out_of: int) -> str:
    return f"{len(made) / out_of:.0%}, made {np.mean(made):.0%}" if made else "none"
