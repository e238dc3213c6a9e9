import os
from random import Random

import pytest

# Dozens of tests start `pitch`, and without cached bytecode each would compile Django afresh.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


@pytest.fixture(autouse=True)
def seeded_deals(monkeypatch):
    monkeypatch.setattr("play.games.chance.rng", Random(7))


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        uses = set(item.fixturenames)
        is_served = {"port", "data_dir"} <= uses and "sqlite_dir" not in uses
        if is_served or item.get_closest_marker("django_db"):
            item.add_marker("database")
