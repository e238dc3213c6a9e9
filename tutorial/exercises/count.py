"""Count: give a number. A wrong one is traced to the slip that would produce it."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from play.engine import Record, SeatView, score
from play.engine.cards import TEN, Cards, count_points
from play.engine.scoring import made_bid_scores
from play.english import counted, listed, signed
from play.table.names import side_does
from tutorial.exercises.base import (
    Answer,
    ContentError,
    Exercise,
    Judgment,
    Outcome,
    judged,
    last_whole_trick,
    look_up,
    read_number,
)
from tutorial.exercises.proofs import sure_points


class Sum(NamedTuple):
    total: int
    working: str
    method: str
    slips: dict[int, str]

    def judge(self, guess: int) -> Judgment:
        if guess == self.total:
            return Judgment(True, self.working)
        miss = f"{signed(guess)} is too {'high' if guess > self.total else 'low'}. {self.method}"
        return Judgment(False, self.slips.get(guess, miss))


def _card_points(view: SeatView, cards: Cards) -> Sum:
    total = count_points(cards)
    scoring = sorted((card for card in cards if card.points), key=lambda card: -card.points)
    blanks = [card for card in cards if not card.points]
    slips = {len(scoring): f"{len(scoring)} cards count, but each has its own value. Add those."}
    slips |= {
        total - card.points: f"That is {card.points} short. Did you count the {card}?"
        for card in scoring
    }
    slips[count_points(filter(view.table.is_trump, cards))] = "Every suit counts, not only trump."
    if blanks:
        with_pips = total + sum(card.rank for card in blanks)
        slips[with_pips] = f"Small cards such as the {blanks[0]} count nothing."
    tens = [card for card in scoring if card.rank == TEN]
    if tens:
        slips[total - count_points(tens)] = f"The {tens[0]} is no small card: it counts 10."
    working = " + ".join(str(card.points) for card in scoring) or "Nothing counts"
    method = f"The cards that count are the {listed(scoring)}." if scoring else "No card counts."
    return Sum(total, f"{working} = {total}.", method, slips)


def trick_points(view: SeatView) -> Sum:
    return _card_points(view, last_whole_trick(view).cards)


def pile_points(view: SeatView) -> Sum:
    tricks = view.table.tricks_of(view.side)
    pile = _card_points(view, tuple(card for trick in tricks for card in trick.cards))
    theirs = count_points(play.card for play in view.table.plays) - pile.total
    return pile._replace(slips=pile.slips | {theirs: "That is their pile. Count ours."})


def points_taken(view: SeatView) -> Sum:
    result = score(view.table)
    ours = [award.point.title for award in result.awards if award.side == view.side]
    total = result.taken[view.side]
    return Sum(
        total,
        f"We took {listed(ours)}." if ours else "We took nothing.",
        f"Go through {listed(award.point.title for award in result.awards)}, one at a time.",
        {result.card_points[view.side]: "That is our count for Game, which is only one point."},
    )


def new_total(view: SeatView, side: int) -> Sum:
    table, result = view.table, score(view.table)
    was, took, total = table.scores[side], result.taken[side], result.scores[side]
    bid, name = table.bid, table.bid_name
    points = counted(took, "point")
    if side != table.bidding_side:
        method = f"{side_does(view, side, 'add', 'adds')} the {points} taken."
        slips = {
            was + took + bid: "Setting the bidders earns nothing extra. Add only what is taken."
        }
        slips[was] = "A side that did not bid still scores every point that it takes."
    elif result.made:
        method = (
            f"The bid is made, so {side_does(view, side, 'add', 'adds').lower()} {total - was}."
        )
        slips = {
            was - bid: f"{side_does(view, side, 'took', 'took')} {points}, so the bid is made.",
            was + bid: "A made bid scores every point taken, not only the number bid.",
            was + bid + took: "The bid is only a promise. Add the points taken, not the bid too.",
        }
    else:
        method = f"{side_does(view, side, 'are', 'is')} set, and must subtract the bid of {name}."
        slips = {
            max(total, 0): "A total can go below zero.",
            was
            - bid
            + took: "A side that is set keeps none of its points, and loses the whole bid.",
            was: "Being set is worse than scoring nothing: the bid is subtracted.",
            was + took: f"Taking {points} does not make a bid of {name}. The bidders are set.",
        }
    sign = "−" if total < was else "+"
    working = f"{signed(was)} {sign} {abs(total - was)} = {signed(total)}."
    return Sum(total, f"{method[:-1]}: {working}", f"Start from {signed(was)}. {method}", slips)


def points_needed(view: SeatView) -> Sum:
    table, rules = view.table, view.table.rules
    was, bid = table.scores[view.side], table.bid
    enough = [
        taken
        for taken in range(bid, rules.hand_points + 1)
        if was + made_bid_scores(rules, bid, taken) >= rules.target
    ]
    if table.bidding_side != view.side or not enough:
        raise ContentError("South's side must hold a bid that can win the game.")
    slips = {
        taken: f"Taking {taken} sets our bid of {bid}, and a side that is set cannot win."
        if taken < bid
        else f"Taking {taken} makes the bid, but leaves us on {was + taken}."
        for taken in range(enough[0])
    }
    working = f"Taking {enough[0]} makes the bid of {bid} and brings us to {was + enough[0]}."
    return Sum(enough[0], working, f"We must make the bid and reach {rules.target}.", slips)


def certain_points(view: SeatView) -> Sum:
    sure = sure_points(view)
    method = "Count only the points whose cards you hold and nothing can beat."
    return Sum(len(sure), f"You are sure of {listed(sure) if sure else 'nothing'}.", method, {})


TASKS: dict[str, Callable[[SeatView], Sum]] = {
    "trick-points": trick_points,
    "pile-points": pile_points,
    "points-taken": points_taken,
    "our-total": lambda view: new_total(view, view.side),
    "their-total": lambda view: new_total(view, view.table.side_of(view.seat + 1)),
    "sure-points": certain_points,
    "points-needed": points_needed,
}


class Count(Exercise):
    kind = "count"

    def __init__(self, record: Record, task: str) -> None:
        super().__init__(record)
        self.sum = look_up(TASKS, task)(self.view)
        self.is_about_last_trick = task == "trick-points"
        if task in ("trick-points", "pile-points", "points-taken"):
            self.hides = frozenset({"tally"})

    def answers(self) -> Iterator[Answer]:
        nearby = range(self.sum.total - 10, self.sum.total + 11)
        return ((str(guess),) for guess in sorted({*nearby, *self.sum.slips}))

    def grade(self, answer: Answer) -> Outcome:
        return judged(self.sum.judge(read_number("".join(answer[-1:]))))
