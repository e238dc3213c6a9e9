"""The Choose exercise: answer a question about the table from a few options."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from play.coach.trick_reasons import certainty, doubt
from play.engine import Award, Card, Record, SeatView, Unreadable, score
from play.engine.options import COMPASS
from play.engine.scoring import card_points, why_not_won
from play.engine.winning import is_for_the_game, is_last_hand
from play.facts import Facts
from play.table.help import Help
from play.table.tricks import piles_tell_all
from play.wording import outcomes
from play.wording.english import listed, sentence, signed
from play.wording.points import point_title
from play.wording.seats import brief, seat_name
from play.wording.sides import (
    column_name,
    columns_in_order,
    does,
    in_passing,
    side_does,
    side_name,
    sides_in_order,
)
from tutorial.exercises import bidding_guide, customs, odds, reading_questions, seat_questions
from tutorial.exercises.base import (
    Answer,
    ContentError,
    Exercise,
    Grading,
    Judgment,
    Options,
    Task,
    judged,
    look_up,
)
from tutorial.exercises.trick_replies import finish_trick, what_befell

UNSURE = "Can't tell yet"


def award_options(view: SeatView, award: Award) -> Options:
    return {
        side_name(view, side): Judgment(side == award.side, _about_award(view, award, side))
        for side in (*sides_in_order(view), None)
    }


def _about_award(view: SeatView, award: Award, guess: int | None) -> str:
    table, title = view.table, point_title(view.table.rules, award.point)
    if award.point.name == "game":
        counts = card_points(table)
        totals = listed(
            f"{counts[side]} for {in_passing(name)}" for side, name in sides_in_order(view).items()
        )
        rule = "A tie scores nobody" if award.side is None else "The higher count takes Game"
        if award.side is not None and counts.count(max(counts)) > 1:
            rule = outcomes.JOKER_TAKES_GAME
        return f"The card points are {totals}. {rule}."
    if award.card is None or award.side is None:
        named = table.trump and award.point.card(table.trump)
        if named and named.is_joker and table.rules.jokers_look_alike:
            return f"No {title.lower()} was played."
        gone = "was never played" if table.rules.has_exchange else "was never dealt"
        return (
            f"Only the {named} scores {title}, and it {gone}." if named else "No trump was played."
        )
    extreme = {"high": "highest", "low": "lowest"}.get(award.point.name)
    dealt = "played" if table.rules.has_exchange else "dealt"
    fact = f"The {award.card} " + (f"is the {extreme} trump {dealt}" if extreme else "was played")
    if not extreme and award.card.is_joker and table.rules.jokers_look_alike:
        place = next(n for n, trick in enumerate(table.tricks, 1) if award.card in trick.cards)
        fact = f"The {title.lower()} was played to trick {place}"
    if guess == award.side:
        has = ("held", "held") if award.point.to_holder else ("have", "has")
        return f"{fact}, and {in_passing(side_does(view, guess, *has))} it."
    if guess is None:
        return f"{fact}, so somebody scores {title}."
    holder = next(seat for seat, card in table.plays if card == award.card)
    if award.point.to_holder:
        return f"{fact}. Under these rules it scores for the side that held it, whoever won it."
    if table.side_of(holder) == guess:
        return f"{fact}. {seat_name(view, holder)} played it, but it scores for whoever won it."
    return f"{fact}. Look {'whose pile it is in' if piles_tell_all(table) else 'who took it'}."


def who_scores(name: str, view: SeatView) -> Options:
    award = next(award for award in score(view.table).awards if award.point.name == name)
    return award_options(view, award)


def made_or_set(view: SeatView) -> Options:
    table, result = view.table, score(view.table)
    is_smudge = table.bid_name == "smudge"
    took = outcomes.bidders_took(view, result, with_tricks=is_smudge)
    if is_smudge:
        reason = f"{took}. A smudge needs every trick and all the points."
    elif table.bid_name == "moon":
        reason = f"{took}. A moon needs all {table.rules.hand_points}."
    else:
        reason = f"{took}, {'enough for' if result.made else 'short of'} the bid of {table.bid}."
    return {
        outcomes.made_or_set(is_made).capitalize(): Judgment(is_made == result.made, reason)
        for is_made in (True, False)
    }


def game_winner(view: SeatView) -> Options:
    table, result = view.table, score(view.table)

    def standing(column: int) -> str:
        name = column_name(view, column)
        has = f"{does(name, 'now have', 'now has')} {signed(result.scores[column])}"
        if column == result.winner and is_for_the_game(table):
            fate = outcomes.bid_is(result.made, table.bid_name)
            return f"{sentence(fate)}, and that decides the game."
        if column == result.winner and table.rules.hands:
            return f"That was the last hand. {has}, the highest total."
        if column == result.winner:
            made = " on a made bid" if table.side_of(column) == table.bidding_side else ""
            return f"{has}{made}, and that wins."
        has = has if result.made else f"{sentence(outcomes.bid_is(False))}. {has}"
        if reason := why_not_won(table, column):
            return f"{has}, but {reason}."
        if not table.rules.hands:
            return f"{has}, short of {table.rules.target}."
        if is_last_hand(table):
            return f"{has}, which is not the highest total."
        return f"{has}, but that was only {outcomes.how_far(table)}."

    options = {
        outcomes.wins(view, column): Judgment(column == result.winner, standing(column))
        for column in columns_in_order(view)
    }
    leader = result.scores.index(max(result.scores)) if result.winner is None else result.winner
    return options | {"Play on": Judgment(result.winner is None, standing(leader))}


def _best_trump(view: SeatView) -> Card:
    """Finds the best trump that the seat holds or has played."""
    table = view.table
    trumps = list(filter(table.is_trump, (*view.cards, *table.cards_played(view.seat))))
    if not trumps:
        raise ContentError("South must have a trump.")
    return max(trumps, key=table.power)


def _is_unrivaled(view: SeatView, card: Card, rivals: list[Card], title: str) -> Options:
    """Judges the answers to whether `card` earns its title, given the trumps that would take it."""
    table, facts = view.table, Facts(view)
    seen = {*view.cards, *(play.card for play in table.plays)}
    held = {c for seat, cards in facts.may_hold.items() if table.cards_held(seat) for c in cards}
    shown, hidden = ([rival for rival in rivals if rival in cards] for cards in (seen, held))
    if shown:
        truth, reason = "No", f"The {shown[0]} was dealt, so the {card} is not {title}."
    elif hidden and facts.is_every_trump_dealt:
        truth, reason = "No", f"Every trump is in play, so somebody has the {hidden[0]}."
    elif hidden:
        which = (
            f"Any of {len(hidden)} other trumps" if hidden[2:] else f"The {listed(hidden, 'or')}"
        )
        truth = UNSURE
        reason = f"{which} may be in another hand, or may never have been dealt."
    elif any(rival in view.unseen for rival in rivals):
        truth, reason = "Yes", f"Nobody can still have a trump that takes {title} from the {card}."
    else:
        truth, reason = "Yes", f"No trump can take {title} from the {card}."
    return {label: Judgment(label == truth, reason) for label in ("Yes", "No", UNSURE)}


def is_high(view: SeatView) -> Options:
    top = _best_trump(view)
    higher = [card for card in view.table.trumps if view.table.beats(card, top)]
    return _is_unrivaled(view, top, higher, "High")


def is_high_and_low(view: SeatView) -> Options:
    table, top = view.table, _best_trump(view)
    rivals = [c for c in table.trumps if table.beats(c, top) or table.lowest((top, c)) != top]
    return _is_unrivaled(view, top, rivals, "both High and Low")


def is_safe(view: SeatView) -> Options:
    if view.table.trick is None or view.seat in view.still_to_play:
        raise ContentError("South must have played to a trick that is still under way.")
    reason = doubt(view)
    told = reason or certainty(view)
    return {"Safe": Judgment(reason is None, told), "Not safe": Judgment(reason is not None, told)}


TASKS: dict[str, Task[Callable[[SeatView], Options]]] = {
    "trick-winner": Task(seat_questions.trick_winner, Help.WINNER | Help.TRUMPS | Help.POINTS),
    "next-leader": Task(seat_questions.next_leader, Help.WINNER | Help.POINTS),
    "partner": Task(seat_questions.partner, Help.WINNER | Help.POINTS),
    "kept-most": Task(seat_questions.kept_most, Help.NONE),
    "bidder": Task(seat_questions.bidder, Help.NONE),
    "high": Task(partial(who_scores, "high"), Help.POINTS | Help.TRUMPS),
    "low": Task(partial(who_scores, "low"), Help.POINTS | Help.TRUMPS),
    "jack": Task(partial(who_scores, "J"), Help.POINTS | Help.TRUMPS),
    "game": Task(partial(who_scores, "game"), Help.POINTS),
    "made-or-set": Task(made_or_set, Help.NONE),
    "game-winner": Task(game_winner, Help.NONE),
    "is-high": Task(is_high, Help.POINTS | Help.COUNTS),
    "is-high-and-low": Task(is_high_and_low, Help.POINTS | Help.COUNTS),
    "is-safe": Task(is_safe, Help.COUNTS),
    "out-of-trumps": Task(seat_questions.out_of_trumps, Help.COUNTS | Help.TRUMPS),
    "shown-out": Task(reading_questions.shown_out, Help.COUNTS | Help.TRUMPS),
    "highest-out": Task(reading_questions.highest_out, Help.COUNTS | Help.TRUMPS),
    "likely-holder": Task(reading_questions.likely_holder, Help.COUNTS),
    "best-suit": Task(bidding_guide.best_suit, Help.NONE),
    "odds-high": Task(partial(odds.odds_options, odds.high), Help.NONE),
    "odds-our-high": Task(partial(odds.odds_options, odds.our_high), Help.NONE),
    "odds-low": Task(partial(odds.odds_options, odds.low), Help.NONE),
    "odds-jack": Task(partial(odds.odds_options, odds.jack), Help.NONE),
    "cutter": Task(customs.cutter, Help.NONE),
    "what-to-say": Task(customs.what_to_say, Help.NONE),
    "higher-joker": Task(customs.higher_joker, Help.NONE),
    "where-low-goes": Task(customs.where_low_goes, Help.NONE),
    "where-tricks-go": Task(customs.where_tricks_go, Help.NONE),
    "may-say": Task(customs.may_say, Help.NONE),
}
ABOUT_THE_LAST_TRICK = (
    "trick-winner",
    "next-leader",
    "partner",
    "where-low-goes",
    "where-tricks-go",
)
STATED_BY = {"partner": ["sides"], "bidder": ["bidder"]}
"""The parts of the table that state a task's answer outright."""


class Button(NamedTuple):
    label: str
    is_refused: bool

    @property
    def initials(self) -> str:
        """Shortens a seat's name as the table does, such as Northwest to NW. Others have none."""
        return (
            brief(self.label) if self.label in COMPASS and brief(self.label) != self.label else ""
        )


class Choose(Exercise):
    kind = "choose"
    is_answer_short = True

    def __init__(self, record: Record, task: str) -> None:
        super().__init__(record)
        question, self.giveaways = look_up(TASKS, task)
        self.options = question(self.view)
        self.is_about_last_trick = task in ABOUT_THE_LAST_TRICK
        self.is_about_piles = task == "game"
        self.starts_from_points = task in ("made-or-set", "game-winner")
        self.hides = frozenset(STATED_BY.get(task, ()))

    def answers(self) -> Iterator[Answer]:
        return ((label,) for label in self.options)

    def inputs(self, given: Answer, grading: Grading) -> list[Button]:
        return [Button(label, bool(grading.verdict) and label in given) for label in self.options]

    def grade(self, answer: Answer) -> Grading:
        if len(answer) != 1 or answer[0] not in self.options:
            raise Unreadable("Choose one of the answers.")
        is_right, reason, _ = self.options[answer[0]]
        replies = finish_trick(self.hand, self.view.seat) if self.hand else ()
        return judged(Judgment(is_right, reason + what_befell(replies)), replies)
