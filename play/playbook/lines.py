"""A playbook's lines, and the card that they choose."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from play.engine import Card, SeatView, Suit
from play.engine.cards import Cards
from play.facts import Facts
from play.playbook.terms import CONDITIONS, KINDS, ORDERS, PARTS


@dataclass(frozen=True)
class Rule:
    """A rule of thumb in the playbook's terms: when it holds, and which card it plays."""

    part: str
    conditions: tuple[str, ...] = ()
    kinds: tuple[str, ...] = ()
    order: str = "lowest"

    @property
    def terms(self) -> tuple[str, ...]:
        """Every name that the rule uses."""
        return (self.part, *self.conditions, *self.kinds, self.order)

    def __str__(self) -> str:
        when = ", ".join((self.part, *self.conditions))
        return f"{when}: {' '.join((self.order, *self.kinds))}"

    def pick(self, facts: Facts, cards: Cards) -> Cards:
        """Returns the card to play and its equals, or none if the rule does not fit."""
        if not (PARTS[self.part](facts) and all(CONDITIONS[c](facts) for c in self.conditions)):
            return ()
        fitting = (card for card in cards if all(KINDS[kind](facts, card) for kind in self.kinds))
        ranks = {card: ORDERS[self.order](facts, card) for card in sorted(fitting)}
        return tuple(card for card, rank in ranks.items() if rank == min(ranks.values()))


@dataclass(frozen=True)
class Line:
    """A rule with its words: a name, when it applies, what to play, and why."""

    id: str
    name: str
    when: str
    play: str
    why: str
    rule: Rule
    is_start: bool = False
    """Whether it is one of the three for a newcomer."""


class Pick(NamedTuple):
    """What a playbook says to play."""

    line: Line
    cards: Cards
    """The page does not tell these apart. There is more than one only if they share a rank."""

    @property
    def card(self) -> Card:
        return self.cards[0]


@dataclass(frozen=True)
class Playbook:
    """Lines that are read from the top. The first that finds a card decides, as the last must."""

    lines: tuple[Line, ...]
    left_out: tuple[Line, ...] = ()
    """The lines of the family's page that cannot apply under these rules."""

    def pick(self, view: SeatView, trump: Suit | None = None) -> Pick:
        """Chooses for a seat that is to play a card. A lead that names trump needs that suit."""
        facts, cards = Facts(view, trump), cards_to_choose_from(view, trump)
        return next(Pick(ln, found) for ln in self.lines if (found := ln.rule.pick(facts, cards)))

    def line(self, line_id: str) -> Line | None:
        """Returns the line with this id, if the page has it."""
        return next((line for line in self.lines if line.id == line_id), None)

    def without(self, line: Line) -> "Playbook":
        """Returns the page with one line taken out."""
        return replace(self, lines=tuple(other for other in self.lines if other != line))


def cards_to_choose_from(view: SeatView, trump: Suit | None) -> Cards:
    """Returns the legal cards or, where the lead names trump, those that name this suit."""
    return tuple(card for card in view.legal_cards if view.table.trump or card.suit is trump)
