"""Moves that the deals cannot tell apart: what they are for, and why they tie if that is known."""

from collections.abc import Sequence
from dataclasses import dataclass

from play.coach.claims.base import CardIdea, Claim, Measured
from play.coach.claims.discard_ideas import Thrown, cards_drawn
from play.coach.claims.phrases import partner, play_it
from play.engine import PASS, Card, Point, Suit
from play.engine.cards import Cards
from play.engine.moves import Choice
from play.facts import Facts, Fate
from play.wording.cards import holding, the
from play.wording.english import counted, listed, sentence
from play.wording.moves import named
from play.wording.points import point_name
from play.wording.seats import seat_name

MOST_NAMED = 3
MOST_CARD_POINTS = 4
"""Cards that differ by no more card points than this differ by few."""
SETTLED_RATE = 8
"""A point that one side takes on all but this percentage of deals is as good as settled."""


@dataclass(frozen=True)
class Undecided(Claim):
    """The coach cannot say why these are as good as the move, nor that they are worse."""

    move: Choice
    rivals: Sequence[Choice]
    """The nearest first."""

    def words(self) -> str:
        moves = (self.move, *self.rivals[: MOST_NAMED - 1])
        if isinstance(self.move, frozenset):
            return "Other discards are too close to call."
        if cards := [card for card in moves if isinstance(card, Card)]:
            has_both_jokers = sum(card.is_joker for card in cards) > 1
            names = listed(f"the {card}" for card in cards) if has_both_jokers else the(cards)
            return f"It is a close call between {names}."
        return f"It is a close call between {listed(named(self.facts.view, m) for m in moves[:2])}."


@dataclass(frozen=True)
class Leaning(Claim):
    """Says what one side of a close call plays for, without claiming that it is the better."""

    idea: CardIdea

    def words(self) -> str:
        idea = self.idea
        return f"To {idea.plan()}, {play_it(self.facts, (idea.move,))}."


@dataclass(frozen=True)
class SameResult(Claim):
    """The deals show that these cards do as well as the move, to within a hair."""

    cards: Cards

    def words(self) -> str:
        return f"{sentence(_some(self.cards, 'or'))} would come to the same thing."


def likeness(facts: Facts, card: Card, counts: bool = True) -> tuple[object, ...]:
    """Sums up what a card does to the trick and puts into it, so that two can be compared."""
    is_trump, count = facts.table.is_trump(card), facts.toward_game(card) if counts else 0
    prize = facts.prize(card)
    weight = prize.weight if prize and (counts or prize.point.name != "game") else 0
    is_low = prize is not None and prize.point.name == "low"
    return facts.fate(card), is_trump, is_low, weight, count


@dataclass(frozen=True)
class Alike(Claim):
    """Each card does the same to the trick, and is worth the same. There may be just one."""

    cards: Cards

    @property
    def fate(self) -> Fate:
        return self.facts.fate(self.cards[0])

    @property
    def is_worthless(self) -> bool:
        return not (self.facts.weight(self.cards[0]) or self.facts.toward_game(self.cards[0]))

    def words(self) -> str:
        facts, cards = self.facts, self.cards[: MOST_NAMED + 1]
        card, order = cards[0], play_it(facts, cards)
        if facts.prize(card):
            return f"{sentence(order)}."
        if facts.table.is_trump(card) and not facts.table.trick and facts.rival_trumps:
            return f"Draw trumps: {order}."
        if self.fate is Fate.WON:
            return f"Take the trick: {order}."
        if self.fate is Fate.PARTNERS:
            return f"The trick needs no help: {order}."
        if not self.is_worthless:
            is_trying = self.fate is Fate.AHEAD
            return f"Try for the trick: {order}." if is_trying else f"{sentence(order)}."
        return f"Give no point away: {order}."


def _some(cards: Cards, joiner: str) -> str:
    """Names the first few of these cards."""
    return the(cards[: MOST_NAMED + 1], joiner)


@dataclass(frozen=True)
class AsGood(Claim):
    """The idea that was given for the move is as true of these cards."""

    cards: Cards
    is_aside = True

    def words(self) -> str:
        return f"{sentence(_some(self.cards, 'or'))} would serve too."


@dataclass(frozen=True)
class Equals(Claim):
    """No card that another seat may hold ranks between them, and they score alike."""

    cards: Cards

    def words(self) -> str:
        if all(card.is_joker for card in self.cards):
            return "Your two jokers are equals: play either."
        return f"{sentence(the(self.cards))} are equals: nobody else has a card between them."


@dataclass(frozen=True)
class LowestOfThem(Claim):
    """None of these trumps goes on top or scores with the trick, and the first is the lowest."""

    cards: Cards

    def words(self) -> str:
        return f"{sentence(_some(self.cards[1:], 'or'))} would only spend a higher trump."


@dataclass(frozen=True)
class GivesMoreAway(Claim):
    """The trick is lost with either card, and the second would put more into it."""

    cards: Cards

    def words(self) -> str:
        return f"{sentence(the(self.cards[1:]))} would only give more away."


@dataclass(frozen=True)
class GameIsSettled(Claim):
    """Game goes the same way on nearly every deal, whichever of the cards is played."""

    cards: Cards
    figures: Measured

    @property
    def is_ours(self) -> bool:
        facts = self.facts
        return (
            self.figures[self.cards[0]].points[facts.rules.points.index(facts.points["game"])]
            > SETTLED_RATE
        )

    def words(self) -> str:
        fate = "won" if self.is_ours else "lost"
        either = "any of them" if self.cards[2:] else "either"
        cards = _some(self.cards, "and")
        return f"Game is all but {fate}, and {cards} count for nothing else: play {either}."


class NothingLeft(Claim):
    """No play can change who scores any point."""

    def words(self) -> str:
        return "Every point in this hand is already settled, so play any card."


@dataclass(frozen=True)
class AllWinners(Claim):
    """Each is a trump that no opponent can beat, now or later."""

    cards: Cards

    def words(self) -> str:
        either = "any of them" if self.cards[2:] else "either"
        return f"No opponent can beat {_some(self.cards, 'or')}, so {either} will do."


@dataclass(frozen=True)
class PointsAreSettled(Claim):
    """These points go the same way on nearly every deal, whichever of the cards is played."""

    cards: Cards
    names: set[str]
    figures: Measured

    def points(self, is_taken: bool) -> list[Point]:
        facts = self.facts
        rates = zip(facts.rules.points, self.figures[self.cards[0]].points, strict=True)
        return [
            p for p, rate in rates if p.name in self.names and (rate > SETTLED_RATE) == is_taken
        ]

    def words(self) -> str:
        rules, taken, missed = self.facts.rules, self.points(True), self.points(False)
        others = f"{sentence(_some(self.cards[1:], 'or'))} would do too"
        has_a_twin = rules.jokers_look_alike and any(n.startswith("joker") for n in self.names)
        if len(self.names) > MOST_NAMED or has_a_twin:
            return f"{others}: the points are all but sure to go the same way."
        fates = [
            f"{verb} {listed(point_name(rules, point) for point in points)}"
            for verb, points in (("take", taken), ("miss", missed))
            if points
        ]
        return f"{others}: you are all but sure to {', and to '.join(fates)}."


@dataclass(frozen=True)
class FewCardPoints(Claim):
    """The cards differ by so little toward Game that each takes it about as often."""

    cards: Cards
    figures: Measured

    def words(self) -> str:
        others = _some(self.cards[1:], "or")
        return f"{sentence(others)} does about as well: so few card points seldom decide Game."


@dataclass(frozen=True)
class OutbidAnyway(Claim):
    """These bids so seldom win the auction that they are much like a pass."""

    move: int
    bids: Sequence[int]
    figures: Measured

    def words(self) -> str:
        name = self.facts.rules.bid_name
        bid = "Any bid up to" if self.bids[1:] else "A bid of"
        upshot = "it is much like a pass" if self.move == PASS else "it risks little"
        return f"{bid} {name(max(self.bids))} will likely be topped, so {upshot}."


@dataclass(frozen=True)
class BidPurpose(Claim):
    """Says what a bid or a pass is for, where no idea sets it apart."""

    bid: int

    def words(self) -> str:
        facts, table = self.facts, self.facts.table
        if self.bid != PASS:
            return "Bid for the right to name trump, at the risk of a set."
        if table.bid == PASS:
            return "Leave the naming of trump, and the risk of a set, to others."
        if table.bidder in facts.partners:
            return f"Leave the bid with {partner(facts, table.bidder)}."
        return f"Let {seat_name(facts.view, table.bidder)} run the risk of a set."


@dataclass(frozen=True)
class SuitPurpose(Claim):
    """Says what naming a suit gives, where no idea sets it apart."""

    suit: Suit

    @property
    def length(self) -> int:
        return len(self.facts.trumps_held_with(self.suit))

    def words(self) -> str:
        suit = f"{self.suit.plural} ({holding(self.facts.view, self.suit)})"
        return f"That makes {suit} trump, and gives you {counted(self.length, 'trump')}."


@dataclass(frozen=True)
class CallPurpose(Claim):
    """Says what a call does, where no idea sets it apart."""

    card: Card

    def words(self) -> str:
        if self.card in self.facts.unseen:
            return f"Whoever holds the {self.card} becomes your partner."
        return f"Nobody else can have the {self.card}, so you play alone."


@dataclass(frozen=True)
class DiscardPurpose(Claim):
    """Says what a set of discards keeps and draws, where no idea sets it apart."""

    thrown: Thrown

    @property
    def keeps_every_trump(self) -> bool:
        return not any(map(self.facts.table.is_trump, self.thrown))

    @property
    def drawn(self) -> int:
        return cards_drawn(self.facts, self.thrown)

    def words(self) -> str:
        table = self.facts.table
        held = [card for card in self.facts.view.cards if card not in self.thrown]
        trumps = sum(map(table.is_trump, held))
        if self.drawn:
            kept = "Keep every trump, and draw" if trumps and self.keeps_every_trump else "Draw"
            hope = "more" if trumps else "a trump"
            return f"{kept} {counted(self.drawn, 'card')} for the chance of {hope}."
        if not trumps:
            return (
                "You have no trump to keep." if self.keeps_every_trump else "That keeps no trump."
            )
        if trumps == table.rules.hand_size and not self.keeps_every_trump:
            return f"There is room for only {trumps} trumps, so some must go."
        kept = "every trump" if self.keeps_every_trump else counted(trumps, "trump")
        return f"Keep {kept}, as trumps win the tricks."


@dataclass(frozen=True)
class SideCardsAreIdle(Claim):
    """The discards differ only in cards that are not trumps, and bring each point as often."""

    choices: Sequence[Thrown]
    figures: Measured

    def words(self) -> str:
        if "game" in self.facts.points:
            return "The other sensible discards give much the same chance of Game."
        return "Only trumps score here, so it hardly matters what else you keep."
