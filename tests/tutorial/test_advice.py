"""The lessons' advice, and the bidding guide."""

import pytest
from django.core.management import CommandError, call_command

from play.bots import guide
from play.coach import maxims
from play.coach.maxims import ADVICE
from tests.hands import view_after
from tests.pages import soup, text
from tutorial.authoring.advice_trials import gains_in_a_game
from tutorial.course.lessons import course


def test_each_piece_of_advice_is_taught():
    assert {name for lesson in course().values() for name in lesson.advice} == ADVICE.keys()


def test_simulation_bears_a_piece_out(capsys):
    call_command("check_advice", "match", "--positions=15")
    assert "| 15 | +" in capsys.readouterr().out


def test_simulation_refutes_its_opposite(monkeypatch):
    def opposite(view):
        return (choice := maxims.match(view)) and choice[::-1]

    monkeypatch.setitem(ADVICE, "raise", maxims.Maxim("Raise", "raise", opposite))
    gains = [
        gain for seed in "abc" for gain in gains_in_a_game("classic", ["raise"], seed)["raise"]
    ]
    assert sum(gains) < -len(gains)


def test_unknown_advice():
    with pytest.raises(CommandError, match="No advice is named bluff"):
        call_command("check_advice", "bluff")


@pytest.mark.parametrize(
    ("bids", "cards", "scores", "bid"),
    [
        ("", "QS 6S 9H 5H 8D 4C", (0, 0), 0),
        ("", "AS 6H 5H 8D 4C 2C", (0, 0), 2),
        ("", "KS 6S 3S 8D 4C 2C", (0, 0), 3),
        ("", "AS KS QS 2S 4C 2C", (0, 0), 3),
        ("", "AS JS 5S 2S 4C 2C", (0, 0), 4),
        ("", "KS 6S 3H 8D 4C 2C", (0, 17), 3),
        ("3", "AS JS 5S 2H 4C 2C", (0, 0), 4),
        ("3", "AS KS 5S JH 4C 2C", (0, 0), 0),
        ("pass pass pass", "9S 6S 7H 5H 8D 4C", (0, 0), 2),
        ("2 pass pass", "AS KS QS JS 4C 2C", (0, 0), 2),
        ("pass 3 pass", "KS 6S 3S 8D 4C 2C", (0, 0), 0),
        ("3 pass pass", "QS 6S 9H 5H 8D 4C", (18, 0), 3),
        ("", "QS 6S 9H 5H 8D 4C", (18, 0), 0),
    ],
)
def test_the_guides_bid(bids, cards, scores, bid):
    assert guide.choose_bid(view_after(bids, cards, scores=scores)) == bid


def test_the_printed_guide_has_the_numbers_that_were_measured(client):
    rows = [text(row) for row in soup(client.get("/bidding-guide/")).select("tr")]
    assert "10 8 6 5 3" in rows
    assert "Dealer, to match their bid 8 14 16" in rows
    assert "The bid is 3 – – 19" in rows
