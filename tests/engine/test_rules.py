import ast
import sys
from pathlib import Path

import pytest

import play.engine
from play.engine import PRESETS, Rules, Unplayable


def test_the_engine_imports_only_the_standard_library():
    imported = set()
    for path in Path(play.engine.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module)
    outside = {name for name in imported if not name.startswith("play.engine")}
    assert {name.partition(".")[0] for name in outside} <= sys.stdlib_module_names


def test_the_presets_offer_their_own_bids():
    assert PRESETS["classic"].rules.bids == (0, 2, 3, 4, 5)
    for slug, sides in {"eleven": 2, "eleven-2": 2, "eleven-3": 3}.items():
        rules = PRESETS[slug].rules
        assert (rules.bids, rules.target, rules.side_count) == ((0, 1, 2, 3, 4), 11, sides)


@pytest.mark.parametrize(
    ("options", "blamed", "reason"),
    [
        ({"players": "3"}, "sides", "Two equal teams"),
        ({"players": "9"}, "players", "seats 2"),
        ({"min_bid": "5"}, "min_bid", "The lowest bid is 5, but a hand has only 4 points."),
        ({"min_bid": "0"}, "min_bid", "1 or more"),
        ({"first_lead": "any"}, "first_lead", "The first lead sets trump"),
        ({"target": "0"}, "target", "from 1"),
        ({"target": "lots"}, "target", "whole number"),
        ({"follow": "never"}, "follow", "must be one of"),
        ({"points": "high,high,low"}, "points", "each once"),
        ({"points": "high,game/h"}, "points", "Game is counted"),
        ({"colour": "red"}, "colour", "no option"),
    ],
)
def test_unplayable_rules_name_the_option(options, blamed, reason):
    with pytest.raises(Unplayable, match=reason) as caught:
        Rules().changed(options)
    assert caught.value.option == blamed
