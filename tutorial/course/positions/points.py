"""Positions about the points: who scores each, and how one is saved or caught."""

from collections.abc import Iterator

from play.coach.trick_reasons import doubt
from play.engine import Award, Card, Record, SeatView, score
from play.engine.cards import JACK, TEN, Cards
from play.facts import named_point, worth_to_capture
from tutorial.course.positions.samples import Finder, Samples, either
from tutorial.course.positions.search import (
    Test,
    after_a_hand,
    after_a_trick,
    at_a_turn,
    at_any_time,
    turns,
)
from tutorial.course.positions.tricks import (
    followers,
    is_last,
    is_theirs,
    latest,
    may_win_or_lose,
    winners,
)
from tutorial.course.traits import richest_prize, traits_of


def _award(view: SeatView, name: str) -> Award:
    return next(award for award in score(view.table).awards if award.point.name == name)


def _prize(view: SeatView) -> Card | None:
    point = richest_prize(view.table.rules)
    return point.card(view.table.trump) if point and view.table.trump else None


def _jack(view: SeatView) -> Card | None:
    return Card(JACK, view.table.trump) if view.table.trump else None


def _is_captured_from_us(view: SeatView, card: Card | None) -> bool:
    lost = (trick for trick in view.table.tricks if not view.is_friend(trick.winner))
    return any((view.seat, card) in trick.plays for trick in lost)


def any_hand(view: SeatView) -> bool:
    return view.seat == view.table.bidder


def high_is_not_the_top(view: SeatView) -> bool:
    return _award(view, "high").card != view.table.trumps[0]


def led_a_lesser_top(view: SeatView) -> bool:
    """Whether the seat has opened with its best trump, and a higher one is unseen."""
    table = view.table
    if len(table.plays) != 1 or table.plays[0].seat != view.seat:
        return False
    lead = table.plays[0].card
    is_best = not any(table.beats(card, lead) for card in view.cards)
    return lead.suit is table.trump and is_best and table.trumps[0] in view.unseen


def low_is_captured(view: SeatView) -> bool:
    return _is_captured_from_us(view, _award(view, "low").card)


def jack_is_captured(view: SeatView) -> bool:
    return _is_captured_from_us(view, _jack(view))


def jack_is_missing(view: SeatView) -> bool:
    return _award(view, "J").card is None and _jack(view) not in view.table.out_of_play


def _can_bring_home(view: SeatView, card: Card | None) -> bool:
    has_choice = is_last(view) and len(view.legal_cards) > 1
    return (
        has_choice and card is not None and card in view.legal_cards and not doubt(view.after(card))
    )


def _can_catch(view: SeatView, card: Card | None) -> bool:
    return may_win_or_lose(view) and card in latest(view).cards


def can_save_low(view: SeatView) -> bool:
    return _can_bring_home(view, view.table.lowest(view.table.trumps))


def can_catch_the_jack(view: SeatView) -> bool:
    return _can_catch(view, _jack(view))


def can_save_the_prize(view: SeatView) -> bool:
    return _can_bring_home(view, _prize(view))


def can_catch_the_prize(view: SeatView) -> bool:
    return _can_catch(view, _prize(view))


def must_guard_the_prize(view: SeatView) -> bool:
    if not (view.table.trick and is_theirs(view) and _prize(view) in view.legal_cards):
        return False
    has_spare = any(not worth_to_capture(view.table, card) for card in view.legal_cards)
    is_lost = is_last(view) or latest(view).best.card == view.table.trumps[0]
    return has_spare and is_lost and not winners(view)


def holds_scoring_cards(view: SeatView) -> bool:
    """Whether the seat holds two trumps that score, one that does not, and no sure High or Low."""
    table = view.table
    trumps = [card for card in view.cards if table.is_trump(card)]
    has_ends = {table.trumps[0], table.lowest(table.trumps)} & {*trumps}
    return 1 < sum(bool(named_point(table, card)) for card in trumps) < len(trumps) and not has_ends


def holds_a_scoring_card(view: SeatView) -> bool:
    return 0 < sum(bool(named_point(view.table, card)) for card in view.cards) < len(view.cards)


def prize_falls(view: SeatView) -> bool:
    return _prize(view) in latest(view).cards and view.seat not in view.table.out


def prizes_fall(view: SeatView) -> bool:
    scoring = sum(bool(worth_to_capture(view.table, card)) for card in latest(view).cards)
    return scoring > 1 and prize_falls(view)


def points_are_shared(view: SeatView) -> bool:
    ours = sum(award.side == view.side for award in score(view.table).awards)
    return len(view.table.rules.points) / 2 <= ours < len(view.table.rules.points)


def _counters(cards: Cards) -> list[Card]:
    return [card for card in cards if card.points]


def holds_counters(view: SeatView) -> bool:
    return 1 < len(_counters(view.cards)) < len(view.cards)


def a_ten_falls(view: SeatView) -> bool:
    counters = _counters(latest(view).cards)
    return len(counters) > 1 and sum(card.rank == TEN for card in counters) == 1


def has_a_small_pile(view: SeatView) -> bool:
    cards = tuple(card for trick in view.table.tricks_of(view.side) for card in trick.cards)
    return 3 <= len(_counters(cards)) <= 6 and len(cards) <= 18


def game_with_fewer_tricks(view: SeatView) -> bool:
    table = view.table
    most = max(len(table.tricks_of(side)) for side in range(table.side_count))
    return _award(view, "game").side == view.side and len(table.tricks_of(view.side)) < most


def _plain_tens(view: SeatView, cards: Cards) -> list[Card]:
    return [card for card in cards if card.rank == TEN and not view.table.is_trump(card)]


def _has_a_blank(view: SeatView) -> bool:
    return any(not card.points for card in view.legal_cards)


def can_feed_a_ten(view: SeatView) -> bool:
    has_ten = bool(_plain_tens(view, view.legal_cards)) and _has_a_blank(view)
    return is_last(view) and has_ten and not is_theirs(view)


def can_cash_a_ten(view: SeatView) -> bool:
    """Whether a ten is safe on a partner's trick or, with no partner, wins the trick."""
    if view.table.rules.sides != "solo":
        return can_feed_a_ten(view)
    return is_last(view) and bool(_plain_tens(view, winners(view))) and _has_a_blank(view)


def ten_is_at_risk(view: SeatView) -> bool:
    """Whether a ten would lie in a trick that this side is winning, with one rival to play."""
    if len(view.still_to_play) != 2 or view.is_friend(view.still_to_play[-1]):
        return False
    tens = _plain_tens(view, view.legal_cards)
    after = view.after(tens[0]) if tens and _has_a_blank(view) else None
    if not after or is_theirs(after) or view.table.is_trump(latest(after).best.card):
        return False
    return bool(doubt(after)) and tens[0].suit is latest(after).led


def after_the_ten(fits: Test) -> Finder:
    def find(samples: Samples) -> Iterator[Record]:
        for candidate in turns(samples, fits):
            yield candidate.after(_plain_tens(candidate.view, candidate.view.legal_cards)[0]).record

    return find


def can_trump_a_ten(view: SeatView) -> bool:
    if not (may_win_or_lose(view) and _plain_tens(view, latest(view).cards)):
        return False
    is_trump = view.table.is_trump
    return all(map(is_trump, winners(view))) and not any(map(is_trump, latest(view).cards))


def can_win_a_ten(view: SeatView) -> bool:
    """Whether the seat can trump a ten, and could follow suit if the rules give that choice."""
    may_trump = traits_of(view.table.rules)["may_trump"]
    return can_trump_a_ten(view) and may_trump == bool(followers(view))


def must_guard_a_ten(view: SeatView) -> bool:
    has_ten = bool(_plain_tens(view, view.legal_cards)) and _has_a_blank(view)
    return is_last(view) and has_ten and is_theirs(view) and not winners(view)


FINDERS: dict[str, Finder] = {
    "any-hand": after_a_hand(any_hand),
    "high-is-not-the-top": either(after_a_hand(high_is_not_the_top), after_a_hand(any_hand)),
    "led-a-lesser-top": at_any_time(led_a_lesser_top),
    "low-is-captured": after_a_hand(low_is_captured),
    "jack-is-captured": after_a_hand(jack_is_captured),
    "jack-is-missing": after_a_hand(jack_is_missing),
    "can-save-low": at_a_turn(can_save_low),
    "can-catch-the-jack": at_a_turn(can_catch_the_jack),
    "can-save-the-prize": at_a_turn(can_save_the_prize),
    "can-catch-the-prize": at_a_turn(can_catch_the_prize),
    "must-guard-the-prize": at_a_turn(must_guard_the_prize),
    "holds-scoring-cards": either(at_a_turn(holds_scoring_cards), at_a_turn(holds_a_scoring_card)),
    "prizes-fall": either(after_a_trick(prizes_fall), after_a_trick(prize_falls)),
    "points-are-shared": either(after_a_hand(points_are_shared), after_a_hand(any_hand)),
    "holds-counters": at_a_turn(holds_counters),
    "a-ten-falls": after_a_trick(a_ten_falls),
    "has-a-small-pile": either(after_a_hand(has_a_small_pile), after_a_hand(any_hand)),
    "game-with-fewer-tricks": either(after_a_hand(game_with_fewer_tricks), after_a_hand(any_hand)),
    "can-feed-a-ten": at_a_turn(can_feed_a_ten),
    "can-cash-a-ten": at_a_turn(can_cash_a_ten),
    "ten-is-at-risk": at_a_turn(ten_is_at_risk),
    "ten-was-risked": after_the_ten(ten_is_at_risk),
    "can-win-a-ten": at_a_turn(can_win_a_ten),
    "must-guard-a-ten": at_a_turn(must_guard_a_ten),
}
