"""Trains a set of networks for each family of games, two families at a time."""

from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, ProcessPoolExecutor, wait
from math import ceil
from typing import NamedTuple

import numpy as np
from tqdm import trange

from play.bots.policy import Nets
from play.bots.policy.net import Net
from play.bots.training.rounds import Learners, finished, fresh_learners, learn, rate_at
from play.bots.training.rulesets import tables
from play.bots.training.selfplay import self_play
from play.engine.families import Family

ROUNDS = 1300


class Course(NamedTuple):
    follows: Family | None
    """The family whose networks it starts from."""
    length: float
    """As a share of the longest course."""
    rate: float


COURSES = {
    Family.FOUR_POINT: Course(None, 1, 0.0015),
    Family.CUTTHROAT: Course(Family.FOUR_POINT, 0.19, 0.0007),
    Family.TEN_POINT: Course(None, 0.22, 0.002),
    Family.SMEAR: Course(Family.TEN_POINT, 0.19, 0.0015),
    Family.PEDRO: Course(Family.SMEAR, 0.18, 0.0013),
    Family.CALL_PARTNER: Course(Family.TEN_POINT, 0.1, 0.0012),
}


def train(rounds: int, seed: int) -> Iterator[tuple[Family, dict[str, Net]]]:
    """Each family's networks by name, as its course ends."""
    with ProcessPoolExecutor(2) as pool:
        start = fresh_learners(seed)
        jobs = {pool.submit(study, first, start, rounds, seed) for first in _after(None)}
        while jobs:
            done, jobs = wait(jobs, return_when=FIRST_COMPLETED)
            for family, learners in (job.result() for job in done):
                jobs |= {pool.submit(study, f, learners, rounds, seed) for f in _after(family)}
                yield family, finished(learners)


def study(family: Family, learners: Learners, rounds: int, seed: int) -> tuple[Family, Learners]:
    course, place = COURSES[family], list(COURSES).index(family)
    rounds = ceil(rounds * course.length)
    for number in trange(rounds, desc=family, unit="round", position=place):
        rng = np.random.default_rng((seed, place, number))
        nets = Nets.from_named(finished(learners))
        sets = [self_play(nets, rules, n, rng) for rules, n in tables(family, rng)]
        learn(learners, sets, course.rate * rate_at(number, rounds), rng)
    return family, learners


def _after(family: Family | None) -> list[Family]:
    return [heir for heir, course in COURSES.items() if course.follows is family]
