"""What a bid can be asked to do. Each is judged from the learner's own view."""

from collections.abc import Callable

from play.bots import guide
from play.engine import PASS, SeatView
from play.engine.scoring import made_bid_scores
from play.table.help import Help
from play.wording.points import with_worths
from play.wording.seats import seat_name
from tutorial.exercises.base import ContentError, Judgment, Task
from tutorial.exercises.bidding_guide import by_the_guide
from tutorial.exercises.sure_points import sure_points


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
        if bid == standing:
            return Judgment(True, f"{name} is enough for the dealer to take it.")
        beating = f" that beats {standing}" if standing else ""
        return Judgment(True, f"{name} is the lowest bid{beating}.")
    return Judgment(False, f"A bid of {name} is allowed, but it promises more than you need to.")


def least_promise(view: SeatView, bid: int) -> Judgment:
    if PASS not in view.legal_moves:
        return cheapest_bid(view, bid)
    if bid == PASS:
        return Judgment(True, "A pass promises nothing, and here the dealer may pass too.")
    return Judgment(False, "You need not promise anything. Here the dealer may pass too.")


def top_bid(view: SeatView, bid: int) -> Judgment:
    rules = view.table.rules
    if bid == PASS:
        return Judgment(False, _passing(view))
    if rules.slam == "none":
        return Judgment(bid == rules.top_bid, f"The highest bid is {rules.top_bid}.")
    if bid == rules.top_bid:
        return Judgment(True, f"No bid is higher than the {rules.slam}.")
    return Judgment(False, f"A bid of {bid} is an ordinary one. The {rules.slam} is higher still.")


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
    """Judges a bid by whether the hand is sure to make it, and a pass by whether it is of none."""
    rules, points = view.table.rules, sure_points(view)
    sure = sum(point.value for point in points)
    said = f"This hand is sure of {with_worths(rules, points) if points else 'no point'}"
    safe = [other for other in view.legal_bids if other <= sure]
    if bid == PASS and safe:
        return Judgment(False, f"{said}, which is enough for a bid of {safe[0]}.")
    if bid == PASS:
        return Judgment(True, f"{said}, so no bid that you may make is sure.")
    if bid in safe:
        return Judgment(True, f"{said}, which is enough for a bid of {bid}.")
    if PASS not in view.legal_moves and bid == view.legal_bids[0]:
        return Judgment(True, f"{said}, but the dealer must bid, and this is the least.")
    return Judgment(False, f"{said}, which is too little for a bid of {rules.bid_name(bid)}.")


def bid_or_pass(view: SeatView, bid: int) -> Judgment:
    """Bid if the bidding guide does, in words for a learner who has not met its count."""
    if guide.choose_bid(view) == PASS:
        return Judgment(bid == PASS, "No suit here is long enough or high enough to be trump.")
    return Judgment(bid != PASS, "One suit here is good enough to be trump.")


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
    total = table.scores[view.column]
    if not view.is_friend(_final_bidder(view, bid)):
        return Judgment(False, f"{_passing(view)} Defenders cannot win, even on {total}.")
    best = total + made_bid_scores(rules, view.after(bid).table.bid, rules.hand_points)
    if best < rules.target:
        return Judgment(False, f"Even with every point, that bid reaches only {best}.")
    return _cheaply(view, bid, "We are the bidders now, so this hand can win the game.")


BID_TASKS: dict[str, Task[Callable[[SeatView, int], Judgment]]] = {
    "cheapest-bid": Task(cheapest_bid, Help.GRAY),
    "least-promise": Task(least_promise, Help.GRAY),
    "top-bid": Task(top_bid, Help.NONE),
    "richest-bid": Task(richest_bid, Help.NONE),
    "only-if-sure": Task(only_if_sure, Help.NONE),
    "bid-or-pass": Task(bid_or_pass, Help.NONE),
    "stop-them": Task(stop_them, Help.GRAY),
    "chance-to-win": Task(chance_to_win, Help.GRAY),
    "by-the-guide": Task(by_the_guide, Help.NONE),
}
