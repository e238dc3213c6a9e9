import json

import pytest
from django.core.management import CommandError, call_command

from tests.hands import RECORD, SCORES
from tests.tutorial.test_reviews import ASKING, THROWN_JACK


def analyze(tmp_path, capsys, record, *flags):
    (file := tmp_path / "hand.txt").write_text(record, encoding="utf-8")
    call_command("analyze", *flags, str(file))
    return capsys.readouterr().out


def test_a_finished_hand_is_reviewed_and_scored(tmp_path, capsys):
    said = analyze(tmp_path, capsys, THROWN_JACK)
    assert "South: Play the J♣: blunder" in said
    assert "East bid 3 in clubs" in said


def test_json_has_the_score_and_each_decision(tmp_path, capsys):
    data = json.loads(analyze(tmp_path, capsys, RECORD, "--json"))
    assert data["score"] == SCORES["bidder-wins-from-behind.txt"]["score"]
    assert {decision["seat"] for decision in data["decisions"]} == {0, 1, 2, 3}


@pytest.mark.parametrize(
    ("record", "best"),
    [
        (ASKING.replace("AH JH", "8S 6D"), 0),
        (THROWN_JACK.partition(" JC 6C")[0], "QC"),
        ("Rules: eleven\nDealer: East\nSouth: AH KH 7H 9S 5C 4D\nBids: 2 p p p", "hearts"),
    ],
)
def test_advice_where_the_record_stops(tmp_path, capsys, record, best):
    assert json.loads(analyze(tmp_path, capsys, record, "--json"))["best"] == best


def test_a_fault_names_the_file_the_line_and_the_cause(tmp_path, capsys):
    with pytest.raises(CommandError, match=r"hand\.txt: line 8: South revokes"):
        analyze(tmp_path, capsys, THROWN_JACK.replace("AC JC", "AC KH"))
