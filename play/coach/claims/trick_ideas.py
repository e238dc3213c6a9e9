"""What one card does to win this trick, and another does not."""

from functools import cached_property

from play.coach.claims.base import CardIdea, names_of
from play.coach.claims.phrases import all_priced, hunted, partner, rival
from play.engine import Card
from play.engine.cards import Cards
from play.facts import Facts, Prize
from play.playbook.terms import WORTH_A_TRUMP
from play.wording.cards import the
from play.wording.english import counted
from play.wording.seats import seat_name


def leaves(facts: Facts, card: Card) -> str:
    """Says who could still win the trick, after a card that does not make sure of it."""
    if facts.is_ahead(card):
        return f"After the {card}, {rival(facts, facts.threats(card))} could win this trick"
    return f"The {card} leaves {seat_name(facts.view, facts.trick.winner)} winning this trick"


def has_hope(facts: Facts, card: Card) -> bool:
    """Whether this side may win the trick, and no called card is waiting to take it."""
    return facts.may_win(card) and not facts.loses_to_the_call(card)


def _game_if(count: int) -> set[str]:
    return {"game"} if count else set()


class Captures(CardIdea):
    """The move makes sure of a trick that holds a prize."""

    def fits(self, move: Card) -> bool:
        return bool(self.facts.at_stake) and self.facts.is_sure(move)

    @property
    def points(self) -> set[str]:
        return names_of(self.facts.at_stake)

    def plan(self) -> str:
        return f"make sure of {all_priced(self.facts.at_stake)}"

    def against(self) -> str:
        facts = self.facts
        return f"{leaves(facts, self.other)}, with {all_priced(facts.at_stake)} in it."


class GoesAhead(CardIdea):
    """The move beats the opponent who is winning."""

    def fits(self, move: Card) -> bool:
        return self.facts.is_ahead(move) and has_hope(self.facts, move)

    @property
    def points(self) -> set[str]:
        return names_of(self.facts.at_stake) | _game_if(self._count(self.move))

    def _count(self, card: Card) -> int:
        return self.facts.game_at_stake + self.facts.toward_game(card)

    def plan(self) -> str:
        facts, count = self.facts, self._count(self.move)
        verb = "take" if facts.is_sure(self.move) else "fight for"
        if facts.at_stake:
            return f"{verb} {all_priced(facts.at_stake)}"
        if facts.prize(self.move):
            return f"{verb} the trick"
        if count >= WORTH_A_TRUMP:
            return f"{verb} {counted(count, 'card point')} toward Game"
        return f"{verb} the trick and the next lead"

    def against(self) -> str:
        facts, left = self.facts, leaves(self.facts, self.other)
        if facts.at_stake:
            return f"{left}, with {all_priced(facts.at_stake)} in it."
        if count := self._count(self.other):
            return f"{left}, with {counted(count, 'card point')} toward Game."
        return f"{left}, and whoever wins it leads next."


class ShutsOut(CardIdea):
    """The move beats `cards`, with which `seats` could win the trick after the other."""

    @cached_property
    def _shut_out(self) -> dict[int, Cards]:
        facts = self.facts
        still, threats = facts.threats(self.move), facts.threats(self.other)
        found = {s: tuple(c for c in threats[s] if c not in still.get(s, ())) for s in threats}
        return {seat: cards for seat, cards in found.items() if cards}

    @property
    def seats(self) -> list[int]:
        return list(self._shut_out)

    @cached_property
    def cards(self) -> Cards:
        """The cards that beat the other and not the move, the strongest first."""
        table, cards = self.facts.table, set[Card]().union(*self._shut_out.values())
        return tuple(sorted(cards, key=lambda c: (table.is_trump(c), table.power(c)), reverse=True))

    @cached_property
    def prizes(self) -> list[Prize]:
        return self.facts.prizes(self.cards)

    def fits(self, move: Card) -> bool:
        facts = self.facts
        is_one_trick = facts.table.trick or facts.table.suit_of(move) is facts.table.suit_of(
            self.other
        )
        are_ahead = facts.is_ahead(move) and facts.is_ahead(self.other)
        if not (is_one_trick and are_ahead and has_hope(facts, move) and self.cards):
            return False
        return not any(
            card in self.cards for cards in facts.threats(move).values() for card in cards
        )

    @property
    def points(self) -> set[str]:
        facts = self.facts
        if not facts.table.trick:
            return facts.open_points
        return names_of((*facts.at_stake, *self.prizes)) | _game_if(facts.game_at_stake)

    @property
    def feared(self) -> Cards:
        is_trump = self.facts.table.is_trump
        return self.cards if all(map(is_trump, self.cards)) else ()

    def _loss(self) -> str:
        """Says what an opponent could win, and with which card."""
        facts, cards = self.facts, self.cards
        if self.prizes and not facts.at_stake:
            means = "with " + hunted(self.prizes[0]).replace(" for Game", "")
        else:
            means = "cheaply" if cards[3:] else f"with {the(cards, 'or')}"
        return f"{all_priced(facts.at_stake[:1]) if facts.at_stake else 'the trick'} {means}"

    def plan(self) -> str:
        return f"stop {rival(self.facts, self.seats)} from winning {self._loss()}"

    def against(self) -> str:
        who = rival(self.facts, self.seats)
        return f"After the {self.other}, {who} could win {self._loss()}. You can prevent that."


class TakesOver(CardIdea):
    """The move goes above a partner's card."""

    def fits(self, move: Card) -> bool:
        facts = self.facts
        return facts.is_on_top(move) and facts.is_partner_winning and has_hope(facts, move)

    def plan(self) -> str:
        return "go for the next lead yourself"

    def against(self) -> str:
        whose = partner(self.facts, self.facts.trick.winner)
        return f"The {self.other} leaves {whose} on top, and it is better to lead next yourself."
