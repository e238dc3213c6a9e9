from random import Random

import pytest


@pytest.fixture(autouse=True)
def seeded_deals(monkeypatch):
    monkeypatch.setattr("play.games.rng", Random(7))
