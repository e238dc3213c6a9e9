import shlex
import sys

import pytest

from play.arena.match import A, B, Match, play_round
from play.arena.outside import BotFailed, OutsideBot
from play.arena.report import Estimate, games_won, lead_a_hand, report
from play.engine import PRESETS, Rules
from tests.hands import view_after

VIEW = view_after("", "AS KS QS JS TS 9S")
LOOP = "import json, sys\nfor line in sys.stdin: "


def python(code):
    return shlex.join([sys.executable, "-c", code])


def played(a, b, slug="classic", rounds=4, is_games=False, seed=0):
    match = Match((a, b), PRESETS[slug].rules, rounds, is_games, seed)
    return match, [play_round(match, number) for number in range(rounds)]


@pytest.mark.parametrize("slug", ["classic", "cutthroat-3", "call-partner", "ten-point"])
def test_the_cards_cancel_out_when_a_bot_meets_itself(slug):
    _, rounds = played("plain", "plain", slug)
    assert lead_a_hand(rounds) == pytest.approx((0, 0))
    assert {r.hands for r in rounds} == {PRESETS[slug].rules.columns}


def test_a_bot_wins_its_share_of_games_against_itself():
    _, rounds = played("plain", "plain", "eleven-3", rounds=2, is_games=True)
    assert games_won(rounds, A) == games_won(rounds, B) == pytest.approx((1 / 3, 0))


def test_the_better_bot_wins_from_either_chair():
    assert games_won(played("plain", "random", rounds=2, is_games=True)[1], A).mean == 1
    assert games_won(played("random", "plain", rounds=2, is_games=True)[1], A).mean == 0


def test_a_seed_fixes_the_result():
    first, again, other = (played("random", "plain", seed=seed)[1] for seed in (1, 1, 2))
    assert [r.contracts for r in first] == [r.contracts for r in again]
    assert [r.contracts for r in first] != [r.contracts for r in other]


def test_the_standard_error_of_a_mean():
    assert Estimate.of([2, 4, 12], [2, 2, 2]) == pytest.approx((3, (7 / 3) ** 0.5))
    assert f"{Estimate.of([1], [2]):+.1f}" == "+0.5 ± ?"


def test_the_report_counts_each_bots_own_bids():
    match, rounds = played(
        python(LOOP + "print(json.dumps({'move': json.loads(line)['legal'][-1]}), flush=True)"),
        "plain",
    )
    lines = [" ".join(line.split()) for line in report(match, "classic", rounds).splitlines()]
    assert "Bids that stood 100%, made 0% none" in lines
    assert "smudge 100%, made 0% none" in lines
    assert "Points a hand -5.000 ± 0.000" in lines[lines.index("A B") + 1]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("exprt", "not beginner, club, expert, plain or random.*No such file"),
        ("bot 'unclosed", "No closing quotation"),
        (python("raise SystemExit(3)"), "exited with status 3"),
        (python("input(); 1 / 0"), "last words: ZeroDivisionError"),
        (python("import time; time.sleep(60)"), "no answer in 2 seconds"),
        (python(LOOP + "print('{\"move\": 1}', flush=True)"), "illegal answer.*lowest bid is 2"),
        (python(LOOP + 'print(\'{"move": "AS"}\', flush=True)'), "bidding comes first"),
        (python(LOOP + "print('{\"bid\": 2}', flush=True)"), '"move" is missing'),
        (python(LOOP + "print('hello', flush=True)"), "not JSON"),
        (python("while True: print(end='x')"), "65536 bytes at most"),
    ],
    ids=range(10),
)
def test_an_outside_bot_that_fails_gets_a_clear_error(command, cause):
    with pytest.raises(BotFailed, match=cause):
        OutsideBot(command, timeout=2)(VIEW)


def test_a_bot_that_hangs_is_stopped():
    bot = OutsideBot(python("import time; time.sleep(60)"), timeout=0.1)
    with pytest.raises(BotFailed):
        bot(VIEW)
    assert bot.process.wait(10) != 0


def test_a_game_that_nobody_can_win_ends(monkeypatch):
    monkeypatch.setattr("play.arena.match.MAX_HANDS", 3)
    endless = Match(("plain", "plain"), Rules().changed({"target": "100"}), 1, is_games=True)
    result = play_round(endless, 0)
    assert (result.hands, result.games, result.wins) == (6, 2, [0, 0])
