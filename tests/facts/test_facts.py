"""Each fact, held to the real deal: the hidden hands, and how the hand can go on from there."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from play.engine import SUITS, Hand, Phase, Word, read_card, read_cards, score
from play.engine.record.values import read_rules
from play.facts import Facts, Fate, is_bidding, named_point, worth_to_capture
from tests.hands import ALL_RULES, SOME_RULES, dealt, play, view_after
from tests.sweeps import sweep

HANDS = sweep(1, 2)


def played_out(rules, rng):
    """Each state in the play of one random hand, and its end. Bids are low and calls high."""
    hand, states = Hand.deal(rules, rng.randrange(rules.players), (0,) * rules.columns, rng), []
    while not hand.table.is_over:
        phase, moves = hand.table.phase, hand.view(hand.table.turn).legal_moves
        if phase is Phase.DRAW:
            hand = hand.play(*hand.draws(rng))
            continue
        if phase is Phase.PLAY:
            states.append(hand)
        elif phase is Phase.AUCTION:
            moves = moves[:1] if hand.table.bid else moves[-rules.top_bid :][:3]
        elif phase is Phase.CALL:
            moves = moves[:3]
        hand = hand.after(rng.choice(moves))
    return (states, hand.table) if states else played_out(rules, rng)


def takers(hand, number):
    """Every seat that can win that trick. Cards that lose to the best so far all do the same."""
    table = hand.table
    if len(table.tricks) > number:
        return {table.tricks[number].winner}
    moves = hand.view(table.turn).legal_moves
    tops = [m for m in moves if m is not Word.OUT and table.beats(m, table.trick.best.card)]
    tried = {*tops[:1], *tops[-1:], *[move for move in moves if move not in tops][:1]}
    return set().union(*(takers(hand.after(move), number) for move in tried))


def check_seats(facts, hand, end, met):
    table, seat = hand.table, facts.view.seat
    ours = {other for other in facts.others if end.side_of(other) == end.side_of(seat)}
    assert set(facts.partners) <= ours
    assert not ours & set(facts.opponents)
    assert set(facts.others) - ours <= set(facts.rivals)
    assert facts.rivals == facts.opponents or (table.called and not table.tricks)
    assert is_bidding(facts.view) == (end.side_of(seat) == end.bidding_side)
    held = {card for other in facts.others for card in hand.held[other]}
    for other in facts.others:
        cards = set(hand.held[other])
        assert cards <= set(facts.may_hold[other])
        assert other in ours or cards <= set(facts.rivals_may_hold[other])
        for suit in SUITS:
            if facts.has_none(other, suit):
                assert suit not in map(table.suit_of, cards)
                met["has none"] += 1
        on_trump_leads = [dict(t.plays).get(other) for t in table.tricks if t.led is table.trump]
        if other in table.out or any(c and not table.is_trump(c) for c in on_trump_leads):
            assert other in facts.out_of_trumps
            met["showed out"] += 1
        assert other not in facts.out_of_trumps or not any(map(table.is_trump, cards))
    trumps = [card for card in table.trumps if card in held]
    assert [card for card in facts.trumps_out if card in held] == trumps
    assert not trumps or table.trumps.index(facts.highest_trump_out) <= table.trumps.index(
        trumps[0]
    )
    assert set(facts.unseen_trumps) == {*trumps, *filter(table.is_trump, hand.stock)}
    if facts.is_every_trump_dealt:
        assert list(facts.trumps_out) == trumps
        met["every trump dealt"] += 1
    assert set(facts.trumps_held) == set(filter(table.is_trump, hand.held[seat]))
    theirs = [card for other in set(facts.others) - ours for card in hand.held[other]]
    for trump in facts.trumps_held:
        assert {c for c in held if table.beats(c, trump)} <= set(facts.unseen_above(trump))
        if facts.is_unbeatable(trump):
            assert not any(table.beats(card, trump) for card in theirs)
            met["unbeatable"] += 1


def check_trick(facts, hand, end, met):
    table, view, number = hand.table, facts.view, len(hand.table.tricks)

    def is_ours(seat):
        return end.side_of(seat) == end.side_of(view.seat)

    if table.trick:
        assert facts.is_opponent_winning != is_ours(table.trick.winner)
        assert facts.is_partner_winning == (
            is_ours(table.trick.winner) and table.trick.winner != view.seat
        )
        if facts.state.is_sure:
            assert all(map(is_ours, takers(hand, number)))
            met["sure as it stands"] += 1
    if facts.partners_call:
        assert (end.partner, facts.partners_call) in end.tricks[0].plays
        met["partner's call"] += 1
    if table.called and not table.tricks and end.partner not in (None, view.seat, table.partner):
        assert facts.called_to_fall == table.called
    for card in view.legal_cards:
        after = hand.after(card)
        winner, fate = after.table.tricks_begun[-1].winner, facts.fate(card)
        assert facts.to_play == after.view(view.seat).still_to_play
        assert (facts.is_on_top(card), facts.is_ahead(card)) == (
            winner == view.seat,
            is_ours(winner),
        )
        assert facts.state_with(card) == Facts(after.view(view.seat)).state
        assert (fate in (Fate.WON, Fate.PARTNERS)) == facts.is_sure(card)
        if facts.is_sure(card):
            assert all(map(is_ours, takers(after, number)))
        elif table.trump and len(facts.to_play) < 3:
            for seat in takers(after, number) - {winner}:
                assert seat in (facts.rescuers(card) if is_ours(seat) else facts.threats(card))
            assert facts.may_win(card) or not any(map(is_ours, takers(after, number)))
        if table.trump and facts.is_feed(card):
            assert is_ours(winner)
            assert winner != view.seat
            met["feed"] += 1
        met[fate] += 1


def check_points(facts, hand, end, met):
    result = score(end)
    for award in result.awards:
        point, known = award.point, facts.awards[award.point.name]
        if known.settled:
            assert known.side == award.side
            assert point.name not in facts.open_points
            met["Game decided" if point.name == "game" else "point decided"] += 1
        if award.card and named_point(hand.table, award.card) == point:
            assert worth_to_capture(hand.table, award.card) == (
                0 if point.to_holder else point.value
            )
            assert point in [prize.point for prize in facts.scoring(award.card)]
    piles = Counter(dict.fromkeys(range(end.side_count), 0))
    for trick in hand.table.tricks:
        piles[end.side_of(trick.winner)] += sum(card.points for card in trick.cards)
    assert facts.game_lead == piles.pop(end.side_of(facts.view.seat)) - max(piles.values())
    if facts.is_bid_made is not None:
        assert facts.is_bid_made == result.made
        met["made" if result.made else "set"] += 1
    assert result.taken[end.bidding_side] + facts.bid_needs >= min(end.bid, end.rules.hand_points)
    assert not (facts.is_bid_made and facts.bid_needs)
    scored = {award.point.name: award.card for award in result.awards}
    for card in facts.trumps_held:
        for prize in facts.scoring(card):
            if prize.point.name == "low":
                assert scored["low"] == card or not prize.is_sure
                assert scored["low"] == card or scored["low"] in facts.trumps_out_below(card)
                met["Low" if prize.is_sure else "may be Low"] += 1
    theirs = {card for seat in facts.opponents for card in hand.held[seat]}
    to_catch = {prize.card for prize in facts.prizes_to_catch}
    assert {card for card in theirs if worth_to_capture(hand.table, card)} <= to_catch


@cache
def facts_met(name, number):
    rng, met = Random(f"{name} {number}"), Counter()
    states, end = played_out(ALL_RULES[name], rng)
    for hand in states:
        for seat in {hand.table.turn, rng.randrange(end.rules.players)}:
            facts = Facts(hand.view(seat))
            check_trick(facts, hand, end, met)
            if hand.table.trump:
                check_seats(facts, hand, end, met)
                check_points(facts, hand, end, met)
    return met


@pytest.mark.parametrize("name", SOME_RULES)
def test_every_fact_is_true_of_the_real_deal(name):
    assert all(facts_met(name, number) for number in range(HANDS))


def test_every_kind_of_fact_comes_up():
    met = Counter()
    for name in ("classic", "call-partner", "four-pairs"):
        for number in range(4):
            met += facts_met(name, number)
    assert met.keys() == {
        *Fate,
        *("has none", "showed out", "every trump dealt", "unbeatable", "sure as it stands", "feed"),
        *("partner's call", "Game decided", "point decided", "made", "set", "Low", "may be Low"),
    }


def test_a_trick_that_is_not_sure_says_who_could_take_it_and_how():
    facts = Facts(view_after("3 pass pass pass AH 2H", "KH 3H 4C 5C 6C 7C"))
    assert facts.fate(read_card("3H")) is Fate.PARTNERS
    facts = Facts(view_after("3 pass pass pass QH 2H", "KH 3H 4C 5C 6C 7C"))
    assert facts.threats(read_card("KH")) == {3: read_cards("AH")}


def test_the_bidder_is_sure_of_the_first_trick_once_the_top_trump_is_called():
    rules = read_rules("call-partner")
    hand = play(dealt(rules, "KH 3H", "5H", "AH"), "6 p p p p hearts")
    while hand.table.phase is not Phase.CALL:
        moves = hand.view(hand.table.turn).legal_moves
        hand = hand.play(moves[0])
    assert Facts(play(hand, "AH").view(0)).is_sure(read_card("3H"))
    assert not Facts(play(hand, "QH").view(0)).is_sure(read_card("3H"))


@pytest.mark.parametrize(
    ("rules", "card", "may_be"),
    [("classic", "6H", True), ("classic", "7H", False), ("classic removed_ranks=3,4", "8H", True)],
)
def test_a_trump_may_be_low_with_up_to_four_lower_ones_out(rules, card, may_be):
    view = view_after("3 pass pass pass AH", f"{card} KH 9C TC JC QC", read_rules(rules))
    assert Facts(view).may_be_low(read_card(card)) == may_be
    assert not Facts(view).may_be_low(read_card("KH"))
