"""The Select exercise: mark every card in the hand that fits."""

from collections.abc import Callable, Iterator

from play.coach.trick_reasons import why_it_loses
from play.engine import Card, Record, SeatView, Unreadable, read_cards
from play.facts import Facts, named_point
from play.table.help import Help
from play.wording.cards import off_suit, the
from play.wording.english import counted, sentence
from tutorial.exercises.base import (
    Answer,
    ContentError,
    Exercise,
    Grading,
    Judgment,
    Task,
    look_up,
    refusal,
)


def legal(view: SeatView, card: Card) -> Judgment:
    if not view.legal_cards:
        raise ContentError("South must be next to play a card.")
    if reason := refusal(view, card):
        return Judgment(False, f"The {card} cannot be played. {reason}")
    return Judgment(True, _why_legal(view, card) + off_suit(view, card))


def _why_legal(view: SeatView, card: Card) -> str:
    table, trick = view.table, view.table.trick
    if table.rules.follow == "trump_only":
        return f"The {card} is a trump, so it may be played."
    if trick is None:
        return f"The {card} may be led."
    if table.suit_of(card) is trick.led:
        return f"The {card} follows suit, so it may be played."
    if all(table.suit_of(held) is not trick.led for held in view.cards):
        if view.legal_cards == view.cards:
            return f"With no {trick.led.plural}, you may play anything: the {card} too."
        return f"With no {trick.led.plural}, you may play the {card}."
    if table.is_trump(card):
        return f"The {card} is a trump, and you may trump when you could follow."
    return f"At this table you need not follow suit, so the {card} may be played."


def winners(view: SeatView, card: Card) -> Judgment:
    allowed = legal(view, card)
    trick = view.after(card).table.tricks_begun[-1]
    if not allowed.is_right:
        return allowed
    if trick.winner != view.seat:
        return Judgment(False, why_it_loses(view, trick, card))
    if view.table.suit_of(card) is trick.led:
        return Judgment(True, f"The {card} is higher than every card in the trick.")
    return Judgment(True, f"{allowed.reason} It would take the trick.")


def game_cards(view: SeatView, card: Card) -> Judgment:
    if card.points:
        plain = "" if view.table.is_trump(card) else ", trump or not"
        return Judgment(True, f"The {card} counts {card.points}{plain}.")
    trump = ", even as a trump" if view.table.is_trump(card) else ""
    return Judgment(False, f"The {card} counts nothing{trump}.")


def trumps(view: SeatView, card: Card) -> Judgment:
    table = view.table
    if table.trump is None:
        raise ContentError("Trump must be named.")
    if not table.is_trump(card):
        return Judgment(False, f"The {card} is just a {card.suit.singular}, not a trump.")
    return Judgment(True, off_suit(view, card).strip() or f"The {card} is of the trump suit.")


def discards(view: SeatView, card: Card) -> Judgment:
    """Judges a card that is thrown away by a player who keeps the trumps and nothing else."""
    is_trump, why, _ = trumps(view, card)
    if not is_trump:
        return Judgment(True, why)
    point = named_point(view.table, card)
    worth = f" It scores {counted(point.value, 'point')}." if point else ""
    return Judgment(False, f"You threw a trump away. {why}{worth}")


def scoring(view: SeatView, card: Card) -> Judgment:
    """Judges a card by whether it has a point of its own, or is sure to be High or Low."""
    facts = Facts(view)
    if view.table.is_trump(card) and not named_point(view.table, card):
        if "high" in facts.points and facts.is_high(card):
            return Judgment(True, f"The {card} is the highest trump in play, so it scores High.")
        if "low" in facts.points and facts.is_low(card):
            return Judgment(True, f"The {card} is the lowest trump in play, so it scores Low.")
    return named(view, card)


def named(view: SeatView, card: Card) -> Judgment:
    """Judges a card by whether it has a point of its own, for a step that leaves out the rest."""
    if point := named_point(view.table, card):
        return Judgment(True, f"The {card} scores {counted(point.value, 'point')}.")
    if view.table.is_trump(card):
        return Judgment(False, f"The {card} is a trump, but is not one of the cards that score.")
    return Judgment(False, f"The {card} is not a trump, so it is not one of the cards that score.")


TASKS: dict[str, Task[Callable[[SeatView, Card], Judgment]]] = {
    "legal": Task(legal, Help.GRAY | Help.TRUMPS),
    "winners": Task(winners, Help.GRAY | Help.TRUMPS | Help.WINNER),
    "trumps": Task(trumps, Help.TRUMPS),
    "discards": Task(discards, Help.TRUMPS | Help.DISCARDS),
    "scoring": Task(scoring, Help.TRUMPS | Help.POINTS),
    "named": Task(named, Help.TRUMPS | Help.POINTS),
    "game-cards": Task(game_cards, Help.VALUES | Help.TRUMPS),
}


class Select(Exercise):
    kind = "select"
    has_check_button = is_marking = True

    def __init__(self, record: Record, task: str) -> None:
        super().__init__(record)
        judge, self.giveaways = look_up(TASKS, task)
        self.fits = {card: judge(self.view, card) for card in self.view.cards}

    def answers(self) -> Iterator[Answer]:
        """Yields each card alone, and the solution with one card changed. All would be millions."""
        right = {card for card, fit in self.fits.items() if fit.is_right}
        for marked in (right, *(s for card in self.fits for s in ({card}, right ^ {card}))):
            if marked:
                yield tuple(card.code for card in self.fits if card in marked)

    def grade(self, answer: Answer) -> Grading:
        marked = set(read_cards(" ".join(answer)))
        if not marked or not marked <= self.fits.keys():
            raise Unreadable("Tap cards in your hand to mark them, then check.")
        fitting = [card for card, fit in self.fits.items() if fit.is_right]
        if extra := [card for card in self.fits if card in marked and card not in fitting]:
            return Grading("wrong", self.fits[extra[0]].reason)
        if missed := [card for card in fitting if card not in marked]:
            more = "a card" if len(missed) == 1 else f"{len(missed)} cards"
            return Grading("wrong", f"You missed {more}. {self.fits[missed[0]].reason}")
        return Grading("right", f"{sentence(the(fitting))}, and no others.")
