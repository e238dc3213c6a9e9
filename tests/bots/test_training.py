import numpy as np
import pytest

from play.bots.policy.net import Described, scores
from play.bots.training.learner import Learner


@pytest.fixture
def described():
    rng = np.random.default_rng(1)
    situations = np.vstack([np.ones(5), rng.normal(2, 3, (3, 5))])
    return Described(situations, rng.normal(1, 2, (4, 10)), np.arange(5).repeat(2))


def test_a_finished_network_scores_raw_inputs_as_the_learner_scores_scaled_ones(described):
    learner = Learner.fresh([described], (8, 6), np.random.default_rng(2))
    expected = learner.forward(learner.scaled(described))[-1]
    assert scores(learner.finished(), described) == pytest.approx(expected, abs=1e-6)


def test_steps_fit_the_targets(described):
    learner, targets = Learner.fresh([described], (32, 16), np.random.default_rng(2)), np.arange(10)
    scaled = learner.scaled(described)
    for _ in range(600):
        layers = learner.forward(scaled)
        learner.step(scaled, layers, targets - layers[-1], rate=0.01)
    assert scores(learner.finished(), described) == pytest.approx(targets, abs=0.3)
