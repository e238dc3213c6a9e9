"""Pick: play one card or make one bid. Every task is proved from the learner's own view."""

from collections.abc import Callable, Iterator
from functools import partial

from play.coach.trick_reasons import certainty, doubt
from play.engine import PASS, Card, Move, Record, SeatView, read_card, read_move, write_move
from play.engine.scoring import made_bid_scores
from play.wording.english import counted, listed
from play.wording.seats import seat_name
from tutorial.exercises.base import (
    Answer,
    ContentError,
    Exercise,
    Judgment,
    Outcome,
    Scene,
    judged,
    look_up,
    refusal,
)
from tutorial.exercises.bidding_guide import by_the_guide
from tutorial.exercises.sure_points import sure_points
from tutorial.exercises.trick_replies import finish_trick, what_befell


def legal(view: SeatView, card: Card) -> Judgment:
    trick = view.table.trick
    follows = trick and view.table.suit_of(card) is trick.led
    return Judgment(True, f"The {card} {'follows suit' if follows else 'may be played here'}.")


def take_trick(view: SeatView, card: Card) -> Judgment:
    after = view.after(card)
    reason = doubt(after)
    return Judgment(reason is None, reason or certainty(after))


def take_card(wanted: Card, view: SeatView, card: Card) -> Judgment:
    if wanted not in view.after(card).table.tricks_begun[-1].cards:
        return Judgment(False, f"That keeps the {wanted} in your hand, to be caught later.")
    return take_trick(view, card)


def _sure_points(view: SeatView, card: Card) -> int:
    after = view.after(card)
    return 0 if doubt(after) else after.table.tricks_begun[-1].points


def most_points(view: SeatView, card: Card) -> Judgment:
    after, won = view.after(card), _sure_points(view, card)
    if won == max(_sure_points(view, other) for other in view.legal_cards):
        return Judgment(
            True,
            f"{certainty(after)} With the {card}, the trick holds {counted(won, 'card point')}.",
        )
    if reason := doubt(after):
        lost = after.table.tricks_begun[-1].points
        return Judgment(False, f"{reason} That leaves {counted(lost, 'card point')} to them.")
    return Judgment(
        False,
        f"The trick is ours, but the {card} adds {card.points or 'nothing'}. You can do better.",
    )


def _risked(view: SeatView, card: Card) -> int:
    return card.points if doubt(view.after(card)) else 0


def least_risk(view: SeatView, card: Card) -> Judgment:
    risked = _risked(view, card)
    if risked == min(_risked(view, other) for other in view.legal_cards):
        return Judgment(True, f"The {card} gives away {risked or 'nothing'}, whoever takes it.")
    after = view.after(card)
    if not view.is_friend(after.table.tricks_begun[-1].winner):
        return Judgment(
            False, f"They are winning this trick, so the {card} would give them {risked}."
        )
    return Judgment(False, f"{doubt(after)} That risks {counted(risked, 'card point')}.")


def longest_trump(view: SeatView, card: Card) -> Judgment:
    def length_after(lead: Card) -> int:
        return sum(map(view.after(lead).table.is_trump, view.cards))

    length = length_after(card)
    is_longest = length == max(map(length_after, view.legal_cards))
    only = "" if is_longest else "only "
    return Judgment(
        is_longest,
        f"The {card} makes {card.suit.plural} trump, so you have {only}{counted(length, 'trump')}.",
    )


def sure_high(view: SeatView, card: Card) -> Judgment:
    after = view.after(card)
    top, named = after.table.trumps[0], f"That makes {card.suit.plural} trump"
    if top in view.cards:
        return Judgment(True, f"{named}, and no trump is higher than your {top}.")
    return Judgment(False, f"{named}, and the {top} may be in an opponent's hand.")


def _passing(view: SeatView) -> str:
    if view.table.bid == PASS:
        return "A pass promises nothing, and you get no second turn."
    return f"A pass leaves the bid with {seat_name(view, view.table.bidder)}."


def cheapest_bid(view: SeatView, bid: int) -> Judgment:
    if bid == PASS:
        return Judgment(False, _passing(view))
    name = view.table.rules.bid_name(bid)
    if bid == view.legal_bids[0]:
        standing = view.table.bid
        why = f"beats {standing}" if bid > standing else "the dealer needs to take it"
        return Judgment(True, f"{name} is the lowest bid{f' that {why}' if standing else ''}.")
    return Judgment(False, f"A bid of {name} is allowed, but it promises more than you need to.")


def richest_bid(view: SeatView, bid: int) -> Judgment:
    rules = view.table.rules
    if bid == PASS:
        return Judgment(False, _passing(view))
    pays = {other: made_bid_scores(rules, other, rules.hand_points) for other in view.legal_bids}
    is_most = pays[bid] == max(pays.values())
    reason = f"Taking everything on a bid of {rules.bid_name(bid)} scores {pays[bid]}."
    return Judgment(is_most, reason if is_most else f"{reason} Another bid pays more.")


def _final_bidder(view: SeatView, bid: int) -> int:
    if view.seat != view.table.dealer or view.table.rules.finish != "must_bid":
        raise ContentError("This is certain only for the dealer, where the bidder alone can win.")
    if view.table.rules.sides == "called":
        raise ContentError("The sides are not known until a partner has been called.")
    return view.after(bid).table.bidder


def _cheaply(view: SeatView, bid: int, success: str) -> Judgment:
    if bid in (PASS, view.legal_bids[0]):
        return Judgment(True, success)
    return Judgment(
        False, f"That takes the bid, but a set would cost {bid}. The dealer can pay less."
    )


def only_if_sure(view: SeatView, bid: int) -> Judgment:
    """Bid with a point that is certain, and otherwise pass."""
    sure = sure_points(view)
    if sure:
        return Judgment(bid != PASS, f"This hand is sure of {listed(sure)}.")
    return Judgment(bid == PASS, "With no ace, this hand is not sure of a single point.")


def stop_them(view: SeatView, bid: int) -> Judgment:
    table = view.table
    if view.is_friend(_final_bidder(view, bid)):
        return _cheaply(view, bid, "Now they are not the bidders, so they cannot win on this hand.")
    total = table.scores[table.bidding_side] + table.bid
    if total < table.rules.target:
        raise ContentError("Their bid would not win the game.")
    return Judgment(False, f"{_passing(view)} If they make it, they reach {total} and win.")


def chance_to_win(view: SeatView, bid: int) -> Judgment:
    table, rules = view.table, view.table.rules
    total = table.scores[view.side]
    if not view.is_friend(_final_bidder(view, bid)):
        return Judgment(False, f"{_passing(view)} Defenders cannot win, even on {total}.")
    best = total + made_bid_scores(rules, view.after(bid).table.bid, rules.hand_points)
    if best < rules.target:
        return Judgment(False, f"Even with every point, that bid reaches only {best}.")
    return _cheaply(view, bid, "We are the bidders now, so this hand can win the game.")


CARD_TASKS: dict[str, Callable[[SeatView, Card], Judgment]] = {
    "legal": legal,
    "take-trick": take_trick,
    "most-points": most_points,
    "least-risk": least_risk,
    "longest-trump": longest_trump,
    "sure-high": sure_high,
}
BID_TASKS: dict[str, Callable[[SeatView, int], Judgment]] = {
    "cheapest-bid": cheapest_bid,
    "richest-bid": richest_bid,
    "only-if-sure": only_if_sure,
    "stop-them": stop_them,
    "chance-to-win": chance_to_win,
    "by-the-guide": by_the_guide,
}


class Pick(Exercise):
    kind = "pick"
    is_move = True

    def __init__(self, record: Record, task: str) -> None:
        super().__init__(record)
        if not self.view.legal_moves:
            raise ContentError("It is not South's turn, or South's cards are not given.")
        self.judge: Callable[..., Judgment]
        if not self.view.legal_cards:
            self.judge = look_up(BID_TASKS, task)
        elif task.startswith("take "):
            self.judge = partial(take_card, read_card(task.removeprefix("take ")))
        else:
            self.judge = look_up(CARD_TASKS, task)

    def answers(self) -> Iterator[Answer]:
        rules = self.view.table.rules
        moves: tuple[Move, ...] = self.view.cards if self.view.legal_cards else rules.bids
        return ((write_move(rules, move),) for move in moves)

    def grade(self, answer: Answer) -> Outcome:
        move = read_move(self.view.table.rules, " ".join(answer))
        if reason := refusal(self.view, move):
            return Outcome("wrong", reason)
        is_right, reason = self.judge(self.view, move)
        replies = finish_trick(self.hand.after(move), self.view.seat) if self.hand else ()
        if not is_right:
            reason += what_befell(replies)
        return judged(Judgment(is_right, reason), (Scene(self.view.after(move)), *replies))
