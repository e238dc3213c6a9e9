"""Deals a position that fits a staff task, by the course's own finders."""

from collections.abc import Iterator
from itertools import chain, islice

from play.bots import guide
from play.coach.turns import as_text
from play.engine import Hand, Phase, PitchError, Record, Rules, SeatView, read_record
from play.facts import Facts, worth_to_capture
from tutorial.authoring.staff_check import misfit, worked_out
from tutorial.authoring.task_needs import lacking, lacking_in_rules
from tutorial.course.positions import FINDERS
from tutorial.course.positions.open_hands import declare, ending, taking
from tutorial.course.positions.samples import Finder, Samples, either, seen_from
from tutorial.course.positions.search import after_a_trick, at_a_turn, at_any_time
from tutorial.course.positions.tricks import any_choice, any_trick, may_win_or_lose
from tutorial.exercises.base import ContentError

MOST_BATCHES, MOST_TRIES = 6, 300
"""Of sample hands, and of the positions found in them."""
MOST_SEARCHES = 4
"""The coach and the solver may take a second over each position that they are tried on."""
NONE_FOUND = "No position for this task turned up. Try again, or choose another task."


def _bid_by_the_guide(deal: Hand) -> list[Hand]:
    """Lists a deal's states from the first bid to the end of the bidding."""
    states = [deal.restart()]
    while (hand := states[-1]).table.phase is Phase.AUCTION:
        states.append(hand.after(guide.choose_bid(hand.view(hand.table.turn))))
    return states


def _auctions(samples: Samples) -> Iterator[Record]:
    """Gives every turn of each sample deal's bidding, the later ones first."""
    for first, *_ in samples.hands(_auctions):
        yield from (seen_from(hand, hand.table.turn) for hand in _bid_by_the_guide(first)[-2::-1])


def _best_hands(samples: Samples) -> Iterator[Record]:
    """Gives the strongest hand of each sample deal, at its turn to bid."""
    for first, *_ in samples.hands(_best_hands):
        hand = first.restart()
        while hand.table.turn != first.table.bidder:
            hand = hand.after(first.moves[len(hand.moves)])
        yield seen_from(hand, hand.table.turn)


def _bids_just_made(samples: Samples) -> Iterator[Record]:
    """Gives each auction by the guide as it ends, from the dealer's left."""
    for first, *_ in samples.hands(_bids_just_made):
        hand = _bid_by_the_guide(first)[-1]
        yield seen_from(hand, hand.table.rules.left_of(hand.table.dealer))


def _chooses_trump(view: SeatView) -> bool:
    return view.is_my_turn and view.table.trump is None


def _may_lose_a_point(view: SeatView) -> bool:
    has_one = any(worth_to_capture(view.table, card) for card in view.legal_cards)
    return has_one and not any(map(Facts(view).may_win, view.legal_cards))


def _named(*names: str) -> Finder:
    return either(*(FINDERS[name] for name in names))


_any_turn, _any_trick = at_a_turn(any_choice), after_a_trick(any_trick)
_legal, _naming = either(_named("legal-cards"), _any_turn), at_any_time(_chooses_trump)
_winning = at_a_turn(may_win_or_lose)
DEALERS: dict[str, Finder] = {
    "best move": either(_named("can-catch-the-prize", "can-catch-the-jack"), _winning),
    "pick by-the-guide": _best_hands,
    "pick cheapest-bid": _auctions,
    "pick top-bid": _best_hands,
    "pick only-if-sure": _best_hands,
    "pick longest-trump": _naming,
    "pick sure-high": _naming,
    "pick best-call": _named("calls"),
    "pick legal": _legal,
    "pick take-trick": _winning,
    "pick most-points": either(_named("can-cash-a-ten"), _winning),
    "pick least-risk": either(_named("must-guard-a-ten"), _any_turn),
    "pick guard-points": at_a_turn(_may_lose_a_point),
    "select legal": _legal,
    "select winners": _winning,
    "select trumps": either(_named("holds-an-off-card", "first-lead"), _legal),
    "select discards": _named("discards-beside-an-off-card"),
    "select scoring": either(_named("holds-scoring-cards"), _any_turn),
    "select game-cards": _named("holds-counters"),
    "count trick-points": either(_named("a-ten-falls"), _any_trick),
    "count trick-score": either(_named("prizes-fall"), _any_trick),
    "count sure-points": _best_hands,
    "count trumps-out": _any_trick,
    "count points-taken": _named("points-are-shared"),
    "count our-total": _named("set", "any-score"),
    "choose trick-winner": _named("trumped", "lead-is-beaten"),
    "choose bidder": _bids_just_made,
    "choose high": _named("high-is-not-the-top"),
    "choose low": _named("low-is-captured", "any-hand"),
    "choose jack": _named("jack-is-captured", "any-hand"),
    "choose game": _named("game-with-fewer-tricks"),
    "choose made-or-set": _named("any-score", "any-hand"),
    "choose game-winner": _named("both-reach-it", "we-bid-to-it", "any-hand"),
    "score hand": _named("any-score", "any-hand"),
    "play low": taking("low"),
    "play jack": taking("J"),
    "play three": taking("3"),
    "play five": taking("5"),
    "play off-jack": taking("offJ"),
    "play big-joker": taking("joker1"),
    "play ten": taking("10"),
    "play off-five": taking("off5"),
    "play game": taking("game"),
    "play make": ending(declare),
    "play set": _named("open-set"),
}


def deal_for(task: str, rules: Rules, seed: str) -> str:
    """Finds a position that a step with this task can be saved with, and writes it as a record."""
    if lack := lacking_in_rules(task, rules):
        raise ContentError(lack)
    batches = (DEALERS[task](Samples(rules, f"{seed} {number}")) for number in range(MOST_BATCHES))
    found = islice(chain.from_iterable(batches), MOST_TRIES)
    written = (as_text(record).strip() for record in found if not lacking(task, record))
    for record in islice((each for each in written if _fits(task, each)), MOST_SEARCHES):
        if not isinstance(worked_out(task, record), str):
            return record
    raise ContentError(NONE_FOUND)


def _fits(task: str, record: str) -> bool:
    try:
        return not misfit(task, read_record(record))
    except PitchError:  # a seat with other cards than it had may fit no exchange
        return False
