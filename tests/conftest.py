import gc
import os
from random import Random

import pytest

from tests.sweeps import IS_THOROUGH

# Dozens of tests start `pitch`, and without cached bytecode each would compile Django afresh.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# A worker keeps every course and bank, and looking through them all took a fifth of its time.
gc.set_threshold(100_000, 20, 100)


@pytest.fixture(autouse=True)
def seeded_deals(monkeypatch):
    monkeypatch.setattr("play.games.chance.rng", Random(7))


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    if not (IS_THOROUGH or config.option.markexpr or config.option.keyword):
        config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("thorough")])
        items[:] = [item for item in items if not item.get_closest_marker("thorough")]
    for item in items:
        uses = set(item.fixturenames)
        is_served = {"port", "data_dir"} <= uses and "sqlite_dir" not in uses
        if is_served or item.get_closest_marker("django_db"):
            item.add_marker("database")
