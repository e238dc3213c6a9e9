"""The rules and the scores that self-play practises under."""

from contextlib import suppress
from itertools import count
from random import Random

import numpy as np

from play.bots.sim.bits import Array
from play.engine import PRESETS, Rules, Unplayable
from play.engine.families import Family, family_of
from play.engine.rules import CHOICES

PRESET_DEALS, HOUSE_DEALS = (384,) * 3, (112,) * 2
"""A round: a batch of this many deals, each under rules of its own."""
FAVORITES = {"classic": 8, "ten-point": 2, "cutthroat-3": 2}
"""How many times as often as the rest of its family a preset is played."""
SEATINGS = [
    *({"sides": "solo", "players": str(players)} for players in (2, 3, 3, 4, 5)),
    *({"sides": "called", "players": str(players)} for players in (4, 5, 5, 6)),
    *({"sides": "teams", "players": str(players)} for players in (4, 6)),
    {"sides": "pairs", "players": "6"},
]
CHANGES = {name: list(values) for name, values in CHOICES.items()} | {
    "players": ["2", "3", "4", "5", "6", "8"],
    "jokers": ["0", "1", "2"],
    "off_cards": ["none", "J", "A,J", "J,3", "5"],
    "removed_ranks": ["none", "4", "4,6,7", "2,3,4,5,6"],
    "kitty": ["0", "2", "4", "6"],
    "hands": ["0", "0", "0", "4"],
    "min_bid": ["1", "2", "3", "4"],
    "target": ["5", "7", "11", "15", "21", "52", "100"],
}
POINTS = [
    "high",
    "low",
    "game",
    "J",
    "10",
    "9",
    "5",
    "3",
    "2",
    "A",
    "K",
    "offJ",
    "off5",
    "joker1",
    "joker2",
]


def tables(family: Family, rng: np.random.Generator) -> list[tuple[Rules, int]]:
    """Picks the rules for a round, and how many deals to play under each."""
    chooser = Random(int(rng.integers(2**63)))
    slugs = [slug for slug, preset in PRESETS.items() if family_of(preset.rules) is family]
    weights = [FAVORITES.get(slug, 1) for slug in slugs]
    presets = (PRESETS[chooser.choices(slugs, weights)[0]].rules for _ in count())
    houses = (rules for _ in count() if family_of(rules := house_rules(chooser)) is family)
    return [*zip(presets, PRESET_DEALS, strict=False), *zip(houses, HOUSE_DEALS, strict=False)]


def house_rules(rng: Random) -> Rules:
    """Changes a few options of a random preset, as a table might have them."""
    rules = rng.choice(list(PRESETS.values())).rules
    for _ in range(rng.randint(2, 10)):
        with suppress(Unplayable):
            rules = rules.changed(_change(rules, rng))
    return rules


def _change(rules: Rules, rng: Random) -> dict[str, str]:
    kind = rng.random()
    if kind < 0.08:
        size = rng.choice([3, 4, 5, 6, 7, 8, 9, 11])
        return {"hand_size": str(size), "deal": str(size + rng.choice([0, 0, 3]))}
    if kind < 0.16:
        return rng.choice(SEATINGS)
    if kind < 0.3:
        name = rng.choice(POINTS)
        others = [str(point) for point in rules.points if point.name != name]
        worth = rng.choice([None, None, "", "", "/h", ":2", ":3", ":5", ":9"])
        return {"points": ",".join(others if worth is None else [*others, name + worth])}
    name = rng.choice(list(CHANGES))
    return {name: rng.choice(CHANGES[name])}


def starting_scores(rules: Rules, n: int, rng: np.random.Generator) -> Array:
    """Draws totals from any point in a game, mostly close and sometimes far apart."""
    reach = rules.target + rules.hand_points * (rules.finish == "must_bid") // 2
    level = np.where(rng.random((n, 1)) < 0.1, 0, rng.integers(0, reach + 1, (n, 1)))
    gap = rules.hand_points * rng.choice([0.3, 0.8, 1.2, 2.2], (n, 1))
    scores: Array = level + np.rint(gap * rng.standard_normal((n, rules.columns))).astype(int)
    if rules.finish != "must_bid":
        scores = np.where(scores >= rules.target, 2 * rules.target - 1 - scores, scores)
    return np.maximum(scores, 0) if rules.floor == "zero" else scores
