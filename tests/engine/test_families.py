import pytest

from play.engine import PRESETS
from play.engine.families import family_of


@pytest.mark.parametrize(
    ("slug", "changes", "family"),
    [
        ("classic", {}, "four-point"),
        ("three-pairs", {}, "four-point"),
        ("classic", {"jokers": "1"}, "four-point"),  # it scores nothing
        ("five-point", {}, "smear"),
        ("smear", {}, "smear"),
        ("seven-point", {}, "ten-point"),
        ("ten-point-smear", {}, "ten-point"),
        ("nine-point", {}, "pedro"),
        ("cinch", {}, "pedro"),
        ("auction-pitch", {}, "cutthroat"),
        ("ten-point", {"sides": "solo", "players": "3", "slam": "none"}, "cutthroat"),
        ("call-partner", {}, "call-partner"),
    ],
)
def test_the_options_decide_the_family(slug, changes, family):
    assert family_of(PRESETS[slug].rules.changed(changes)) == family
