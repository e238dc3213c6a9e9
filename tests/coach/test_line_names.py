"""A reason names a line of the playbook only where the name fits the card."""

import pytest

from play.coach.claims.base import worded
from play.coach.claims.line_names import READS_TRUE
from play.coach.figures import Figures
from play.coach.verdict_reasons import for_a_right_answer
from play.engine import PRESETS, read_card
from play.engine.families import MODELS
from play.playbook import playbook_for
from tests.hands import view_after

CUTTHROAT = PRESETS["cutthroat-3"].rules


def reason_for(view, card, other):
    card, other = read_card(card), read_card(other)
    points = [0] * len(view.table.rules.points)
    figures = {card: Figures(0, 0, 0, 0, 50, points), other: Figures(1, 0, 0, 0, 50, points)}
    return worded(for_a_right_answer(view, card, other, figures))


@pytest.mark.parametrize(
    ("moves", "cards", "card", "other", "name", "is_cited"),
    [
        ("2 pass pass AH 5C 6C 8C", "7D KS QS JS TS", "7D", "KS", "Throw small", True),
        ("2 pass pass AH 5H 6H 8C", "9H KS QS JS TS", "9H", "KS", "Throw small", False),
        ("pass pass 2 AH 5H 6H", "KS 3D 4C 2C 2S", "KS", "3D", "Lead high", True),
        ("pass pass 2 AH 5H 6H", "5S 3D 4C 2C 2S", "5S", "3D", "Lead high", False),
    ],
)
def test_a_line_is_named_only_where_it_reads_true(moves, cards, card, other, name, is_cited):
    view = view_after(moves, cards, CUTTHROAT, dealer=2)
    pick = playbook_for(CUTTHROAT).pick(view)
    assert (pick.line.name, pick.card) == (name, read_card(card))
    assert (name in reason_for(view, card, other)) == is_cited
    exception = reason_for(view, other, card)
    assert (name in exception) == is_cited
    assert "This is an exception to the playbook" in exception


def test_each_name_that_is_tested_is_on_some_page():
    pages = (playbook_for(PRESETS[game].rules) for game in MODELS.values())
    assert READS_TRUE.keys() <= {line.id for page in pages for line in page.lines}
