"""Signing in joins a guest's history to an account's."""

from datetime import timedelta
from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from pitchsite.accounts.merging import merge
from play.engine import read_record
from play.models import KeptRules, Player, SavedGame
from play.models.stored_hand import store_hand
from tests.hands import RECORD
from tests.pitchsite.visits import PUZZLES, data_of, sign_in, sign_up, solve
from tests.play.friends import Party
from tutorial.models import (
    CheckAnswer,
    Mistake,
    PuzzleAttempt,
    PuzzleRating,
    Review,
    Skill,
    StepDone,
)

pytestmark = pytest.mark.django_db
NOW = timezone.now()
LATER = NOW + timedelta(days=1)


def test_a_puzzle_that_both_tried_counts_once_for_its_themes(client):
    def counts(visitor):
        return {s["name"]: (s["tried"], s["right"]) for s in data_of(visitor)["skills"]}

    sign_up(client)
    guest, alone = Client(), Client()
    for who, number, is_right in [
        (client, 0, False),
        (guest, 0, True),
        (guest, 1, True),
        (client, 1, False),
        (guest, 2, True),
    ]:
        for visitor in (who, alone):
            solve(visitor, PUZZLES[number], is_right)
    sign_in(guest)
    assert counts(guest) == counts(alone)
    assert counts(guest)["name-trump"] == (3, 2)
    assert [attempt["solved"] for attempt in data_of(guest)["puzzles"]] == [True] * 3


def test_a_mended_mistake_stays_mended_and_otherwise_the_sooner_date_holds():
    guest, own = Player.objects.create(), Player.objects.create()
    dates = [(NOW, LATER, NOW), (LATER, NOW, NOW), (None, NOW, None), (NOW, None, None)]
    for key, (theirs, ours, _) in enumerate(dates):
        Mistake.objects.create(player=guest, key=key, due=theirs)
        Mistake.objects.create(player=own, key=key, due=ours)
    merge(guest, own)
    assert [row.due for row in Mistake.objects.order_by("key")] == [due for *_, due in dates]


def test_the_sooner_drill_comes_back_under_the_rules_of_its_miss():
    guest, own = Player.objects.create(), Player.objects.create()
    Skill.objects.create(player=guest, name="score", due=NOW, missed_under="the guest's")
    Skill.objects.create(player=own, name="score", due=LATER, missed_under="the account's")
    merge(guest, own)
    assert Skill.objects.values_list("due", "missed_under").get() == (NOW, "the guest's")


@pytest.mark.parametrize("field", ["is_right", "is_revisited"])
def test_a_check_answer_keeps_what_either_side_earned(field):
    guest, own = Player.objects.create(), Player.objects.create()
    for step, answers in enumerate([(True, False), (False, True), (False, False)]):
        for player, is_earned in zip((guest, own), answers, strict=True):
            fields = {"is_right": False} | {field: is_earned}
            CheckAnswer.objects.create(player=player, lesson="a", step=step, **fields)
    merge(guest, own)
    assert [*CheckAnswer.objects.order_by("step").values_list(field, flat=True)] == [
        True,
        True,
        False,
    ]


def test_the_host_signs_in_where_a_guest_at_the_same_table_has_opened_its_review():
    party = Party()
    host, guest = party.people
    sign_up(host)
    SavedGame.objects.update(hands=[store_hand(read_record(RECORD).hand())])
    guests = guest.get(f"{party.address}review/").url
    sign_in(guest)
    for browser in (guest, host):
        own = Review.objects.get(pk=browser.get(f"{party.address}review/").url.split("/")[2])
        assert (own.seat, own.hands.count()) == (party.saved.people[0].number, 1)
        assert browser.get(guests).status_code == 200


def with_history(numbers):
    player, rating = Player.objects.create(), {"rating": 1000, "deviation": 100}
    rows = {
        StepDone: lambda n: {"lesson": "a", "step": n},
        CheckAnswer: lambda n: {"lesson": "a", "step": n, "is_right": n % 2},
        Mistake: lambda n: {"key": n, "due": NOW},
        PuzzleAttempt: lambda n: (
            {"puzzle": n, "right_first_time": n % 2, "solved": n % 2, "change": 0} | rating
        ),
    }
    for model, fields in rows.items():
        model.objects.bulk_create(model(player=player, **fields(n)) for n in numbers)
    Skill.objects.create(player=player, name="name-trump", tried=len(numbers))
    ratings = (PuzzleRating(puzzle=n, **rating) for n in numbers)
    PuzzleRating.objects.bulk_create(ratings, ignore_conflicts=True)
    return player


def test_a_merge_takes_as_many_queries_at_a_hundred_times_the_history():
    def queries(size):
        guest, own = with_history(range(2 * size)), with_history(range(size, 3 * size))
        with CaptureQueriesContext(connection) as sent:
            merge(guest, own)
        for model in (StepDone, CheckAnswer, Mistake, PuzzleAttempt):
            assert model.objects.filter(player=own).count() == 3 * size
        return len(sent)

    assert queries(2) == queries(200) < 60


def test_the_upgrade_keeps_the_rules_that_a_player_had_marked():
    marked, _ = Player.objects.create(own_rules="smear"), Player.objects.create()
    import_module("play.migrations.0003_keep_marked_rules").keep_marked_rules(apps, None)
    assert [(row.player, row.key) for row in KeptRules.objects.all()] == [(marked, "smear")]
