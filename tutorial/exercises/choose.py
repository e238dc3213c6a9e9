"""Choose: answer a question about the table from a few options."""

from collections.abc import Callable, Iterator
from functools import partial

from play.engine import PASS, Award, Card, Phase, Record, SeatView, Unreadable, score
from play.engine.cards import JACK
from play.engine.scoring import card_points, why_not_won
from play.english import counted, listed
from play.table.names import seat_name, side_does, side_name, sides_in_order
from tutorial.exercises.base import (
    Answer,
    ContentError,
    Exercise,
    Judgment,
    Outcome,
    judged,
    last_whole_trick,
    look_up,
)
from tutorial.exercises.proofs import (
    certainty,
    doubt,
    finish_trick,
    what_befell,
    why_it_loses,
    why_it_wins,
)

Options = dict[str, Judgment]
UNSURE = "Can't tell yet"


def trick_winner(view: SeatView) -> Options:
    trick = last_whole_trick(view)
    return {
        seat_name(view, seat): Judgment(True, why_it_wins(view, trick))
        if seat == trick.winner
        else Judgment(False, why_it_loses(view, trick, card))
        for seat, card in trick.plays
    }


def bidder(view: SeatView) -> Options:
    table = view.table
    if table.phase is Phase.AUCTION:
        raise ContentError("The bidding must be over.")

    def reason(seat: int, bid: int) -> str:
        who, name = seat_name(view, seat), table.rules.bid_name(bid)
        if bid == PASS:
            return f"{who} passed."
        if bid < table.bid:
            return f"{who} bid {name}, and then someone bid more."
        if table.bids.count(bid) == 1:
            return f"{who} bid {name}, and nobody bid more."
        return f"{who} bid {name}. The dealer matched it, and a dealer's match takes the bid."

    return {
        seat_name(view, seat): Judgment(seat == table.bidder, reason(seat, bid))
        for seat, bid in table.bids_by_seat.items()
    }


def award_options(view: SeatView, award: Award) -> Options:
    return {
        side_name(view, side): Judgment(side == award.side, _about_award(view, award, side))
        for side in (*sides_in_order(view), None)
    }


def _about_award(view: SeatView, award: Award, guess: int | None) -> str:
    table, title = view.table, award.point.title
    if award.point.name == "game":
        counts = card_points(table)
        totals = listed(
            f"{counts[side]} for {name.lower()}" for side, name in sides_in_order(view).items()
        )
        rule = "A tie scores nobody" if award.side is None else "The higher count takes Game"
        return f"The card points are {totals}. {rule}."
    if award.card is None or award.side is None:
        jack = next(card for card in table.trumps if card.rank == JACK)
        return f"Only the {jack} scores Jack, and it was never dealt."
    what = {"high": "the highest trump dealt", "low": "the lowest trump dealt"}
    fact = f"The {award.card} is {what.get(award.point.name, 'the jack of trumps')}"
    if guess == award.side:
        return f"{fact}, and {side_does(view, guess, 'have', 'has').lower()} it."
    if guess is None:
        return f"{fact}, so somebody scores {title}."
    holder = next(seat for seat, card in table.plays if card == award.card)
    if table.side_of(holder) == guess:
        return f"{fact}. {seat_name(view, holder)} played it, but it scores for whoever won it."
    return f"{fact}. Look whose pile it is in."


def who_scores(name: str, view: SeatView) -> Options:
    award = next(award for award in score(view.table).awards if award.point.name == name)
    return award_options(view, award)


def made_or_set(view: SeatView) -> Options:
    table, result = view.table, score(view.table)
    side = table.bidding_side
    took = f"{side_does(view, side, 'took', 'took')} {counted(result.taken[side], 'point')}"
    if table.bid_name == "smudge":
        tricks = counted(len(table.tricks_of(side)), "trick")
        reason = f"{took} and {tricks}. A smudge needs every trick and all the points."
    else:
        reason = f"{took}, {'enough for' if result.made else 'short of'} the bid of {table.bid}."
    return {"Made": Judgment(result.made, reason), "Set": Judgment(not result.made, reason)}


def game_winner(view: SeatView) -> Options:
    table, result = view.table, score(view.table)

    def standing(side: int) -> str:
        has = f"{side_does(view, side, 'now have', 'now has')} {result.scores[side]}"
        if side == result.winner:
            made = " on a made bid" if side == table.bidding_side else ""
            return f"{has}{made}, and that wins."
        reason = why_not_won(table, side)
        return f"{has}, but {reason}." if reason else f"{has}, short of {table.rules.target}."

    options = {
        side_does(view, side, "win", "wins"): Judgment(side == result.winner, standing(side))
        for side in sides_in_order(view)
    }
    leader = result.scores.index(max(result.scores)) if result.winner is None else result.winner
    return options | {"Play on": Judgment(result.winner is None, standing(leader))}


def _own_trumps(view: SeatView) -> list[Card]:
    played = view.table.cards_played(view.seat)
    trumps = sorted(filter(view.table.is_trump, (*view.cards, *played)))
    if not trumps:
        raise ContentError("South must have a trump.")
    return trumps


def _is_unrivaled(view: SeatView, card: Card, rivals: list[Card], title: str) -> Options:
    """Whether `card` earns its title, given the trumps that would take it away."""
    shown = [rival for rival in rivals if rival not in view.unseen]
    if shown:
        truth, reason = "No", f"The {shown[0]} was dealt, so the {card} is not {title}."
    elif rivals:
        which = f"The {rivals[0]}" if len(rivals) == 1 else f"Any of {len(rivals)} other trumps"
        truth = UNSURE
        reason = f"{which} may be in another hand, or may never have been dealt."
    else:
        truth, reason = "Yes", f"No trump can take {title} from the {card}."
    return {label: Judgment(label == truth, reason) for label in ("Yes", "No", UNSURE)}


def is_high(view: SeatView) -> Options:
    top = _own_trumps(view)[-1]
    return _is_unrivaled(view, top, [card for card in view.table.trumps if card > top], "High")


def is_high_and_low(view: SeatView) -> Options:
    top = _own_trumps(view)[-1]
    others = [card for card in view.table.trumps if card != top]
    return _is_unrivaled(view, top, others, "both High and Low")


def is_safe(view: SeatView) -> Options:
    if view.table.trick is None or view.seat in view.still_to_play:
        raise ContentError("South must have played to a trick that is still under way.")
    reason = doubt(view)
    told = reason or certainty(view)
    return {"Safe": Judgment(reason is None, told), "Not safe": Judgment(reason is not None, told)}


TASKS: dict[str, tuple[Callable[[SeatView], Options], str]] = {
    # Each with the part of the table that would give it away.
    "trick-winner": (trick_winner, "winning"),
    "bidder": (bidder, "bidder"),
    "high": (partial(who_scores, "high"), "tally"),
    "low": (partial(who_scores, "low"), "tally"),
    "jack": (partial(who_scores, "J"), "tally"),
    "game": (partial(who_scores, "game"), "tally"),
    "made-or-set": (made_or_set, ""),
    "game-winner": (game_winner, ""),
    "is-high": (is_high, ""),
    "is-high-and-low": (is_high_and_low, ""),
    "is-safe": (is_safe, ""),
}


class Choose(Exercise):
    kind = "choose"

    def __init__(self, record: Record, task: str) -> None:
        super().__init__(record)
        question, telltale = look_up(TASKS, task)
        self.options = question(self.view)
        self.hides = frozenset({telltale})
        self.is_about_last_trick = task == "trick-winner"

    def answers(self) -> Iterator[Answer]:
        return ((label,) for label in self.options)

    def grade(self, answer: Answer) -> Outcome:
        if len(answer) != 1 or answer[0] not in self.options:
            raise Unreadable("Choose one of the answers.")
        is_right, reason = self.options[answer[0]]
        replies = finish_trick(self.hand, self.view.seat) if self.hand else ()
        return judged(Judgment(is_right, reason + what_befell(replies)), replies)
