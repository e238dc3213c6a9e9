"""Positions about which cards may be played, and which of them wins."""

from play.engine import Card, Phase, SeatView, Trick
from play.engine.cards import Cards
from play.facts import Facts
from tutorial.course.positions.samples import Finder, either
from tutorial.course.positions.search import after_a_trick, at_a_turn, at_any_time


def latest(view: SeatView) -> Trick:
    """Returns the trick under way or, between tricks, the one just finished."""
    return view.table.tricks_begun[-1]


def is_last(view: SeatView) -> bool:
    """Whether a trick is under way, and no other seat has yet to play to it."""
    return view.table.trick is not None and not Facts(view).to_play


def is_theirs(view: SeatView) -> bool:
    """Whether an opponent has the best card in the latest trick."""
    return latest(view).winner in Facts(view).opponents


def winners(view: SeatView) -> Cards:
    """Lists the legal cards that would be the best in the trick so far."""
    return tuple(filter(Facts(view).is_on_top, view.legal_cards))


def may_win_or_lose(view: SeatView) -> bool:
    """Whether the seat plays last to their trick, with cards that win it and cards that do not."""
    return is_last(view) and is_theirs(view) and 0 < len(winners(view)) < len(view.legal_cards)


def _trumps(view: SeatView, cards: Cards) -> Cards:
    return tuple(filter(view.table.is_trump, cards))


def followers(view: SeatView) -> Cards:
    trick = view.table.trick
    return tuple(card for card in view.cards if trick and view.table.suit_of(card) is trick.led)


def _is_off(view: SeatView, card: Card) -> bool:
    return view.table.is_trump(card) and card.suit is not view.table.trump and not card.is_joker


def _in_sight(view: SeatView) -> Cards:
    return (*view.cards, *(latest(view).cards if view.table.plays else ()))


def is_ordinary(view: SeatView) -> bool:
    """Whether no off card or joker is in sight, as those are taught later."""
    return all(card.suit is view.table.trump for card in _trumps(view, _in_sight(view)))


def _is_simple(view: SeatView) -> bool:
    """Whether it fits the first lesson, which has no trumps unless nothing else is played."""
    if view.table.rules.follow == "trump_only":
        return is_ordinary(view) and not view.table.out
    return not _trumps(view, _in_sight(view))


def _is_plain_led(view: SeatView) -> bool:
    return bool(view.table.trick) and latest(view).led is not view.table.trump


def _has_mixed_hand(view: SeatView) -> bool:
    return 0 < len(Facts(view).trumps_held) < len(view.cards)


def can_follow(view: SeatView) -> bool:
    return is_last(view) and 0 < len(followers(view)) < len(view.cards) and _is_simple(view)


def can_follow_two_ways(view: SeatView) -> bool:
    return 1 < len(followers(view)) < len(view.cards) and _is_simple(view)


def can_win(view: SeatView) -> bool:
    return may_win_or_lose(view) and _is_simple(view)


def high_card_strays(view: SeatView) -> bool:
    trick = latest(view)
    seat, card = max(trick.plays, key=lambda play: play.card.rank)
    is_stray = card.rank > trick.best.card.rank and seat != view.seat
    return is_stray and sum(c.rank == card.rank for c in trick.cards) == 1 and _is_simple(view)


def any_card_strays(view: SeatView) -> bool:
    trick = latest(view)
    strays = [seat for seat, card in trick.plays if card.suit is not trick.led]
    return bool(strays) and view.seat not in strays and _is_simple(view)


def lead_is_beaten(view: SeatView) -> bool:
    return latest(view).best != latest(view).plays[0] and view.seat not in view.table.out


def another_wins(view: SeatView) -> bool:
    """Whether another seat took the trick: a partner, where there is one."""
    table, winner = view.table, latest(view).winner
    is_wanted = table.rules.sides == "solo" or view.is_friend(winner)
    is_paired = table.rules.sides != "called" or view.is_friend(table.bidder)
    return winner != view.seat and is_wanted and is_paired and _is_simple(view)


def can_ruff(view: SeatView) -> bool:
    is_open = _is_plain_led(view) and is_last(view) and not _trumps(view, latest(view).cards)
    is_void = not followers(view) and _has_mixed_hand(view)
    return is_open and is_void and is_theirs(view) and is_ordinary(view)


def two_trumps(view: SeatView) -> bool:
    return len(_trumps(view, latest(view).cards)) > 1 and is_ordinary(view)


def follow_or_trump(view: SeatView) -> bool:
    """Whether the seat holds the suit led, a trump, and something else."""
    sizes = len(followers(view)), len(Facts(view).trumps_held)
    return _is_plain_led(view) and all(sizes) and sum(sizes) < len(view.cards) and is_ordinary(view)


def void_with_a_trump(view: SeatView) -> bool:
    is_void = _is_plain_led(view) and not followers(view)
    return is_void and _has_mixed_hand(view) and is_ordinary(view)


def trump_is_led(view: SeatView) -> bool:
    is_led = bool(view.table.trick) and not _is_plain_led(view)
    return is_led and _has_mixed_hand(view) and is_ordinary(view)


def first_lead(view: SeatView) -> bool:
    return not view.table.plays and _has_mixed_hand(view)


def one_is_out(view: SeatView) -> bool:
    table = view.table
    is_short = len(latest(view).plays) == table.rules.players - 1 > 1
    return is_short and len(table.out) == 1 and lead_is_beaten(view) and is_ordinary(view)


def winner_is_out(view: SeatView) -> bool:
    table = view.table
    has_choice = table.rules.players - len(table.out) > 1 and view.seat not in table.out
    return latest(view).winner in table.out and has_choice and is_ordinary(view)


def _sees_no_joker(view: SeatView) -> bool:
    return not any(card.is_joker for card in _in_sight(view))


def holds_an_off_card(view: SeatView) -> bool:
    is_off = [_is_off(view, card) for card in Facts(view).trumps_held]
    return any(is_off) and not all(is_off) and _has_mixed_hand(view) and _sees_no_joker(view)


def holds_any_off_card(view: SeatView) -> bool:
    has_one = any(_is_off(view, card) for card in view.cards)
    return has_one and _has_mixed_hand(view) and _sees_no_joker(view)


def off_card_wins(view: SeatView) -> bool:
    trick = latest(view)
    is_fought = len(_trumps(view, trick.cards)) > 1 and lead_is_beaten(view)
    return is_fought and _is_off(view, trick.best.card) and _sees_no_joker(view)


def off_card_follows(view: SeatView) -> bool:
    return bool(view.table.trick) and not _is_plain_led(view) and holds_an_off_card(view)


def holds_a_joker(view: SeatView) -> bool:
    return any(card.is_joker for card in view.cards) and _has_mixed_hand(view)


def discards_beside_a_joker(view: SeatView) -> bool:
    return view.table.phase is Phase.DISCARD and view.is_my_turn and holds_a_joker(view)


def _holds_the_other(face: str, view: SeatView) -> bool:
    """Whether the seat holds this card of the suit that pairs with trump, be it a trump or not."""
    sister = view.table.trump and view.table.trump.sister
    has_it = any(card.suit is sister and card.face == face for card in view.cards)
    return has_it and _has_mixed_hand(view)


def holds_the_other_jack(view: SeatView) -> bool:
    return _holds_the_other("J", view)


def holds_the_other_five(view: SeatView) -> bool:
    return _holds_the_other("5", view)


def joker_meets_a_trump(view: SeatView) -> bool:
    """Whether a joker beat a trump if jokers rank high, or lost to one if they rank last."""
    trick, trumps = latest(view), _trumps(view, latest(view).cards)
    is_lone = sum(card.is_joker for card in trumps) == 1 < len(trumps)
    is_telling = trick.best.card.is_joker == (view.table.rules.joker_rank == "above_ten")
    return is_lone and is_telling and view.seat not in view.table.out


def jokers_meet(view: SeatView) -> bool:
    trick = latest(view)
    return trick.best.card.is_joker and sum(card.is_joker for card in trick.cards) == 2


def extra_trump_decides(view: SeatView) -> bool:
    if not may_win_or_lose(view):
        return False
    deciding = (latest(view).best.card, *winners(view))
    is_extra = any(view.table.suit_of(card) is not card.suit for card in deciding)
    return is_extra and len(_trumps(view, view.legal_cards)) > 1


def extra_trumps_rank_decides(view: SeatView) -> bool:
    """Whether one of the seat's trumps would lose as well, so that not just any trump will do."""
    return extra_trump_decides(view) and not {*_trumps(view, view.legal_cards)} <= {*winners(view)}


def has_no_joker(view: SeatView) -> bool:
    return any_trick(view) and not any(card.is_joker for card in latest(view).cards)


def a_trump_wins(view: SeatView) -> bool:
    return has_no_joker(view) and view.table.is_trump(latest(view).best.card)


def any_trick(view: SeatView) -> bool:
    return len(latest(view).plays) > 1


def any_choice(view: SeatView) -> bool:
    return bool(view.table.trick)


FINDERS: dict[str, Finder] = {
    "can-follow": at_a_turn(can_follow),
    "can-follow-two-ways": either(at_a_turn(can_follow_two_ways), at_a_turn(can_follow)),
    "can-win": at_a_turn(can_win),
    "high-card-strays": either(after_a_trick(high_card_strays), after_a_trick(any_card_strays)),
    "lead-is-beaten": either(after_a_trick(lead_is_beaten), after_a_trick(any_trick)),
    "trumped": either(after_a_trick(two_trumps), after_a_trick(a_trump_wins)),
    "has-no-joker": after_a_trick(has_no_joker),
    "another-wins": after_a_trick(another_wins),
    "can-ruff": at_a_turn(can_ruff),
    "follow-or-trump": at_a_turn(follow_or_trump),
    "void-with-a-trump": at_a_turn(void_with_a_trump),
    "trump-is-led": at_a_turn(trump_is_led),
    "legal-cards": either(*map(at_a_turn, (follow_or_trump, trump_is_led, any_choice))),
    "first-lead": at_a_turn(first_lead),
    "one-is-out": after_a_trick(one_is_out),
    "winner-is-out": after_a_trick(winner_is_out),
    "holds-an-off-card": either(at_a_turn(holds_an_off_card), at_any_time(holds_any_off_card)),
    "off-card-wins": after_a_trick(off_card_wins),
    "off-card-follows": at_a_turn(off_card_follows),
    "holds-a-joker": either(at_a_turn(holds_a_joker), at_any_time(discards_beside_a_joker)),
    "holds-the-other-jack": at_a_turn(holds_the_other_jack),
    "holds-the-other-five": at_a_turn(holds_the_other_five),
    "joker-meets-a-trump": after_a_trick(joker_meets_a_trump),
    "jokers-meet": after_a_trick(jokers_meet),
    "extra-trump-decides": either(
        at_a_turn(extra_trumps_rank_decides), at_a_turn(extra_trump_decides)
    ),
}
