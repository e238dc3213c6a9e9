"""Work is counted here as the searches run, and not by the prices that planned them."""

from dataclasses import dataclass
from random import Random

import pytest

from play.bots import Level, expert
from play.bots.driver import play_out
from play.bots.search import beliefs, lineup
from play.bots.search.work import FEWEST_DEALS, Look, fitted, work_of
from play.bots.sim.options import NONE
from play.bots.solver import minimax
from play.coach import verdicts
from play.coach.turns import turns_of
from play.engine import PASS, PRESETS, Hand, PitchError, Record, read_record, write_record
from play.engine.families import MODELS
from play.games import seating
from play.games.seating import Seating
from tests.hands import CASES, RECORD
from tests.tutorial.test_reviews import THROWN_JACK
from tutorial.exercises.kinds import play
from tutorial.puzzles.puzzle import make_puzzle
from tutorial.reviews.notes import review

FORTY, THIRTEEN = (
    read_record((CASES / f"heavy/{name}.txt").read_text()).hand()
    for name in ("forty-points", "thirteen-cards")
)


@dataclass
class Meter:
    calls: int = 0
    options: int = 0

    def read(self):
        """In options weighed by the policy. A call costs about as much as 700 of them."""
        work, self.calls, self.options = 700 * self.calls + self.options, 0, 0
        return work


@pytest.fixture
def meter(monkeypatch):
    counted, likings = Meter(), lineup.likings

    def counting(policy, deals, moves):
        counted.calls += 1
        counted.options += int((moves != NONE).sum())
        return likings(policy, deals, moves)

    monkeypatch.setattr(lineup, "likings", counting)
    monkeypatch.setattr(beliefs, "likings", counting)
    verdicts._first_look.cache_clear()
    return counted


def after_tricks(hand, count):
    """The record of a hand's first tricks."""
    left = hand.table.rules.players * (hand.table.rules.hand_size - count)
    return write_record(hand.restart().play(*hand.moves[:-left]))


def opening(hand):
    return hand.restart().view(hand.restart().table.turn)


@pytest.mark.thorough
def test_the_heaviest_review_costs_at_most_five_classic_ones_and_says_that_it_is_rougher(meter):
    classic = list(review(turns_of(read_record(RECORD))))
    assert not any(note.is_rough for note in classic)
    most = 5 * meter.read()
    notes = list(review(turns_of(Record.of(FORTY))))
    assert meter.read() <= most
    assert len(notes) > 30
    assert all(note.is_rough for note in notes)


def test_a_hint_among_forty_bids_costs_at_most_five_classic_ones(meter):
    assert not verdicts.advise(opening(read_record(RECORD).hand())).is_rough
    most = 5 * meter.read()
    advice = verdicts.advise(opening(FORTY))
    assert meter.read() <= most
    assert advice.is_rough
    assert PASS in advice.values


def test_a_bid_that_a_rough_look_left_out_is_still_judged():
    view = opening(FORTY)
    assert 41 not in verdicts.advise(view).values
    assert verdicts.judge(view, 41).grade is verdicts.Grade.BLUNDER


def test_a_tight_budget_goes_to_the_moves_that_club_likes_least():
    view = opening(read_record(THROWN_JACK).hand())
    (liked,), smudge = Level.CLUB.turn(view), view.table.rules.top_bid
    skipped, judged = verdicts.judge_all([(view, liked), (view, smudge)], budget=60_000)
    assert skipped is None
    assert judged.is_rough
    assert judged.grade is verdicts.Grade.BLUNDER


def test_looks_are_thinned_before_any_is_left_out():
    view = opening(THIRTEEN)
    looks = [Look.at(view, view.legal_moves, 400)] * 3
    assert fitted(looks, work_of(looks)) == looks
    thinner = fitted(looks, work_of(looks) / 2)
    assert len(thinner) == 3
    assert work_of(thinner) <= work_of(looks) / 2
    assert [look.samples for look in fitted(looks, 0)] == [FEWEST_DEALS]


def test_one_pass_against_experts_costs_less_than_a_classic_review(meter):
    start = FORTY.restart()
    steps = Seating(start.table.turn, Level.EXPERT, Level.EXPERT).bots_move(start.play(PASS))
    assert len(steps) > 10
    assert 0 < meter.read() < 1_000_000  # a classic review reads about two million


@pytest.mark.thorough
@pytest.mark.parametrize("game", MODELS.values())
def test_no_budget_touches_a_model_game(game, monkeypatch):
    rules, rng = PRESETS[game].rules, Random(1)
    start = Hand.deal(rules, 0, (0,) * rules.columns, rng)
    table = Seating(0, Level.EXPERT, Level.EXPERT)
    replies = table.bots_move(start)
    turns = turns_of(Record.of(play_out(start, [Level.CLUB.turn] * rules.players, rng)))
    notes = list(review(turns))
    assert len(notes) == sum(bool(turn.view) for turn in turns)
    assert not any(note.is_rough for note in notes)
    monkeypatch.setattr(expert, "MOST_WORK", 10**9)
    monkeypatch.setattr(seating, "REPLIES", 10**9)
    assert table.bots_move(start) == replies


def test_the_solver_gives_up_with_a_message(monkeypatch):
    monkeypatch.setattr(minimax, "MOST_POSITIONS", 2000)
    with pytest.raises(PitchError, match=r"gave up after 2,000 positions.*Start a trick or two"):
        make_puzzle(after_tricks(THIRTEEN, 7), "game")


def test_an_open_hand_with_too_many_winning_lines_is_refused(monkeypatch):
    monkeypatch.setattr(play, "MOST_TURNS", 1)
    with pytest.raises(PitchError, match="Too many lines reach the goal"):
        play.Play(read_record(after_tricks(THIRTEEN, 8)), "tricks 1").work_out()


def test_a_position_too_dear_to_grade_is_refused_before_any_search(meter):
    with pytest.raises(PitchError, match="too many ways to play on"):
        make_puzzle(write_record(FORTY.restart()), "best")
    assert meter.read() == 0
