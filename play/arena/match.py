"""Plays each deal once from every place at the table, so that the luck of the cards cancels."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache, partial
from random import Random
from time import perf_counter
from typing import NamedTuple

from play.arena.outside import OutsideBot, kill_all
from play.arena.workers import in_parallel
from play.bots import Level, guide, rule_based
from play.bots.driver import Bot, play_out
from play.engine import Hand, Move, Rules, SeatView, Table, score
from play.engine.game import MAX_HANDS, deal_to, next_table
from play.playbook.bots import graduate_turn, habits_turn, playbook_turn

A, B = 0, 1
OWN_BOTS: dict[str, Bot] = {level: level.turn for level in Level}
OWN_BOTS |= {"plain": rule_based.choose_turn, "guide": guide.choose_turn}
OWN_BOTS |= {"playbook": playbook_turn, "graduate": graduate_turn, "habits": habits_turn}


@dataclass(frozen=True)
class Match:
    """A takes each column of the score sheet in turn, and B takes the rest."""

    bots: tuple[str, str]
    rules: Rules
    rounds: int
    """A round is one deal, or the deals of one game, played from every column."""
    is_games: bool
    seed: int = 0
    timeout: float = 10


class Contract(NamedTuple):
    bot: int
    bid: int
    made: bool


@dataclass
class Round:
    hands: int = 0
    games: int = 0
    wins: list[float] = field(default_factory=lambda: [0, 0])
    """By bot, as is each field below but the contracts. B's is the mean of its columns."""
    points: list[float] = field(default_factory=lambda: [0, 0])
    contracts: list[Contract] = field(default_factory=list)
    seconds: tuple[list[float], list[float]] = field(default_factory=lambda: ([], []))


def play_match(match: Match) -> Iterator[Round]:
    """In order, so that the result does not depend on the number of cores."""
    with in_parallel(match.rounds, tidy_up=kill_all) as each:
        yield from each(partial(play_round, match), range(match.rounds))


def play_round(match: Match, number: int) -> Round:
    rules, played = _shared(match.rules), Round()
    rng = Random(f"{match.seed} {number}")
    own: dict[str, Bot] = OWN_BOTS | {"random": partial(_at_random, rng)}
    bots = [
        _timed(own.get(name.strip().lower()) or _outside(match, n), played.seconds[n])
        for n, name in enumerate(match.bots)
    ]
    for column in range(rules.columns):
        seats = [A if rules.column_of(seat) == column else B for seat in range(rules.players)]
        fresh, winner = Table(rules, number % rules.players, (0,) * rules.columns), None
        for deal in range(MAX_HANDS if match.is_games else 1):
            luck = Random(f"{match.seed} {number} {deal}")
            table = play_out(deal_to(fresh, luck), [bots[bot] for bot in seats], luck).table
            result = score(table)
            played.hands += 1
            _credit(played.points, result.change, column)
            if not table.is_thrown_in:
                played.contracts.append(Contract(seats[table.bidder], table.bid, result.made))
            fresh, winner = next_table(table), result.winner
            if winner is not None:
                break
        if match.is_games:
            played.games += 1
            _credit(played.wins, [winner == n for n in range(rules.columns)], column)
    return played


def _credit(totals: list[float], by_column: Sequence[int], column: int) -> None:
    totals[A] += by_column[column]
    totals[B] += (sum(by_column) - by_column[column]) / (len(by_column) - 1)


@lru_cache(maxsize=32)
def _shared(rules: Rules) -> Rules:
    """The first copy to reach this worker, with all that it has worked out since."""
    Level.CLUB.turn(_first_view(rules))  # loads the weights before any move is timed
    return rules


@cache
def _outside(match: Match, number: int) -> Bot:
    """It has made one move already, so that its start is not timed."""
    bot = OutsideBot(match.bots[number], match.timeout)
    bot(_first_view(match.rules))
    return bot


def _first_view(rules: Rules) -> SeatView:
    return Hand.deal(rules, rules.players - 1, (0,) * rules.columns, Random(0)).view(0)


def _at_random(rng: Random, view: SeatView) -> tuple[Move, ...]:
    return (rng.choice(view.legal_moves),)


def _timed(bot: Bot, seconds: list[float]) -> Bot:
    def timed(view: SeatView) -> Sequence[Move]:
        start = perf_counter()
        moves = bot(view)
        seconds.append(perf_counter() - start)
        return moves

    return timed
