"""The Count exercise: give a number. A wrong one is traced to the slip that would produce it."""

from collections.abc import Callable, Iterator

from play.bots import guide
from play.bots.guide.numbers import guide_for
from play.engine import Record, SeatView, score
from play.engine.cards import TEN, Cards, count_points
from play.engine.discarding import may_draw
from play.engine.scoring import made_bid_scores
from play.facts import Facts
from play.table.help import Help
from play.wording.english import counted, listed, sentence
from play.wording.points import with_worths
from play.wording.pronouns import TOGETHER, score_pronouns, side_pronouns
from play.wording.sides import side_does
from tutorial.exercises.base import (
    Answer,
    ContentError,
    Exercise,
    Grading,
    Task,
    judged,
    last_whole_trick,
    look_up,
    read_number,
)
from tutorial.exercises.bidding_guide import counted_suit, strongest
from tutorial.exercises.sums import Sum
from tutorial.exercises.sure_points import sure_points
from tutorial.exercises.totals import new_total


def _card_points(view: SeatView, cards: Cards) -> Sum:
    total = count_points(cards)
    scoring = sorted((card for card in cards if card.points), key=lambda card: -card.points)
    blanks = [card for card in cards if not (card.points or card.is_joker)]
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
    if not scoring[1:]:
        method = f"Only the {scoring[0]} counts." if scoring else "No card counts."
        return Sum(total, method, method, slips)
    working = " + ".join(str(card.points) for card in scoring)
    return Sum(
        total, f"{working} = {total}.", f"The cards that count are the {listed(scoring)}.", slips
    )


def trick_points(view: SeatView) -> Sum:
    return _card_points(view, last_whole_trick(view).cards)


def pile_points(view: SeatView) -> Sum:
    tricks = view.table.tricks_of(view.side)
    pile = _card_points(view, tuple(card for trick in tricks for card in trick.cards))
    theirs = count_points(play.card for play in view.table.plays) - pile.total
    is_us_and_them = view.table.side_count == 2 and side_pronouns(view.table.rules) is TOGETHER
    slip = "That is their pile. Count ours." if is_us_and_them else "Count your own pile."
    return pile._replace(slips=pile.slips | {theirs: slip})


def points_taken(view: SeatView) -> Sum:
    rules, result = view.table.rules, score(view.table)
    ours = [award.point for award in result.awards if award.side == view.side]
    took = with_worths(rules, ours) if ours else "nothing"
    slips = {len(ours): "Some points are worth more than one."}
    if any(award.point.name == "game" for award in result.awards):
        slips[result.card_points[view.side]] = "That is the count for Game, not the points taken."
    return Sum(
        result.taken[view.side],
        f"{side_does(view, view.side, 'took', 'took')} {took}.",
        f"Go through {with_worths(rules, rules.points)}, one at a time.",
        slips,
    )


def trick_score(view: SeatView) -> Sum:
    """Counts what the last trick's named cards score for the side that won it."""
    table, cards = view.table, last_whole_trick(view).cards
    assert table.trump
    won = [p for p in table.rules.points if p.card(table.trump) in cards and not p.to_holder]
    working = f"It holds {with_worths(table.rules, won) if won else 'no scoring card'}."
    slips = {len(won): "The scoring cards are not all worth the same."}
    return Sum(sum(point.value for point in won), working, "Add what each card scores.", slips)


def points_to_set(view: SeatView) -> Sum:
    table = view.table
    points, bid = table.rules.hand_points, table.bid
    working = f"There are {points} points, and taking {points - bid + 1} leaves them {bid - 1}."
    slips = {points - bid: f"That leaves them {bid}, which is just enough."}
    return Sum(points - bid + 1, working, f"They need {bid} of the {points} points.", slips)


def higher_trumps(view: SeatView) -> Sum:
    """Counts how many unseen trumps beat South's best."""
    table, facts = view.table, Facts(view)
    top = next(iter(facts.trumps_held), None)
    if top is None:
        raise ContentError("South must hold a trump.")
    above = table.trumps[: table.trumps.index(top)]
    out = [card for card in facts.unseen_trumps if card in facts.unseen_above(top)]
    working = (
        f"Only the {listed(out)} can still beat the {top}."
        if out
        else f"Every trump above the {top} has gone."
    )
    slips = {len(above): f"{counted(len(above), 'trump')} rank above it, but some have gone."}
    return Sum(len(out), working, f"Which trumps above the {top} have been played?", slips)


def trumps_out(view: SeatView) -> Sum:
    """Counts how many trumps South has not seen."""
    table = view.table
    if not (table.trump and view.cards):
        raise ContentError("Trump must be known, and South's cards given.")
    facts = Facts(view)
    every, own, out = len(table.trumps), len(facts.trumps_held), len(facts.unseen_trumps)
    working = (
        f"There are {every} trumps. Take off the {own} that you hold and {every - own - out} gone."
    )
    slips = {out + own: "That includes your own. Count only those that the others hold."}
    return Sum(out, working, f"Start from {every}, and take off each that you can see.", slips)


def suit_count(view: SeatView) -> Sum:
    suit = strongest(view)
    rules = view.table.rules
    everything = sum(
        guide_for(rules).count_card(rules, card, card.suit)
        for card in view.cards
        if not card.is_joker
    )
    slips = {everything: f"Count only the {suit.plural}, which would be trump."}
    total, method = guide.count_suit(view, suit), f"Add up each of your {suit.plural}."
    return Sum(total, f"{counted_suit(view, suit)}.", method, slips)


def points_needed(view: SeatView) -> Sum:
    table, rules = view.table, view.table.rules
    was, bid = table.scores[view.column], table.bid
    enough = [
        taken
        for taken in range(bid, rules.hand_points + 1)
        if was + made_bid_scores(rules, bid, taken) >= rules.target
    ]
    if table.bidding_side != view.side or not enough:
        raise ContentError("South's side must hold a bid that can win the game.")
    we, us, our, _ = score_pronouns(rules)
    slips = {
        taken: f"Taking {taken} sets {our} bid of {bid}, and a side that is set cannot win."
        if taken < bid
        else f"Taking {taken} makes the bid, but leaves {us} on {was + taken}."
        for taken in range(enough[0])
    }
    working = f"Taking {enough[0]} makes the bid of {bid} and brings {us} to {was + enough[0]}."
    method = f"{sentence(we)} must make the bid and reach {rules.target}."
    return Sum(enough[0], working, method, slips)


def certain_points(view: SeatView) -> Sum:
    if view.table.plays or not view.cards:
        raise ContentError("South's cards must be given, and none played yet.")
    sure = sure_points(view)
    method = "Count only the points whose cards you hold and nothing can beat."
    working = f"You are sure of {with_worths(view.table.rules, sure) if sure else 'nothing'}."
    return Sum(sum(point.value for point in sure), working, method, {})


def least_discards(view: SeatView) -> Sum:
    table, size = view.table, view.table.rules.hand_size
    held, trumps = len(view.cards), sum(map(table.is_trump, view.cards))
    if may_draw(table) and table.rules.discard == "non_trumps" and trumps <= size:
        working = f"You keep your {counted(trumps, 'trump')}, and the other {held - trumps} go."
        slips = {held - size: f"That gets you down to {size}, but you may keep only trumps."}
        return Sum(held - trumps, working, "Count the cards that are not trumps.", slips)
    working = f"You hold {held} cards, and keep {size}."
    slips = {held - trumps: f"You need not throw every card that is not a trump. Keep {size}."}
    return Sum(held - size, working, f"Count your cards, and take away {size}.", slips)


def cards_to_draw(view: SeatView) -> Sum:
    """Counts the cards that a hand draws if it keeps only its trumps."""
    size, trumps = view.table.rules.hand_size, sum(map(view.table.is_trump, view.cards))
    working = f"You keep {counted(trumps, 'trump')}, and {size - trumps} more make {size}."
    slips = {len(view.cards) - trumps: f"You threw that many away, but you draw only up to {size}."}
    return Sum(size - trumps, working, f"How far are your trumps short of {size} cards?", slips)


TASKS: dict[str, Task[Callable[[SeatView], Sum]]] = {
    "trick-points": Task(trick_points, Help.POINTS),
    "pile-points": Task(pile_points, Help.POINTS),
    "points-taken": Task(points_taken, Help.POINTS),
    "our-total": Task(lambda view: new_total(view, view.column), Help.NONE),
    "their-total": Task(
        lambda view: new_total(view, view.table.rules.column_of(view.seat + 1)), Help.NONE
    ),
    "sure-points": Task(certain_points, Help.POINTS),
    "least-discards": Task(least_discards, Help.TRUMPS | Help.DISCARDS),
    "cards-to-draw": Task(cards_to_draw, Help.TRUMPS | Help.DISCARDS),
    "points-needed": Task(points_needed, Help.NONE),
    "points-to-set": Task(points_to_set, Help.NONE),
    "trick-score": Task(trick_score, Help.POINTS | Help.TRUMPS),
    "higher-trumps": Task(higher_trumps, Help.COUNTS | Help.TRUMPS),
    "trumps-out": Task(trumps_out, Help.COUNTS | Help.TRUMPS),
    "suit-count": Task(suit_count, Help.NONE),
}


class Count(Exercise):
    kind = "count"
    has_check_button = is_answer_short = True

    def __init__(self, record: Record, task: str) -> None:
        super().__init__(record)
        add_up, self.giveaways = look_up(TASKS, task)
        self.sum = add_up(self.view)
        self.is_about_last_trick = task in ("trick-points", "trick-score")
        self.is_total = self.starts_from_points = task in ("our-total", "their-total")
        self.is_about_piles = task == "pile-points"

    def answers(self) -> Iterator[Answer]:
        nearby = range(self.sum.total - 10, self.sum.total + 11)
        return ((str(guess),) for guess in sorted({*nearby, *self.sum.slips}))

    def inputs(self, given: Answer, grading: Grading) -> str:
        return given[0] if given else ""

    def grade(self, answer: Answer) -> Grading:
        return judged(self.sum.judge(read_number("".join(answer[-1:]))))
