"""An exact solver for open hands: the goal's side against everyone else."""

from collections import Counter
from collections.abc import Hashable
from itertools import combinations

from play.bots.solver.goals import Goal
from play.engine import JOKERS, Card, Hand, PitchError, Word
from play.engine.legality import playable

MOST_POSITIONS = 200_000
"""That one solver may visit. It bounds the solver's memory as well as its time."""


class TooHard(PitchError):
    """The solver has given up."""


def after_card(hand: Hand, card: Card) -> Hand:
    """Plays a card, and goes on to the next seat that has one to play. Those before it go out."""
    hand = hand.after(card)
    while hand.table.rules.follow == "trump_only" and must_go_out(hand):
        hand = hand.after(Word.OUT)
    return hand


def must_go_out(hand: Hand) -> bool:
    return not (hand.table.is_over or playable(hand.table, hand.held[hand.table.turn]))


def settled(goal: Goal, hand: Hand) -> bool | None:
    """Whether the goal is reached or lost, looking only between tricks."""
    return goal.is_reached(hand) if hand.table.tricks and not hand.table.trick else None


class Solver:
    """Solves the positions of one deal, remembering each so that later moves are instant.

    It raises TooHard once its budget is spent, so make one for each job and do not keep it.
    """

    def __init__(self, goal: Goal) -> None:
        self.goal = goal
        self.visited = 0
        self._known: dict[Hashable, bool] = {}
        self._decided: Counter[Hashable] = Counter()

    def can_reach(self, hand: Hand) -> bool:
        """Whether the goal's side can reach it against any defense."""
        return self._can_force(hand, True, hand.table.rules.hand_size)

    def winning_cards(self, hand: Hand) -> list[Card]:
        """The cards with which the seat to play keeps the goal within reach."""
        return [card for card in _cards(hand) if self.can_reach(after_card(hand, card))]

    def best_card(self, hand: Hand) -> Card:
        """The card that gets the mover's way soonest, or else holds out longest."""
        table = hand.table
        wants = self._wants(hand)
        outcome = self.can_reach(hand)
        cards = [card for card in _cards(hand) if self.can_reach(after_card(hand, card)) == outcome]
        for deadline in range(len(table.tricks) + 1, table.rules.hand_size):
            ended = [c for c in cards if self._can_force(after_card(hand, c), outcome, deadline)]
            if wants == outcome and ended:
                return ended[0]
            if wants != outcome:
                if ended == cards:
                    break
                cards = [card for card in cards if card not in ended]
        return cards[0]

    def _wants(self, hand: Hand) -> bool:
        return hand.table.side_of(hand.table.turn) == self.goal.side

    def _can_force(self, hand: Hand, outcome: bool, deadline: int) -> bool:
        """Whether the side that wants `outcome` can settle it within `deadline` tricks."""
        self.visited += 1
        if self.visited > MOST_POSITIONS:
            raise TooHard(
                f"The solver gave up after {MOST_POSITIONS:,} positions, as there are too many "
                "ways to play these cards. Start a trick or two later."
            )
        if hand.table.trick:
            return self._search(hand, outcome, deadline)
        table = hand.table
        key = (hand.held, table.trump, table.turn, self.goal.progress(hand), outcome, deadline)
        if key not in self._known:
            verdict = settled(self.goal, hand)
            if verdict is None and len(hand.table.tricks) < deadline:
                self._known[key] = self._search(hand, outcome, deadline)
            else:
                self._known[key] = verdict == outcome
        return self._known[key]

    def _search(self, hand: Hand, outcome: bool, deadline: int) -> bool:
        wanted = self._wants(hand) == outcome
        # A card that has decided one line often decides its neighbors, so it is tried first.
        moment = len(hand.table.tricks), hand.table.trick and hand.table.trick.best.card
        cards = sorted(_distinct_cards(hand), key=lambda card: -self._decided[moment, card])
        for card in cards:
            if self._can_force(after_card(hand, card), outcome, deadline) == wanted:
                self._decided[moment, card] += 1
                return wanted
        return not wanted


def _cards(hand: Hand) -> list[Card]:
    """The legal cards, cheapest first, so that a tie is broken as a person would break it."""
    table = hand.table
    return sorted(
        playable(table, hand.held[table.turn]),
        key=lambda card: (table.is_trump(card), card.points, table.power(card)),
    )


def _distinct_cards(hand: Hand) -> list[Card]:
    """The legal cards, less any that plays just like a higher one."""
    table, cards = hand.table, _cards(hand)
    kinds = [(table.suit_of(card), card.points) for card in cards]
    if table.trump is None or len(set(kinds)) == len(kinds):
        return cards
    unplayed = hand.unplayed
    scoring = {table.lowest(filter(table.is_trump, unplayed))}
    scoring |= {point.card(table.trump) for point in table.rules.points}
    if table.rules.jokers_look_alike or table.rules.game_tie == "joker":
        scoring |= set(JOKERS)

    def is_twin(low: Card, high: Card) -> bool:
        if low in scoring or high in scoring:
            return False
        return not any(table.beats(card, low) and table.beats(high, card) for card in unplayed)

    # Cheapest first puts cards of a kind in rising order.
    twins = {
        low
        for (low, kind), (high, other) in combinations(zip(cards, kinds, strict=True), 2)
        if kind == other and is_twin(low, high)
    }
    return [card for card in cards if card not in twins]
