"""Each task that staff can set refuses a position with a cause, or is true of it."""

from collections import Counter
from random import Random

import pytest

from play.coach.turns import as_text
from play.engine import PASS, PRESETS, Phase, Record, read_record
from play.engine.families import MODELS
from play.engine.record.writer import write_known
from play.table.south import players_seat, turned_to_south
from tests.hands import random_play
from tests.sweeps import sweep
from tests.tutorial.task_oracle import right_answers
from tutorial.authoring.giveaway_check import giveaway_faults
from tutorial.authoring.staff_check import misfit, worked_out
from tutorial.authoring.staff_deals import DEALERS, deal_for
from tutorial.authoring.task_needs import NEEDS, lacking_in_rules
from tutorial.course.staff_lessons import plain_step, set_task
from tutorial.exercises.goals import AT_THE_TABLE, GOALS, PLAN
from tutorial.exercises.kinds import TASKS as KNOWN
from tutorial.exercises.staff_tasks import TASKS

pytestmark = pytest.mark.django_db
FEW_CARDS = 8
"""An open hand is solved only with so few left, as the oracle tries every line."""
LONE_ACE = "Dealer: East\nSouth: AH 7H 9C 4C 8D 5S"
SMEAR = "Rules: smear\nDealer: North\nSouth: AH KH 2H 9C 4C 8D 5S 6S 7S\n"
SMEAR += "Bids: 2 pass pass pass\nTrump: hearts"


def positions(rules, rng, share):
    """Yields a deal's states from some seat, each with the deal played out. Play is thinned."""
    bids = [PASS] * rules.players
    bids[rng.randrange(rules.players - 1)] = rng.randint(rules.min_bid, rules.hand_points)
    states = list(random_play(rules, rng, bids if rng.random() < 0.8 else ()))
    for before, hand in zip([None, *states], states, strict=False):
        table = hand.table
        if table.exchange and table.exchange.is_mid_turn:
            continue  # a record cannot stop here
        if not before or before.table.phase is not table.phase or rng.random() < share:
            seat = table.turn if rng.random() < 0.85 else rng.randrange(rules.players)
            yield turned_to_south(hand, seat), states[-1]


def as_typed(hand, rng):
    """The position's record, which now and then gives only South's cards."""
    table, south = hand.table, players_seat(hand.table.rules)
    if rng.random() < 0.7 or (table.rules.has_exchange and table.trump and not table.plays):
        return as_text(Record.of(hand))
    held = [cards if seat == south else None for seat, cards in enumerate(hand.held)]
    if not table.trump:
        held[south] = hand.dealt[south]
    return write_known(table, held)


def check(task, text, record, hand, last):
    """Holds a task's verdicts to the oracle's. Returns whether it had any."""
    if misfit(task, record) or task == "best move":  # the coach has an oracle of its own
        return False
    exercise = set_task(task, record)
    is_too_long = len(hand.unplayed) > FEW_CARDS
    if exercise.needs_working and (is_too_long or isinstance(worked_out(task, text), str)):
        return False
    expected = right_answers(task, exercise.view, record.full_hand or hand, last)
    if task == "score hand":
        right, count = exercise.solution(), len(exercise.points)
        sides = [award.partition(": ")[2] for award in right[:count]]
        assert (sides, sorted(map(int, right[count:]))) == expected, text
    else:
        answers = (a for a in exercise.answers() if exercise.kind != "play" or len(a) == 1)
        passed = {answer for answer in answers if exercise.grade(answer).verdict != "wrong"}
        assert passed == expected, f"{task}\n{text}"
    return True


def sweep_deals(rules, seeds, share):
    met, phases = Counter(), set()
    for seed in seeds:
        rng = Random(seed)
        for hand, last in positions(rules, rng, share):
            record = read_record(text := as_typed(hand, rng))
            phases.add(record.table.phase)
            met.update(task for task in TASKS if check(task, text, record, hand, last))
    return met, phases


@pytest.mark.parametrize("game", MODELS.values())
def test_a_task_is_refused_or_true_in_every_phase(game):
    met, phases = sweep_deals(PRESETS[game].rules, range(sweep(2, 6)), share=0.25)
    assert {Phase.AUCTION, Phase.PLAY, Phase.OVER} <= phases
    assert len(met) >= 15


@pytest.mark.parametrize("game", sweep(["classic"], ["classic", "ten-point", "call-partner"]))
def test_a_position_is_dealt_for_each_task_and_its_table_gives_nothing_away(game):
    rules = PRESETS[game].rules
    tasks = [task for task in TASKS if task != "best move" and not lacking_in_rules(task, rules)]
    assert len(tasks) > 25
    for task in tasks:
        record = read_record(deal_for(task, rules, "seed"))
        assert (record.table.rules, misfit(task, record)) == (rules, "")
        assert not list(giveaway_faults(plain_step(task, set_task(task, record))))


def test_every_task_has_its_needs_its_finder_and_a_judge():
    assert TASKS.keys() == NEEDS.keys() == DEALERS.keys()
    assert {f"play {goal}" for goal in GOALS.keys() - {AT_THE_TABLE, PLAN}} <= TASKS.keys()
    assert all(name in KNOWN[kind] for kind, name in map(str.split, TASKS))


def passing(task, text):
    record = read_record(text)
    assert misfit(task, record) == ""
    exercise = set_task(task, record)
    return {" ".join(a) for a in exercise.answers() if exercise.grade(a).verdict == "right"}


@pytest.mark.parametrize(
    ("task", "text", "right"),
    [
        ("pick only-if-sure", LONE_ACE, {"pass"}),
        ("pick only-if-sure", "Dealer: East\nSouth: AH KH QH JH 8D 5S", {"2"}),
        ("pick only-if-sure", "Rules: cutthroat-3\nDealer: East\nSouth: AH 2H 9C 4C 8D 5S", {"2"}),
        (
            "select scoring",
            "Dealer: East\nSouth: AH 9H 2H JH TD 5S\nBids: 2 pass pass pass\nPlay: 9H 3H 4H 5H",
            {"AH 2H JH"},
        ),
        ("pick sure-high", f"Rules: eleven\n{LONE_ACE}\nBids: 2 pass pass pass", {"hearts"}),
    ],
)
def test_answers_that_were_worked_out_by_reading_the_cards(task, text, right):
    assert passing(task, text) == right


@pytest.mark.parametrize(
    ("task", "text", "cause"),
    [
        ("pick take-trick", SMEAR, "turn to play a card"),
        ("pick most-points", f"Rules: pedro\n{LONE_ACE} 2C 3C 4D", "Game is not a point"),
        ("choose bidder", "Rules: setback\nDealer: East\nBids: pass pass pass pass", "passed"),
        # Six top trumps take every trick, and so Low and Game as well.
        ("count sure-points", "Dealer: East\nSouth: AH KH QH JH TH 9H", "no simple count"),
        # The ace can catch only one of the two jacks.
        (
            "pick only-if-sure",
            "Rules: ten-point\nDealer: East\nSouth: KH QH JH JD 4C 5C 6S 7S 8S",
            "no simple count",
        ),
        # Every trump is dealt, and the others have too few small ones to guard all their points.
        (
            "count sure-points",
            "Rules: ten-point\nDealer: East\nSouth: AH KH QH JH 4C 5C 6S 7S 8S",
            "no simple count",
        ),
        (
            "select scoring",
            "Dealer: East\nSouth: KH 9H 2H JH TD 5S\nBids: 2 pass pass pass\nPlay: 9H 3H 4H 5H",
            "whether the K♥ is High",
        ),
    ],
)
def test_a_position_on_which_a_task_would_be_false_is_refused(task, text, cause):
    assert cause in misfit(task, read_record(text))
