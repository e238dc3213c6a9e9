import numpy as np
import pytest
from django.core.management import call_command

from play.bots.policy import load
from play.bots.policy.net import Described, scores
from play.bots.training import rounds
from play.bots.training.learner import Learner
from play.engine import PRESETS
from tests.sweeps import sweep

EVERY_DECISION = {slug: PRESETS[slug] for slug in ("draw", "call-partner")}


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


def test_training_is_seeded_and_writes_the_shipped_shape(tmp_path, monkeypatch, capsys):
    for name in ("CLASSIC_DEALS", "PRESET_DEALS", "HOUSE_DEALS"):
        monkeypatch.setattr(rounds, name, sweep((8,), getattr(rounds, name)))
    monkeypatch.setattr(rounds, "PRESETS", sweep(EVERY_DECISION, PRESETS))
    files = [tmp_path / "first.npz", tmp_path / "again.npz"]
    for file in files:
        call_command("train", str(file), "--rounds", "1")
        assert "1/1" in capsys.readouterr().err
    first, again, shipped = (
        [layer for policy in nets[:2] for net in policy.nets.values() for layer in net]
        for nets in (*map(load, files), load())
    )
    assert all(map(np.array_equal, first, again))
    assert [layer.shape for layer in first] == [layer.shape for layer in shipped]
