import gc
import os
from random import Random

import pytest

from play.games import traffic
from tests.sweeps import IS_THOROUGH

# Dozens of tests start `pitch`, and without cached bytecode each would compile Django afresh.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# A worker keeps every course and bank, and looking through them all took a fifth of its time.
gc.set_threshold(100_000, 20, 100)


@pytest.fixture(autouse=True)
def seeded_deals(monkeypatch):
    monkeypatch.setattr("play.games.chance.rng", Random(7))


@pytest.fixture(autouse=True)
def quiet_site():
    """Forgets the tables of earlier tests, which would make the site look busy."""
    traffic._moves.clear()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    if not (IS_THOROUGH or config.option.markexpr or config.option.keyword):
        config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("thorough")])
        items[:] = [item for item in items if not item.get_closest_marker("thorough")]
    swept = set()
    for item in filter(is_worth_running_on_postgresql, items):
        if not (is_a_sweep(item) and item.function in swept):
            item.add_marker("database")
        swept.add(item.function)


def is_worth_running_on_postgresql(item):
    """Of the slow tests, only the site's own turn on the database: races, deletions and backups."""
    uses = set(item.fixturenames)
    is_served = {"port", "data_dir"} <= uses and "sqlite_dir" not in uses
    if not (is_served or item.get_closest_marker("django_db")):
        return False
    return item.path.parent.name == "pitchsite" or not item.get_closest_marker("thorough")


def is_a_sweep(item):
    """Whether its cases differ only in the game or the lesson, and so send the same queries."""
    return hasattr(item, "callspec") and item.callspec.params.keys() <= {"game", "rules", "slug"}
