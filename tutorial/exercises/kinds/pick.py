"""The Pick exercise: make one move. Every task is proved from the learner's own view."""

from collections.abc import Callable, Iterator
from functools import partial

from play.coach.trick_reasons import certainty, doubt
from play.engine import (
    SUITS,
    Card,
    Move,
    Phase,
    Record,
    SeatView,
    Suit,
    read_card,
    read_move,
    write_move,
)
from play.facts import Facts, worth_to_capture
from play.table.help import Help
from play.wording.english import counted
from play.wording.pronouns import side_pronouns
from play.wording.seats import seat_name
from tutorial.exercises.base import (
    Answer,
    ContentError,
    Exercise,
    Grading,
    Judgment,
    Scene,
    Task,
    judged,
    look_up,
    refusal,
)
from tutorial.exercises.bid_tasks import BID_TASKS
from tutorial.exercises.trick_replies import finish_trick, what_befell


def legal(view: SeatView, card: Card) -> Judgment:
    trick = view.table.trick
    if trick and card == view.table.called and not view.table.tricks:
        return Judgment(True, f"The {card} was called, so it must be played.")
    if view.table.rules.follow == "trump_only":
        return Judgment(True, f"The {card} is a trump, so it may be played.")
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
    return view.after(card).table.tricks_begun[-1].points if Facts(view).is_sure(card) else 0


def most_points(view: SeatView, card: Card) -> Judgment:
    after, won = view.after(card), _sure_points(view, card)
    if won == max(_sure_points(view, other) for other in view.legal_cards):
        return Judgment(
            True,
            f"{certainty(after)} With the {card}, the trick holds {counted(won, 'card point')}.",
        )
    if reason := doubt(after):
        lost = after.table.tricks_begun[-1].points
        cost = (
            f"That leaves {counted(lost, 'card point')} to them." if lost else "You can do better."
        )
        return Judgment(False, f"{reason} {cost}")
    return Judgment(
        False,
        f"The trick is {side_pronouns(view.table.rules).ours}, "
        f"but the {card} adds {card.points or 'nothing'}. You can do better.",
    )


def _risked(view: SeatView, card: Card) -> int:
    return 0 if Facts(view).is_sure(card) else card.points


def least_risk(view: SeatView, card: Card) -> Judgment:
    risked = _risked(view, card)
    if risked == min(_risked(view, other) for other in view.legal_cards):
        return Judgment(True, f"The {card} gives away {risked or 'nothing'}, whoever takes it.")
    if not Facts(view).is_ahead(card):
        return Judgment(
            False, f"They are winning this trick, so the {card} would give them {risked}."
        )
    why = doubt(view.after(card))
    return Judgment(False, f"{why} That risks {counted(risked, 'card point')}.")


def guard_points(view: SeatView, card: Card) -> Judgment:
    """Judges a card by whether it gives the fewest points away, on a trick that is lost."""
    given = {other: worth_to_capture(view.table, other) for other in view.legal_cards}
    if given[card] == min(given.values()):
        return Judgment(True, f"The {card} gives away {given[card] or 'nothing'}.")
    winner = seat_name(view, view.after(card).table.tricks_begun[-1].winner)
    return Judgment(False, f"The {card} would give {winner} {counted(given[card], 'point')}.")


def longest_trump(view: SeatView, move: Card | Suit) -> Judgment:
    """Judges a first lead, or a suit that is named, by whether it gives the most trumps."""

    def length_after(choice: Move) -> int:
        return sum(map(view.after(choice).table.is_trump, view.cards))

    length = length_after(move)
    is_longest = length == max(map(length_after, view.legal_moves))
    has = f"you have {'' if is_longest else 'only '}{counted(length, 'trump')}"
    if isinstance(move, Suit):
        return Judgment(is_longest, f"With {move.plural} as trump, {has}.")
    return Judgment(is_longest, f"The {move} makes {move.suit.plural} trump, so {has}.")


def best_call(view: SeatView, card: Card) -> Judgment:
    if card in view.cards:
        return Judgment(False, f"You hold the {card} yourself, so you would play alone.")
    if card not in view.unseen:
        return Judgment(False, f"The {card} has been thrown away, so you would play alone.")
    if card == next(other for other in view.legal_cards if other in view.unseen):
        return Judgment(True, f"The {card} is the highest trump that you lack.")
    return Judgment(False, f"You lack a higher trump than the {card}. An opponent could have it.")


def sure_high(view: SeatView, move: Card | Suit) -> Judgment:
    suit = move if isinstance(move, Suit) else move.suit
    top, named = view.after(move).table.trumps[0], f"That makes {suit.plural} trump"
    if top in view.cards:
        return Judgment(True, f"{named}, and no trump is higher than your {top}.")
    return Judgment(False, f"{named}, and the {top} may be in an opponent's hand.")


CARD_TASKS: dict[str, Task[Callable[[SeatView, Card], Judgment]]] = {
    "legal": Task(legal, Help.GRAY | Help.TRUMPS),
    "take-trick": Task(take_trick, Help.GRAY | Help.TRUMPS),
    "most-points": Task(most_points, Help.GRAY | Help.TRUMPS),
    "least-risk": Task(least_risk, Help.GRAY | Help.TRUMPS),
    "guard-points": Task(guard_points, Help.GRAY | Help.TRUMPS),
    "longest-trump": Task(longest_trump, Help.NONE),
    "sure-high": Task(sure_high, Help.NONE),
    "best-call": Task(best_call, Help.GRAY | Help.TRUMPS),
}


class Pick(Exercise):
    kind = "pick"
    is_move = True

    def __init__(self, record: Record, task: str) -> None:
        super().__init__(record)
        if not self.view.legal_moves:
            raise ContentError("It is not South's turn, or South's cards are not given.")
        self.judge: Callable[..., Judgment]
        if self.view.table.phase is Phase.AUCTION:
            self.judge, self.giveaways = look_up(BID_TASKS, task)
        elif task.startswith("take "):
            self.judge = partial(take_card, read_card(task.removeprefix("take ")))
            self.giveaways = CARD_TASKS["take-trick"].giveaways
        else:
            self.judge, self.giveaways = look_up(CARD_TASKS, task)

    def answers(self) -> Iterator[Answer]:
        table = self.view.table
        offered: dict[Phase, tuple[Move, ...]] = {
            Phase.AUCTION: table.rules.bids,
            Phase.TRUMP: SUITS,
            Phase.CALL: table.trumps,
        }
        moves = offered.get(table.phase, self.view.cards)
        return ((write_move(table.rules, move),) for move in moves)

    def grade(self, answer: Answer) -> Grading:
        move = read_move(self.view.table.rules, " ".join(answer))
        if reason := refusal(self.view, move):
            return Grading("wrong", reason)
        is_right, reason, _ = self.judge(self.view, move)
        replies = finish_trick(self.hand.after(move), self.view.seat) if self.hand else ()
        if not is_right:
            reason += what_befell(replies)
        return judged(Judgment(is_right, reason), (Scene(self.view.after(move)), *replies))
