"""The drill that plays some tricks, takes them away, and asks where the trumps are."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cache
from random import Random
from typing import NamedTuple

from play.bots import club
from play.engine import Hand, Record, Rules, SeatView, Trick
from play.facts import Facts, named_point
from play.table.help import Help
from play.table.south import players_seat
from play.wording.seats import seat_name
from tutorial.course.drill_hands import DEALS, played_by
from tutorial.exercises.base import Exercise, view_of
from tutorial.exercises.kinds.choose import Choose
from tutorial.exercises.kinds.count import Count
from tutorial.exercises.reading_questions import likely_place, top_trumps
from tutorial.exercises.steps import Step

SHOWN = frozenset({"bids", "bidder", "trump", "winning", "sides"})
DEALS_TO_PLACE_A_CARD = 20
"""In a game with no draw, few hands have a card that can be placed."""
NOBODY_IS_OUT = 0.2
"""How often the question on who has no trump is asked when nobody has shown that."""


@dataclass(frozen=True)
class Reading(Step):
    """A question about tricks that the learner has watched, and can no longer see."""

    telling: tuple[int, ...] = ()
    """The places of the tricks that show the answer."""


def before_the_play(view: SeatView) -> SeatView:
    """Takes every trick back. Trump stays named, even where the first lead named it."""
    table = view.table
    cards = (*view.cards, *table.cards_played(view.seat))
    return replace(view, table=replace(table, tricks=(), trick=None, out=()), cards=cards)


def trick_by_trick(view: SeatView) -> list[list[SeatView]]:
    """Plays the tricks again. For each, it lists the view before it and then after each turn."""
    tricks = [[before_the_play(view)]]
    for move in view.table.turns_played:
        tricks[-1].append(now := tricks[-1][-1].after(move))
        if len(now.table.tricks) == len(tricks):
            tricks.append([now])
    return tricks[:-1]


def _tricks_where(view: SeatView, tells: Callable[[Trick], object]) -> tuple[int, ...]:
    """Finds the tricks that pass a test. If none does, it takes them all to see that."""
    tricks = view.table.tricks
    return tuple(n for n, trick in enumerate(tricks) if tells(trick)) or (*range(len(tricks)),)


def _reading(exercise: Exercise, ask: str, hint: str, telling: Iterable[int]) -> Reading:
    return Reading("", exercise, ask, SHOWN, hint=hint, help=Help.NONE, telling=tuple(telling))


def _how_many(hand: Hand, rng: Random) -> Reading:
    exercise = Count(Record.of(hand), "trumps-out")
    view, table = exercise.view, hand.table
    out = "do the others still hold" if Facts(view).is_every_trump_dealt else "have you not seen"
    ask = f"Of the {len(table.trumps)} trumps, how many {out}?"
    hint = "Take off the trumps that were played, those in your hand, and any that went face up."
    telling = _tricks_where(view, lambda trick: any(map(table.is_trump, trick.cards)))
    return _reading(exercise, ask, hint, telling)


def _highest(hand: Hand, rng: Random) -> Reading | None:
    view = view_of(record := Record.of(hand))
    facts, offered = Facts(view), top_trumps(view)
    top = facts.highest_trump_out
    if top is None or top not in offered or top != facts.unseen_trumps[0]:
        return None
    if top == Facts(before_the_play(view)).highest_trump_out:  # it would need no watching
        return None
    out = "the others still hold" if facts.is_every_trump_dealt else "you have not seen"
    hint = "Go down from the top trump, and stop at the first that you have not seen."
    higher = {*offered[: offered.index(top)]}
    telling = _tricks_where(view, lambda trick: higher & {*trick.cards})
    ask = f"Which is the highest trump that {out}?"
    return _reading(Choose(record, "highest-out"), ask, hint, telling)


def _who_has_none(hand: Hand, rng: Random) -> Reading | None:
    view = view_of(record := Record.of(hand))
    facts, table = Facts(view), hand.table
    lacking = facts.out_of_trumps
    if lacking[1:] or not facts.trumps_out or not (lacking or rng.random() < NOBODY_IS_OUT):
        return None
    if lacking:
        ends = (Facts(views[-1]) for views in trick_by_trick(view))
        telling: Iterable[int] = [next(n for n, end in enumerate(ends) if end.out_of_trumps)]
    else:
        telling = _tricks_where(view, lambda trick: trick.led is table.trump)
    ask = "Who has shown that they have no trump left?"
    hint = "Think of each trick on which a trump was called for. Did everyone play one?"
    return _reading(Choose(record, "shown-out"), ask, hint, telling)


def _who_holds(hand: Hand, rng: Random) -> Reading | None:
    view = view_of(record := Record.of(hand))
    # With no exchange, a bid points to little but a scoring card. Asking the coach takes time.
    hidden = (card for seat in Facts(view).others for card in hand.held[seat])
    if not (hand.table.exchange or any(named_point(hand.table, card) for card in hidden)):
        return None
    place = likely_place(view)
    # A sound guess that this deal happens to belie would teach the wrong thing.
    if place is None or place.card not in hand.held[place.seat]:
        return None
    is_trump = hand.table.is_trump
    telling = _tricks_where(view, lambda trick: any(map(is_trump, trick.cards)))
    ask = f"Who probably holds the {place.card}?"
    hint = "Leave out anyone who has no trump. Then ask whose bid and play need that card."
    reading = _reading(Choose(record, "likely-holder"), ask, hint, telling)
    return replace(reading, then=f"On this deal, {seat_name(view, place.seat)} does have it.")


class Level(NamedTuple):
    tricks: tuple[int, ...]
    """How many tricks are played: the first of these numbers that suits the question."""
    questions: tuple[Callable[[Hand, Random], Reading | None], ...]

    def deal(self, rules: Rules, rng: Random) -> Reading:
        """Picks a question, and looks through a few hands for a place to ask it."""

        @cache
        def positions(number: int) -> list[Hand]:
            return _after_tricks(rules, self.tricks, rng)

        for question in rng.sample(self.questions, len(self.questions)):
            deals = DEALS_TO_PLACE_A_CARD if question is _who_holds else DEALS
            for hand in (hand for number in range(deals) for hand in positions(number)):
                if reading := question(hand, rng):
                    return reading
        raise AssertionError("The trumps can be counted after any trick.")


def _after_tricks(rules: Rules, counts: tuple[int, ...], rng: Random) -> list[Hand]:
    """Plays a hand, and stops it after each of these numbers of tricks that leaves cards to read.

    Club plays it, because the coach reads bids and cards as Club means them.
    """
    deal = Hand.deal(rules, rng.randrange(rules.players), (0,) * rules.columns, rng)
    after: dict[int, Hand] = {}
    for hand in played_by(club.choose_turn, deal, rng):
        count = len(hand.table.tricks)
        if count and count not in after:
            if after and (hand.table.is_over or not _has_trumps_out(hand)):
                break
            after[count] = hand
        if count == max(counts):
            break
    return [after[count] for count in counts if count in after] or [after[max(after)]]


def _has_trumps_out(hand: Hand) -> bool:
    return bool(Facts(hand.view(players_seat(hand.table.rules))).trumps_out)


LEVELS = (
    Level((2, 1), (_how_many, _highest)),
    Level((3, 2), (_how_many, _highest, _who_has_none)),
    Level((3, 2), (_how_many, _highest, _who_has_none, _who_holds)),
    Level((5, 4, 3), (_how_many, _highest, _who_has_none, _who_holds)),
)
