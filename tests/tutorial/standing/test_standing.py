"""The level and the leaks that judged hands add up to."""

from random import Random

import pytest

from play.bots import Level
from play.bots.driver import play_out
from play.bots.search.work import Look
from play.engine import PRESETS, Hand, Rules
from play.engine.families import MODELS, Family
from play.models import Player
from play.playbook import playbook_for
from tests.tutorial.standing.rows import add_hands, fault
from tutorial.standing import measure
from tutorial.standing.evidence import findings
from tutorial.standing.habits import BEFORE_THE_PLAY, habit_named
from tutorial.standing.levels import Mark, level_of, marks_for
from tutorial.standing.measure import Measure, measure_hand
from tutorial.standing.standing import standing_of

SCALE = [Mark("Beginner", 0.6), Mark("Graduate", 0.2), Mark("Club", 0)]


def hands(*costs, **kind):
    return [Measure(1, [fault(cost=cost, **kind)] if cost else []) for cost in costs]


def played(preset, level, seed):
    rules, rng = PRESETS[preset].rules, Random(seed)
    deal = Hand.deal(rules, seed % rules.players, (0,) * rules.columns, rng)
    return play_out(deal, [level.turn] * rules.players, rng)


@pytest.mark.parametrize("preset", MODELS.values())
def test_playing_as_club_does_costs_nothing(preset):
    hand = played(preset, Level.CLUB, 1)
    assert measure_hand(hand, hand.table.bidder) == Measure(1, [])


@pytest.mark.parametrize("preset", ["smear", "call-partner"])
def test_a_hand_keeps_to_its_budget_and_every_parting_has_a_cost(preset, monkeypatch):
    work, value_choices = [], measure.value_choices

    def counted(view, choices, samples, *rest):
        work.append(Look.at(view, choices, samples).work)
        return value_choices(view, choices, samples, *rest)

    monkeypatch.setattr(measure, "value_choices", counted)
    hand = played(preset, Level.BEGINNER, 2)
    partings = measure_hand(hand, hand.table.bidder).partings
    assert 0 < sum(work) <= measure.BUDGET
    assert sum(parting.error is not None for parting in partings) == len(work)
    assert {parting.stage for parting in partings} <= {"bidding", "trump", "declaring"}


@pytest.mark.parametrize("family", Family)
def test_each_familys_marks_are_in_order(family):
    beginner, graduate, club = marks_for(family)
    assert beginner.cost > graduate.cost > club.cost


@pytest.mark.parametrize(
    ("cost", "name"),
    [(1.5, "Newcomer"), (0.6, "Beginner"), (0.4, "Improver"), (0.2, "Graduate"), (0.05, "Club")],
)
def test_a_level_is_named_for_the_nearest_step(cost, name):
    assert level_of(hands(*[cost] * 20), SCALE).name == name
    assert level_of(hands(*[cost] * 4), SCALE).name == "Too early to say"


def test_expert_takes_a_whole_range_that_beats_club():
    assert level_of(hands(*[-0.1] * 10), SCALE).name == "Club"
    assert level_of(hands(*[-0.1] * 100), SCALE).name == "Expert"


@pytest.mark.parametrize("costs", [(0, 0, 0, 2), (0, 0, 0, 0)])
def test_a_range_narrows_and_is_never_a_point(costs):
    levels = [level_of(hands(*costs * times), SCALE) for times in (1, 5, 25)]
    widths = [level.high - level.low for level in levels]
    assert widths[0] > widths[1] > widths[2] > 0
    assert all(level.low <= sum(costs) / 4 < level.high for level in levels)


def test_help_on_half_the_decisions_does_not_halve_the_figure():
    assert level_of([Measure(0.5, [fault(cost=0.3)])] * 10, SCALE).cost == pytest.approx(0.6)


def test_the_trend_needs_enough_hands_and_a_clear_change():
    poor, sound = hands(*[0, 2] * 10), hands(*[0, 0.2] * 10)
    runs = poor, poor + sound, sound + poor, poor + poor
    trends = [level_of(run, SCALE).trend for run in runs]
    assert trends == [None, "improving", "slipping", "steady"]


def test_a_leak_needs_evidence():
    assert not findings(hands(5, 0, 0), 0.6)  # once is no habit
    assert not findings(hands(1, 1, 1, error=0.8), 0.6)
    assert not findings(hands(1, 1, -1, -1), 0.6)  # it gained as much as it lost
    assert not findings(hands(0.2, 0.2, *[0] * 98), 0.6)
    assert not findings(hands(1, 1, 1, habit=""), 0.6)  # the playbook's own card
    assert findings(hands(1, 0, 1), 0.6)


@pytest.mark.parametrize(
    ("since", "is_closing"), [([0] * 5, None), ([0] * 20, True), ([1, 0] * 10, False)]
)
def test_a_leak_says_whether_it_is_closing(since, is_closing):
    assert findings(hands(*[1, 0] * 10, *since), 0.6)[0].is_closing is is_closing


@pytest.mark.parametrize("preset", MODELS.values())
def test_every_habit_has_words(preset):
    rules = PRESETS[preset].rules
    for name in (*BEFORE_THE_PLAY, *(line.id for line in playbook_for(rules).lines)):
        habit = habit_named(name, rules)
        assert "9 " in habit.done(9)
        assert habit.advice.endswith(".")
        assert not {"line", "earlier"} & {*habit.advice.split()}  # it is read apart from the page


@pytest.mark.django_db
def test_leaks_come_costliest_first_and_their_links_open(client):
    client.post("/play/")
    player, line = client.session["player"], playbook_for(Rules()).lines[0]
    add_hands(player, 3, line.id, 0.9, "declaring")
    add_hands(player, 8, cost=0.5)
    worst = add_hands(player, 1, cost=2)
    add_hands(player, 3, "a-line-since-dropped", 3, "defending")
    standing = standing_of(player, Rules())
    passing, cards = standing.leaks
    assert (
        passing.sentence == "You passed 9 hands that were worth a bid. That costs you 0.4 a hand."
    )
    assert (passing.stage, cards.stage) == ("bidding", "declaring")
    assert cards.title == f"Not following “{line.name}”"
    assert [part.cost for part in standing.stages] == pytest.approx([0.4, 0, 0.18, 0.6])
    assert passing.example == f"/play/{worst.pk}/review/?hand=1&at=1"
    assert client.get(passing.example).url.endswith("/?at=1")
    for leak in standing.leaks:
        for link in (leak.lesson, leak.practice):
            assert client.get(link.address, follow=True).status_code == 200


@pytest.mark.django_db
def test_a_standing_reads_only_the_latest_hands_of_its_family(django_assert_num_queries):
    player = Player.objects.create().pk
    add_hands(player, 200, cost=3)
    add_hands(player, 150, cost=0)
    add_hands(player, 10, family="smear")
    with django_assert_num_queries(2):
        standing = standing_of(player, Rules())
    assert (standing.hands, standing.level.cost, standing.leaks) == (100, 0, [])
    assert [period.cost for period in standing.history] == [3] * 7 + [1.5] + [0] * 7
    assert standing_of(None, Rules()).level is None
