from random import Random

import pytest


@pytest.fixture(autouse=True)
def seeded_picks(monkeypatch):
    monkeypatch.setattr("tutorial.puzzles.picking.rng", Random(7))
    monkeypatch.setattr("tutorial.views.drills.rng", Random(7))
