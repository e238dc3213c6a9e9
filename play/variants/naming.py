"""Names house rules by their nearest preset, and by what differs from it."""

from functools import lru_cache

from play.engine import PRESETS, Rules
from play.engine.families import family_of
from play.variants.rulebook.options import answer
from play.variants.rulebook.prose import changed_options
from play.wording.english import counted

LONGEST_NAME = 60
"""What a saved game has room for."""


@lru_cache(maxsize=256)
def nearest_preset(rules: Rules) -> str:
    """Finds the slug of the preset that is most like these rules.

    Each point that differs counts, as the points are most of what makes a game.
    """

    def distance(slug: str) -> int:
        preset = PRESETS[slug].rules
        points = {point.name for point in rules.points} ^ {point.name for point in preset.points}
        is_a_stranger = family_of(rules) is not family_of(preset)
        return len(changed_options(rules, preset)) + len(points) + 2 * is_a_stranger

    return min(PRESETS, key=distance)


def changes_in_brief(rules: Rules, base: Rules) -> list[str]:
    """Gives a phrase for each difference, with the length of the game first, as players say it."""
    names = sorted(changed_options(rules, base), key=lambda name: name not in ("hands", "target"))
    return [
        "own points"
        if name == "points" and rules.hand_points == base.hand_points
        else answer(rules, name).phrase
        for name in names
    ]


def house_name(rules: Rules) -> str:
    """Names a set of rules, as in "Ten-Point Pitch, to 52, first joker wins"."""
    preset = PRESETS[nearest_preset(rules)]
    changes = changes_in_brief(rules, preset.rules)
    for shown in range(len(changes), 0, -1):
        more = [counted(len(changes) - shown, "more change")] if shown < len(changes) else []
        if len(name := ", ".join([preset.name, *changes[:shown], *more])) <= LONGEST_NAME:
            return name
    return f"{preset.name}, {counted(len(changes), 'change')}" if changes else preset.name
