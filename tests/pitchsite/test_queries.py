"""A page's queries are pinned, and do not grow with what a player has done."""

import pytest

from play.engine import Hand, read_record
from play.models import SavedGame
from play.models.stored_hand import store_hand
from tests.hands import RECORD
from tests.pages import HTMX, LEGAL_MOVE, soup, submission
from tests.pitchsite.visits import PUZZLES, do_everything, solve
from tutorial.models import HandReview

pytestmark = pytest.mark.django_db
QUERIES = {
    "/": 6,
    "/learn/": 7,  # two of them only while nothing is done in the game in use
    "/learn/tricks/2/": 4,
    "/puzzles/": 13,  # likewise
    "/puzzles/next/": 8,
    "/puzzles/9/": 3,
    "/today/": 6,
    "/progress/": 16,
    "/history/": 5,
    "/play/": 7,
}


def test_each_pages_queries(client, django_assert_num_queries):
    for puzzles in (PUZZLES[1:2], PUZZLES[2:20]):
        do_everything(client)
        for puzzle in puzzles:
            solve(client, puzzle)
            table = soup(client.post("/play/", {"rules": "classic"}, follow=True))
        for address, count in QUERIES.items():
            with django_assert_num_queries(count, info=address):
                client.get(address)
        with django_assert_num_queries(3):
            client.post(*submission(table.select_one(LEGAL_MOVE)), headers=HTMX)


@pytest.mark.thorough
def test_a_long_games_sheet_and_review_do_no_more_work(
    client, django_assert_num_queries, monkeypatch
):
    stored, moves, after = store_hand(read_record(RECORD).hand()), [], Hand.after
    monkeypatch.setattr(Hand, "after", lambda hand, move: moves.append(move) or after(hand, move))
    address, replayed = client.post("/play/").url, []
    for hands in (2, 20):
        SavedGame.objects.update(hands=[stored] * hands)
        review = client.get(f"{address}review/").url
        client.get(f"{review}?more")
        HandReview.objects.update(**HandReview.objects.values("verdicts", "digest").first())
        moves.clear()
        with django_assert_num_queries(2):
            assert (
                len(soup(client.get(f"{address}sheet/")).select(".score-sheet tbody tr")) == hands
            )
        with django_assert_num_queries(3):
            assert len(soup(client.get(review)).select(".rows li")) == hands
        replayed.append(len(moves))
    assert replayed == [len(stored["moves"].split())] * 2  # the sheet's latest hand, and no other
