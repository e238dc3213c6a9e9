"""A review that was cut down to fit its budget says so."""

import json
from functools import partial

import pytest

from play.coach import verdicts
from tests.hands import CASES
from tests.pages import soup, text
from tests.pitchsite.test_analyze import analyze
from tests.tutorial.test_reviews import ASKING, THROWN_JACK, open_review
from tutorial.models import HandReview
from tutorial.reviews import notes

pytestmark = pytest.mark.django_db
FORTY_BIDS = "\n".join((CASES / "heavy/forty-points.txt").read_text().splitlines()[:7])


@pytest.fixture
def tight(monkeypatch):
    monkeypatch.setattr(notes, "judge_all", partial(verdicts.judge_all, budget=200_000))


def test_the_page_says_so_and_owns_up_to_the_moves_that_it_passed_over(client, tight):
    page = open_review(client, THROWN_JACK)
    assert "rougher than usual" in text(page.select_one(".panel"))
    assert text(page.select_one("#rough")) == notes.ROUGH
    hand = HandReview.objects.get()
    first_skipped = min(set(range(4)) - {verdict["turn"] for verdict in hand.verdicts})
    page = soup(client.get(hand.get_absolute_url(), {"at": first_skipped + 1}))
    assert "passed over this move" in text(page.select_one(".panel"))


def test_a_review_that_was_stored_without_the_mark_is_not_rough(client, tight):
    open_review(client, THROWN_JACK)
    hand = HandReview.objects.get()
    for verdict in hand.verdicts:
        del verdict["is_rough"]
    hand.save()
    assert "rougher" not in client.get(hand.get_absolute_url()).text


def test_the_command_says_so(tmp_path, capsys, tight):
    assert notes.ROUGH in analyze(tmp_path, capsys, THROWN_JACK)
    assert json.loads(analyze(tmp_path, capsys, THROWN_JACK, "--json"))["is_rough"]


def test_advice_says_so_only_when_it_is_rough(tmp_path, capsys):
    assert notes.ROUGH in analyze(tmp_path, capsys, FORTY_BIDS)
    assert not json.loads(analyze(tmp_path, capsys, ASKING, "--json"))["is_rough"]
