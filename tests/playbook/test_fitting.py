"""The search for lines finds a rule that was planted, and prices lines as the page plays them."""

from random import Random

import pytest

from play.engine import Rules
from play.playbook import playbook_for
from play.playbook.fitting import Decision, Evidence, Search
from play.playbook.watching import savings_in_hand, watch_hand
from tests.pitchsite.commands import pitch
from tests.playbook.test_pages import card_choices


def decisions(cost_of):
    rng = Random(3)
    views = [view for _ in range(12) for view in card_choices(Rules(), rng) if view.table.trump]
    return [Decision(v, None, {card: cost_of(v, card) for card in v.legal_cards}) for v in views]


def test_the_arrays_cost_what_the_page_plays():
    rng, book = Random(4), playbook_for(Rules())
    watched = decisions(lambda view, card: rng.random())
    costs, _ = Evidence(watched).follow([line.rule for line in book.lines])
    assert list(costs) == pytest.approx([d.costs[book.pick(d.view).card] for d in watched])


def test_a_planted_rule_is_found():
    def cost_of(view, card):
        """Only a lead matters, and it should be the highest card."""
        heights = {c: (view.table.is_trump(c), c.rank) for c in view.legal_cards}
        return float(not view.table.trick and heights[card] != max(heights.values()))

    evidence = Evidence(decisions(cost_of))
    (rule,) = Search(evidence).fit(1)
    assert (rule.conditions, rule.kinds, rule.order) == ((), (), "highest")
    saved, error = evidence.saving([rule], 0)
    assert saved > 3 * error > 0


@pytest.mark.thorough
def test_the_command_measures_each_line_and_proposes_a_page():
    command = ("fit_playbook", "cutthroat-3", "--hands", "2")
    assert "±" in pitch(*command).stdout.partition("The fitted page")[2]
    assert "keep-your-last-trump" in pitch(*command, "--measure").stdout


def test_the_quick_savings_are_those_of_valuing_every_card():
    book, rules = playbook_for(Rules()), Rules()
    evidence = Evidence(watch_hand(rules, 1, 0))
    savings = savings_in_hand(rules, 1, 0)
    assert any(saved for _, saved in savings)
    for place, line in enumerate(book.lines[:-1]):
        mean, _ = evidence.saving([each.rule for each in book.lines], place)
        quick = sum(saved for decider, saved in savings if decider == line.id) / len(savings)
        assert quick == pytest.approx(mean, abs=0.01)
