import json
import re
from dataclasses import replace
from random import Random

import pytest

from play.bots import Level, rule_based, value_moves
from play.bots.driver import play_out
from play.bots.protocol import as_sent, read_request
from play.bots.search.lineup import CLUBS
from play.coach import verdicts
from play.coach.comparisons import for_a_sound_move
from play.coach.themes import theme_to_study
from play.coach.turns import as_text, turns_of
from play.coach.verdicts import Grade, advise, judge
from play.engine import PRESETS, Hand, Record, Rules, read_card, read_cards, read_record
from tests.hands import ALL_RULES, CASES, RECORD, random_play, reshuffled, view_after
from tests.sweeps import sweep
from tutorial.course.lessons import course
from tutorial.course.theme_lessons import lesson_on
from tutorial.reviews.luck import split
from tutorial.reviews.notes import review

POSITIONS = {case["name"]: case for case in json.loads((CASES / "positions.json").read_text())}
REASONS = {
    "overbidding a weak hand": r"makes on \d+% of deals",
    "passing a lock hand": r"makes on (9\d|100)% of deals",
    "bidding by the score": "lose the game at once|makes on",
    "saving or cashing Low": "take Low",
    "saving or capturing the jack": "take Jack",
    "feeding or withholding a ten": "10[♦♣].* take Game",
    "trumping a ten although able to follow": r"the 10♣ \(10 toward Game\).* take Game",
    "the opening lead naming the right trump": r"makes (spades|diamonds) \(\S+\) trump",
}


@pytest.mark.parametrize("name", POSITIONS)
def test_each_known_blunder_is_flagged_for_its_reason(name):
    case, rules = POSITIONS[name], Rules()
    view = read_request(rules, json.dumps(case["request"]).encode())
    assert as_sent(rules, advise(view).best) in case["accept"]
    values = value_moves(view, sweep(1500, 4000), 9)
    wrong = [value for value in values if as_sent(rules, value.move) not in case["accept"]]
    blunders = [value.move for value in wrong if value.cost >= 0.15]
    assert blunders
    for move in blunders:
        verdict = judge(view, move)
        assert verdict.grade is not Grade.FINE, move
        said = f"{verdict.reason} {verdict.figures}"
        assert re.search(REASONS[case["kind"]], said), said
        assert lesson_on(verdict.theme, rules) in course()


def test_a_near_tie_is_no_mistake():
    view = view_after("3 pass pass pass AH", "8C 7C 4D 5D 7S 5S")
    for card in view.cards:
        verdict = judge(view, card)
        assert verdict.grade is Grade.FINE
        assert verdict.reason.startswith("You cannot beat North's A♥. Give no point away: play")


def test_a_hopeless_bid_is_no_close_call_though_the_deals_are_too_few_to_show_it():
    view = view_after("6 pass pass", "3S 4S 2H 2C QC 6D 5S TH 5H", PRESETS["ten-point"].rules)
    level = {value.move: replace(value, cost=0, error=0) for value in value_moves(view, 40)}

    def reason(cost):
        values = {0: level[0], 7: replace(level[7], cost=cost, error=0.6)}
        return for_a_sound_move(view, [0], values, CLUBS).reason

    assert "close call" not in reason(0.9)
    assert "close call" in reason(0.1)


def test_a_verdict_rests_on_the_seats_view_alone_and_never_changes():
    rng = Random(4)
    for hand in list(random_play(Rules(), rng))[2:14:3]:
        seat = hand.table.turn
        move = hand.view(seat).legal_moves[-1]
        first = judge(hand.view(seat), move)
        verdicts._first_look.cache_clear()
        other = reshuffled(hand, seat, rng).view(seat)
        assert judge(type(other)(other.table, seat, other.cards[::-1]), move)[:3] == first[:3]


def test_the_score_changes_the_bid_and_the_coach_says_so():
    cards = "JC 3C 6D 3H 8S 5S"
    assert advise(view_after("pass pass 3", cards)).best == 0
    late = judge(view_after("pass pass 3", cards, scores=(19, 14)), 0)
    assert (late.best, late.theme) == (3, "bid-by-the-score")
    assert "In clubs (J-3), 3 makes on" in late.reason
    assert late.reason.startswith("This is a sacrifice.")


def test_the_lesson_fits_the_bid_and_the_side():
    bidding, defending = (
        view_after("pass pass pass 2 AH 3H 4H 5H", "KH 9H 7S 5C 4D"),
        view_after("3 pass pass pass AH", "8C 7C 4D 5D 7S 5S"),
    )
    themes = ["hold-back", "win-game"]
    assert lesson_on(theme_to_study(bidding, themes, bidding.cards), Rules()) == "winning-game"
    assert (
        lesson_on(theme_to_study(defending, themes, defending.cards), Rules())
        == "setting-the-bidder"
    )
    assert lesson_on(theme_to_study(bidding, ["how-high"], (2, 3)), Rules()) == "counting-a-hand"
    assert lesson_on(theme_to_study(bidding, ["how-high"], (3, 4)), Rules()) == "four-and-smudge"


def test_a_decided_game_is_judged_by_points():
    view = view_after("3 pass pass pass AC", "QC JC KH TH 9H 8S", scores=(20, -30))
    verdict = judge(view, read_card("JC"))
    assert verdict.grade is not Grade.FINE
    assert "by the points in the hand" in verdict.figures


def test_discarding_is_judged_as_a_whole():
    rules = PRESETS["draw"].rules
    view = view_after("3 pass pass pass hearts", "KH 4C 7C 8D 5S 6S", rules)
    verdict = judge(view, frozenset())
    assert verdict.grade is not Grade.FINE
    assert verdict.best == frozenset(read_cards("4C 7C 8D 5S 6S"))


def test_a_fault_is_charged_to_the_side_that_made_it():
    rng = Random(3)
    bots = [rule_based.choose_turn, lambda view: (view.legal_moves[-1],), Level.CLUB.turn]
    table = (hand := play_out(Hand.deal(Rules(), 0, (8, 8), rng), [*bots, bots[2]], rng)).table
    notes = list(review(turns_of(Record.of(hand))))
    erratic, its_partner, its_rival = (split(table, seat, notes) for seat in (1, 3, 2))
    assert erratic.own < -0.05
    assert its_partner.others < -0.05 < 0.05 < its_rival.others
    assert erratic.before + its_rival.before == pytest.approx(1)


@pytest.mark.parametrize("name", [name for name in ALL_RULES if not ALL_RULES[name].has_exchange])
def test_a_record_with_one_seats_cards_gives_that_seat_the_same_turns(name):
    states = list(random_play(ALL_RULES[name], Random(2)))
    hand = states[len(states) * 2 // 3]
    seat = hand.table.turn
    held = tuple(cards if other == seat else None for other, cards in enumerate(hand.held))
    partial = read_record(as_text(Record(hand.table, held, None, 0)))

    def views(record):
        own = (turn for turn in turns_of(record) if turn.view and turn.seat == seat)
        return [(turn.view.table, set(turn.view.cards), turn.choice) for turn in own]

    assert views(partial) == views(Record.of(hand))


def test_a_finished_record_gives_every_seats_turns():
    assert {turn.seat for turn in turns_of(read_record(RECORD)) if turn.view} == {0, 1, 2, 3}
