"""Trains a set of networks for each family of games, two courses at a time."""

from concurrent.futures import Future, ProcessPoolExecutor, as_completed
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

ROUNDS = 750


class Course(NamedTuple):
    family: Family
    follows: str | None
    """The course whose networks it starts from."""
    length: float
    """As a share of the longest course."""
    rate: float
    sees_all: bool = False
    """Whether the quick policy gets every feature of the play. That makes it slower by half."""


COURSES = {
    "four-point": Course(Family.FOUR_POINT, None, 1, 0.0015),
    "cutthroat": Course(Family.CUTTHROAT, "four-point", 0.3, 0.0007),
    "many-points": Course(Family.TEN_POINT, None, 0.38, 0.002),
    "smear": Course(Family.SMEAR, "many-points", 0.28, 0.0015),
    "pedro": Course(Family.PEDRO, "smear", 0.28, 0.0013),
    "call-partner": Course(Family.CALL_PARTNER, "many-points", 0.18, 0.0012),
    "ten-point": Course(Family.TEN_POINT, "many-points", 0.4, 0.001, sees_all=True),
}


def train(rounds: int, seed: int) -> dict[Family, dict[str, Net]]:
    """Runs the courses, and returns each family's networks by name, from its last course."""
    trained = {}
    with ProcessPoolExecutor(2) as pool:

        def start(after: str | None, learners: Learners) -> dict[Future[Learners], str]:
            heirs = (name for name, course in COURSES.items() if course.follows == after)
            return {pool.submit(study, name, learners, rounds, seed): name for name in heirs}

        jobs = start(None, fresh_learners(seed))
        while jobs:
            name = jobs.pop(job := next(as_completed(jobs)))
            trained[COURSES[name].family] = finished(job.result())
            jobs |= start(name, job.result())
    return trained


def study(name: str, learners: Learners, rounds: int, seed: int) -> Learners:
    course, place = COURSES[name], list(COURSES).index(name)
    rounds = ceil(rounds * course.length)
    if course.sees_all:
        learners["quick-play"].widen(learners["club-play"])
    for number in trange(rounds, desc=name, unit="round", position=place):
        rng = np.random.default_rng((seed, place, number))
        nets = Nets.from_named(finished(learners))
        sets = [self_play(nets, rules, n, rng) for rules, n in tables(course.family, rng)]
        learn(learners, sets, course.rate * rate_at(number, rounds), rng)
    return learners
