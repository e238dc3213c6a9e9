"""What a process keeps between requests. `tests/benchmarks/memory.py` weighs it."""

import gc
import weakref
from functools import _lru_cache_wrapper
from inspect import signature

import pytest

import pitchsite.urls  # noqa: F401 (it imports every module that a worker has)
from play.engine import PRESETS
from tutorial.course.lessons import units
from tutorial.puzzles.bank import shipped_puzzle


def test_the_presets_do_not_push_each_others_courses_out():
    first = [units(preset.rules) for preset in PRESETS.values()]
    again = [units(preset.rules) for preset in PRESETS.values()]
    assert all(one is other for one, other in zip(first, again, strict=True))


def test_every_cache_by_rules_has_a_limit_and_room_for_the_presets():
    caches = [each for each in gc.get_objects() if type(each) is _lru_cache_wrapper]
    ours = [each for each in caches if each.__module__.startswith(("play.", "tutorial."))]
    by_rules = [each for each in ours if {"rules", "layout", "new"} & {*signature(each).parameters}]
    assert len(by_rules) > 10
    sizes = {each.__qualname__: each.cache_info().maxsize or 0 for each in by_rules}
    assert {name: size for name, size in sizes.items() if size < len(PRESETS)} == {}


@pytest.mark.thorough
def test_the_bank_does_not_keep_a_puzzles_exercise():
    exercise = weakref.ref(shipped_puzzle(9).exercise)
    gc.collect()
    assert exercise() is None
