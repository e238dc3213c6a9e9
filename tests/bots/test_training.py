import numpy as np
import pytest
from django.core.management import call_command

from play.bots.policy import WEIGHTS, load
from play.bots.policy.net import Described, scores
from play.bots.sim.deals import at
from play.bots.sim.options import NONE
from play.bots.training import rounds, rulesets
from play.bots.training.learner import Learner
from play.bots.training.selfplay import Rival, self_play
from play.engine import PRESETS, Rules
from play.engine.families import Family, family_of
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


def test_a_widened_network_scores_as_it_did(described):
    brief = described._replace(situations=described.situations[:2], options=described.options[:1])
    learner, fuller = (
        Learner.fresh([d], (8, 6), np.random.default_rng(2)) for d in (brief, described)
    )
    expected = scores(learner.finished(), brief)
    learner.widen(fuller)
    assert scores(learner.finished(), described) == pytest.approx(expected, abs=1e-6)


def test_steps_fit_the_targets(described):
    learner, targets = Learner.fresh([described], (32, 16), np.random.default_rng(2)), np.arange(10)
    scaled = learner.scaled(described)
    for _ in range(600):
        layers = learner.forward(scaled)
        learner.step(scaled, layers, targets - layers[-1], rate=0.01)
    assert scores(learner.finished(), described) == pytest.approx(targets, abs=0.3)


def test_training_is_seeded_and_writes_the_shipped_shape(tmp_path, monkeypatch):
    monkeypatch.setattr(rulesets, "PRESET_DEALS", (4,))
    monkeypatch.setattr(rulesets, "HOUSE_DEALS", sweep((), (4,)))
    monkeypatch.setattr(rounds, "PRESETS", EVERY_DECISION)
    files = [tmp_path / "first.npz", tmp_path / "again.npz"]
    for file in files:
        call_command("train", str(file), "--rounds", "1")
    for preset in PRESETS.values():
        first, again, shipped = (
            [layer for policy in nets[:2] for net in policy.nets.values() for layer in net]
            for nets in (load(preset.rules, file) for file in (*files, WEIGHTS))
        )
        assert all(map(np.array_equal, first, again))
        assert [layer.shape for layer in first] == [layer.shape for layer in shipped]


@pytest.mark.parametrize("family", Family)
def test_a_family_practises_only_its_own_games(family):
    tables = rulesets.tables(family, np.random.default_rng(1))
    assert {family_of(rules) for rules, _ in tables} == {family}


def test_against_a_rival_only_one_column_learns():
    def meek(deals, moves):
        return at(moves, (moves != NONE).argmax(1))

    rules = Rules()
    alone, against = (
        self_play(load(rules), rules, 40, np.random.default_rng(1), rival)
        for rival in (None, Rival(meek, meek))
    )
    turns = [
        sum(e.described.situations.shape[1] for name, e in sets if name == "auction")
        for sets in (alone, against)
    ]
    assert turns[0] > 140
    assert 70 < turns[1] <= 80
