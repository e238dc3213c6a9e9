"""The shipped puzzles, and the commands that mine and audit them."""

import re
from collections import Counter
from copy import deepcopy
from dataclasses import replace
from itertools import pairwise

import pytest
from django.core.management import CommandError, call_command

from play.bots import rule_based
from play.coach.themes import NO_THEME, THEMES
from play.engine import PRESETS, Rules, score
from play.playbook import playbook_for
from tests.sweeps import sweep
from tutorial.authoring.content_check import step_faults
from tutorial.authoring.reworking import retagged
from tutorial.authoring.table_puzzles import is_worth_solving
from tutorial.authoring.variety import ALIKE, likeness_of
from tutorial.course.lessons import course
from tutorial.course.theme_lessons import lesson_on
from tutorial.exercises.standards import ACCEPTED, CLEARLY_WRONG
from tutorial.puzzles.bank import GAMES, in_rotation, read_bank, shipped, shipped_puzzle, write_bank
from tutorial.puzzles.prompts import pose
from tutorial.puzzles.themes import themes_of

BANK = in_rotation()
AT_THE_TABLE = [puzzle for puzzle in BANK if not puzzle.is_open]


def test_its_size_and_spread():
    assert len(BANK) >= 1000
    assert len(AT_THE_TABLE) >= 600
    sizes = Counter(theme for puzzle in BANK for theme in puzzle.themes)
    taught = {theme for lesson in course().values() for theme in lesson.teaches}
    assert sizes.keys() == taught - {NO_THEME}
    lines = {line.id for line in playbook_for(Rules()).lines}  # these have a test of their own
    assert min(size for theme, size in sizes.items() if theme not in lines) >= 25
    assert {lesson_on(theme, Rules()) for theme in sizes} <= course().keys()
    assert sum(puzzle.rating >= 1400 for puzzle in BANK) >= 100


@pytest.mark.parametrize(
    ("game", "size", "theme"),
    [
        ("ten-point", 500, "catch-the-three"),
        ("smear", 150, "the-discard"),
        ("cutthroat-3", 150, "save-the-jack"),
        ("call-partner", 150, "the-call"),
        ("pedro", 150, "save-a-pedro"),
    ],
)
def test_each_other_family_has_its_own(game, size, theme):
    bank = in_rotation(game)
    assert len(bank) >= size
    assert {puzzle.exercise.view.table.rules for puzzle in bank[::10]} == {PRESETS[game].rules}
    assert theme in {name for puzzle in bank for name in puzzle.themes} <= THEMES.keys()
    assert all(shipped_puzzle(puzzle.id) == puzzle for puzzle in bank)


@pytest.mark.parametrize("game", ["classic", "ten-point"])
def test_a_good_player_has_hard_ones(game):
    def is_hard(exercise):
        view, wrong = exercise.view, exercise.wrong
        return exercise.decisions[1:] or {rule_based.choose_move(view), exercise.tempting} <= {
            *wrong
        }

    high = [
        p for p in in_rotation(game) if not p.is_open and (p.rating >= 1600 or p.goal == "plan")
    ]
    assert sum(bool(is_hard(puzzle.exercise)) for puzzle in high) >= 150
    assert {len(puzzle.exercise.decisions) for puzzle in high} == {1, 2, 3}


@pytest.mark.thorough
def test_it_has_no_near_twins():
    loose, close = zip(*map(likeness_of, BANK), strict=True)
    # The miner allows none, but grading anew can change which wrong move tempts.
    assert len(set(close)) >= 0.995 * len(BANK)
    assert sum(max(0, size - ALIKE) for size in Counter(loose).values()) <= 0.005 * len(BANK)
    assert sum(a == b for a, b in pairwise(loose)) < len(BANK) / 100


@pytest.mark.thorough
def test_the_themes_of_an_open_hand_follow_from_its_goal():
    assert [p.id for p in BANK if p.is_open and themes_of(p.exercise) != p.themes] == []


@pytest.mark.parametrize("game", GAMES)
def test_its_themes_and_ratings_agree_with_the_playbook(game):
    bank = list(shipped(game).values())
    stale = [puzzle.id for puzzle in bank[:: sweep(12, 1)] if retagged(puzzle) != puzzle]
    stale += (puzzle.id for puzzle in bank if {*puzzle.themes} - THEMES.keys())
    assert stale == [], "Run `pitch tag_puzzles`."


def test_tagging_mends_a_puzzle_whose_line_has_gone(tmp_path, capsys):
    sound, file = [AT_THE_TABLE[0], next(p for p in BANK if p.is_open)], tmp_path / "bank.jsonl"
    write_bank(file, [replace(sound[0], themes=["a-line-that-has-gone"], rating=1), sound[1]])
    call_command("tag_puzzles", str(file))
    assert read_bank(file) == sound
    assert capsys.readouterr().out == "bank.jsonl: 1 of 2 puzzles changed.\n"


@pytest.mark.parametrize("game", GAMES)
def test_each_move_at_the_table_is_plainly_right_or_plainly_wrong(game):
    for puzzle in [puzzle for puzzle in in_rotation(game) if not puzzle.is_open][:: sweep(4, 1)]:
        assert is_worth_solving(puzzle)
        for exercise in puzzle.exercise.decisions:
            if exercise.kind != "discard":
                assert exercise.figures.keys() == set(exercise.view.legal_moves)
            for move, figures in exercise.figures.items():
                is_right = move in exercise.right
                assert figures.cost <= ACCEPTED if is_right else figures.cost >= CLEARLY_WRONG


def test_each_wrong_move_fails_on_a_deal_that_fits_where_the_right_one_works():
    for puzzle in AT_THE_TABLE[:: sweep(12, 3)]:
        exercise = puzzle.exercise
        for answer in exercise.answers():
            moments, view = exercise.replay(answer), exercise.decisions[len(answer) - 1].view
            assert bool(moments) == (exercise.grade(answer).verdict == "wrong")
            if not moments:
                continue
            first, second = (n for n, moment in enumerate(moments) if moment.is_start)
            (start,) = moments[first].scenes
            assert moments[second].scenes == (start,)
            assert set(start.view.cards) == set(view.cards)
            for seat, cards in enumerate(start.open_hands):
                assert len(cards) == view.table.cards_held(seat)
                assert seat == view.seat or set(cards) <= set(view.might_hold(seat))
            bad, good = (moments[n].scenes[-1].view for n in (second - 1, -1))
            assert score(bad.table) != score(good.table)
            assert moments[second - 1].caption != moments[-1].caption
            assert ended(view, bad) < ended(view, good)


def ended(view, end):
    result = score(end.table)
    lead = result.change[view.column] - result.change[1 - view.column]
    return {view.column: 1, None: 0}.get(result.winner, -1), lead


def test_a_bid_that_is_too_high_is_shown_being_set():
    lessons = [step.exercise for lesson in course().values() for step in lesson.steps]
    shown = 0
    for exercise in (*lessons, *(puzzle.exercise for puzzle in AT_THE_TABLE[:: sweep(6, 1)])):
        if exercise.kind == "best" and exercise.view.legal_bids:
            for bid in (bid for bid in exercise.figures if bid > max(exercise.right)):
                end = exercise.refutation(bid).bad.table
                assert not score(end).made or score(end).winner not in (None, exercise.view.column)
                shown += 1
    assert shown > 30


def test_the_content_check_refuses_a_replay_that_shows_no_failure():
    puzzle = AT_THE_TABLE[0]
    piles, good, bad, *_ = puzzle.working["deals"][0]
    move, right = bad.split()[0], good.split()[0]
    for deals in ([], [[piles, bad, bad]], [[piles, bad, good]]):
        faulty = replace(puzzle, working=puzzle.working | {"deals": deals})
        faults = list(step_faults(pose(faulty)))
        assert f"The replay of {move} shows no failure." in faults
        assert f"The replay of {right} shows no failure." not in faults


@pytest.mark.thorough
def test_each_figure_in_a_reason_was_measured_and_no_wrong_one_names_the_answer():
    quoted = 0
    for exercise in (each for puzzle in AT_THE_TABLE for each in puzzle.exercise.decisions):
        measured = {n for f in exercise.figures.values() for n in (*f[1:5], *f.points)}
        measured |= {rate for f in exercise.figures.values() for _, rate in f.makes}
        measured |= {100 - rate for rate in measured}
        for answer in (answer for answer in exercise.answers() if len(answer) == 1):
            outcome = exercise.grade(answer)
            said = f"{outcome.reason} {outcome.figures}"
            rates = set(map(int, re.findall(r"(\d+)%", said)))
            assert rates <= measured
            quoted += len(rates)
            is_naming = exercise.view.table.trump is None  # it lists the suit that was named
            if outcome.verdict == "wrong" and not is_naming:
                assert not any(str(card) in said for card in exercise.right)
    assert quoted > len(AT_THE_TABLE)


def test_a_sample_passes_the_audit(capsys):
    call_command("audit_puzzles", f"--sample={(size := sweep(4, 16))}")
    assert capsys.readouterr().out == f"0 of {size} changed their verdict.\n"


@pytest.mark.thorough
def test_the_audit_drops_a_wrong_verdict(tmp_path, capsys):
    sound, table, open_hand = *AT_THE_TABLE[:2], next(p for p in BANK if p.is_open)
    lines = deepcopy(open_hand.working)
    lines[""].reverse()
    faulty = [
        replace(table, working=table.working | {"right": [table.working["tempting"]]}),
        replace(open_hand, working=lines),
    ]
    file = tmp_path / "bank.jsonl"
    write_bank(file, [sound, *faulty])
    with pytest.raises(CommandError, match="Fewer than 1% may change"):
        call_command("audit_puzzles", str(file), "--drop")
    assert "2 of 3 changed" in capsys.readouterr().out
    assert read_bank(file) == [sound]


@pytest.mark.thorough
def test_the_audit_retires_a_wrong_verdict_and_mends_its_answers(tmp_path):
    puzzle, file = AT_THE_TABLE[0], tmp_path / "bank.jsonl"
    tempting = puzzle.working["tempting"]
    write_bank(file, [replace(puzzle, working=puzzle.working | {"right": [tempting]})])
    with pytest.raises(CommandError, match="Fewer than 1% may change"):
        call_command("audit_puzzles", str(file), "--retire")
    (retired,) = read_bank(file)
    assert (retired.id, retired.is_retired) == (puzzle.id, True)
    assert tempting not in retired.working["right"]


@pytest.mark.thorough
def test_working_a_bank_again_keeps_every_number(tmp_path, capsys):
    fair, open_hand = AT_THE_TABLE[0], next(p for p in BANK if p.is_open)
    level = "Dealer: East\nSouth: AS KS QS JS 2S TS\nBids: 4 pass pass pass\nPlay: AS 3S 4S 5S"
    file = tmp_path / "bank.jsonl"
    write_bank(file, [replace(fair, working={}), open_hand, replace(fair, id=9999, position=level)])
    call_command("work_puzzles", str(file))
    first, second, unfair = read_bank(file)
    assert (first.id, first.working["right"]) == (fair.id, fair.working["right"])
    assert (second, unfair.id, unfair.is_retired) == (open_hand, 9999, True)
    assert capsys.readouterr().out == "2 puzzles are in the rotation, 1 out.\n"


def test_no_number_is_ever_given_up():
    never_shipped = {43, 313, 355, 903}
    assert set(range(1, max(1062, *shipped()) + 1)) - shipped().keys() == never_shipped


@pytest.mark.thorough
def test_the_miner_adds_sound_puzzles_to_a_bank(tmp_path, monkeypatch):
    monkeypatch.setattr("tutorial.authoring.mining.GAMES_A_ROUND", 1)
    file = tmp_path / "bank.jsonl"
    write_bank(file, BANK[:1])
    call_command("mine_puzzles", str(file), "--rounds=1", "--seed=5", "--open=0")
    first, *found = read_bank(file)
    assert first == BANK[0]
    assert [puzzle.id for puzzle in found] == list(range(first.id + 1, first.id + len(found) + 1))
    assert found
    assert not [fault for puzzle in found for fault in step_faults(pose(puzzle))]


@pytest.mark.thorough
def test_the_miner_aims_at_a_named_line(tmp_path, monkeypatch):
    monkeypatch.setattr("tutorial.authoring.mining.GAMES_A_ROUND", 1)
    file, aim = tmp_path / "bank.jsonl", ["--rules=cutthroat-3", "--line=lead-high"]
    call_command("mine_puzzles", str(file), *aim, "--rounds=2")
    assert {puzzle.themes[-1] for puzzle in read_bank(file)} == {"lead-high"}


def test_the_miner_refuses_a_line_that_is_not_on_the_page(tmp_path):
    with pytest.raises(CommandError, match=r"no line go-all-out\. It has .*feed-partner"):
        call_command("mine_puzzles", str(tmp_path / "bank.jsonl"), "--line=go-all-out")


@pytest.mark.parametrize(
    "command", ["mine_puzzles", "audit_puzzles", "work_puzzles", "tag_puzzles"]
)
def test_a_file_that_is_no_bank_is_left_alone(tmp_path, command):
    (file := tmp_path / "notes.txt").write_text("My notes")
    with pytest.raises(CommandError, match="is not a bank of puzzles"):
        call_command(command, str(file))
    assert file.read_text() == "My notes"
