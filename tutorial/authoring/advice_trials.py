"""Tries each piece of advice against the other move, where it arises in Club's own games."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

from play.arena.report import Estimate
from play.arena.workers import in_parallel
from play.bots import Level, value_moves
from play.bots.driver import play_on
from play.coach.figures import is_in_doubt
from play.coach.maxims import ADVICE
from play.engine import PRESETS, Game, SeatView
from play.facts import Facts

SAMPLES = 40
GAMES_A_ROUND = 8
MOST_ROUNDS = 100


def gains_in_a_game(rules: str, wanted: Sequence[str], seed: str) -> dict[str, list[float]]:
    """Plays a game, and measures in points what each piece of advice gains, once a hand at most."""
    rng, gains = Random(seed), defaultdict[str, list[float]](list)
    game = Game.start(PRESETS[rules].rules, rng)
    while True:
        bots = [Level.CLUB.turn] * len(game.hand.held)
        *turns, last = game.hand, *play_on(game.hand, bots, rng)
        views = [hand.view(hand.table.turn) for hand in rng.sample(turns, len(turns))]
        views = [view for view in views if not (view.table.exchange and view.table.exchange.step)]
        for name in wanted:
            tried = (gain for view in views if (gain := _gain(name, view)) is not None)
            if (found := next(tried, None)) is not None:
                gains[name].append(found)
        game = Game((last,))
        if game.winner is not None:
            return gains
        game = game.deal(rng)


def _gain(name: str, view: SeatView) -> float | None:
    if (choice := ADVICE[name].choice(Facts(view))) is None:
        return None
    values = {value.move: value for value in value_moves(view, SAMPLES)}
    advised, other = (values[moves[0]] for moves in choice)
    if not is_in_doubt((advised.win_chance + other.win_chance) / 2):
        return None
    return other.cost - advised.cost


def try_advice(
    names: Sequence[str], positions: int, seed: int
) -> Iterator[tuple[str, list[float]]]:
    """Yields each piece of advice's name with its gains, as soon as it has enough of them."""
    gains: dict[str, list[float]] = {name: [] for name in names}
    with in_parallel() as each:
        for number in range(MOST_ROUNDS):
            for rules in sorted({ADVICE[name].rules for name in gains}):
                wanted = [name for name in gains if ADVICE[name].rules == rules]
                seeds = [f"{seed} {number} {game}" for game in range(GAMES_A_ROUND)]
                for found in each(partial(gains_in_a_game, rules, wanted), seeds):
                    for name, more in found.items():
                        gains[name] += more
            for name in [name for name, found in gains.items() if len(found) >= positions]:
                yield name, gains.pop(name)[:positions]
    yield from gains.items()


def mean_gain(gains: Sequence[float]) -> Estimate:
    return Estimate.of(gains or [0], [1] * max(1, len(gains)))
