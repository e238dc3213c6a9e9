"""A page's queries are pinned, and do not grow with what a player has done."""

import pytest

from tests.pages import HTMX, LEGAL_MOVE, soup, submission
from tests.pitchsite.visits import PUZZLES, do_everything, solve

pytestmark = pytest.mark.django_db
QUERIES = {
    "/": 4,
    "/learn/": 3,
    "/learn/tricks/2/": 5,
    "/puzzles/": 7,
    "/puzzles/next/": 6,
    "/puzzles/9/": 0,
    "/progress/": 7,
    "/history/": 4,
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
