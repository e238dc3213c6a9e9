"""What one card does to this trick, and another does not."""

from functools import cached_property

from play.coach.claims.base import CardIdea, Gamble, names_of
from play.coach.claims.phrases import all_priced, hunted, partner, priced, rival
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


def _kind(prize: Prize) -> str:
    """Says what sort of prize it is, without naming the card."""
    low = "Low" if prize.is_sure else "a possible Low"
    return {"low": low, "game": "a ten"}.get(prize.point.name, "a point")


def _has_hope(facts: Facts, card: Card) -> bool:
    """Whether this side may win the trick, and no called card is waiting to take it."""
    return facts.may_win(card) and not facts.loses_to_the_call(card)


def _trumps_over(facts: Facts, card: Card) -> Cards:
    """The trumps with which an opponent could beat this side's trump, after this card."""
    threats = set[Card]().union(*facts.threats(card).values())
    is_exposed = facts.is_ahead(card) and facts.table.is_trump(facts.state_with(card).best.card)
    return tuple(trump for trump in facts.trumps_out if is_exposed and trump in threats)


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


class BringsHome(CardIdea):
    """The move is a prize, played to a trick that is sure to be this side's."""

    @cached_property
    def prize(self) -> Prize:
        (prize,) = self.facts.prizes((self.move,))
        return prize

    def fits(self, move: Card) -> bool:
        facts = self.facts
        return move == self.move and facts.weight(move) > 0 and facts.is_sure(move)

    @property
    def is_a_gamble(self) -> bool:
        """Where the other could go home as well."""
        return self.facts.is_sure(self.other) and self.facts.weight(self.other) > 0

    @property
    def points(self) -> set[str]:
        return {self.prize.point.name}

    def plan(self) -> str:
        return "use this safe trick"

    def against(self) -> str:
        if self.is_a_gamble:
            return f"Another card needs this safe trick more than the {self.other} does."
        what = _kind(self.prize)
        return f"This is a safe chance to bring {what} home, and the {self.other} misses it."


class KeepsBack(CardIdea):
    """The move puts less at risk than the other, a prize that the trick could lose."""

    is_about_another = True

    @cached_property
    def prize(self) -> Prize:
        (prize,) = self.facts.prizes((self.other,))
        return prize

    def _risked(self, card: Card) -> float:
        return 0 if self.facts.is_sure(card) else self.facts.weight(card)

    def fits(self, move: Card) -> bool:
        return self._risked(move) < self._risked(self.other)

    @property
    def points(self) -> set[str]:
        return {self.prize.point.name}

    @property
    def feared(self) -> Cards:
        return _trumps_over(self.facts, self.other)

    def plan(self) -> str:
        facts, kept = self.facts, priced(self.prize)
        if facts.is_ahead(self.other) or facts.is_on_top(self.move):
            return f"keep {kept} for a safer trick"
        return f"keep {kept} off this trick"

    def against(self) -> str:
        facts, risked = self.facts, priced(self.prize)
        if not facts.is_ahead(self.other):
            winner = seat_name(facts.view, facts.trick.winner)
            return f"That puts {risked} on a trick that {winner} is winning."
        return f"That risks {risked}: {rival(facts, facts.threats(self.other))} could capture it."


class GoesAhead(CardIdea):
    """The move beats the opponent who is winning."""

    def fits(self, move: Card) -> bool:
        return self.facts.is_ahead(move) and _has_hope(self.facts, move)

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


class PullsTrumps(CardIdea):
    """The move leads a trump, while an opponent may hold one."""

    def fits(self, move: Card) -> bool:
        facts = self.facts
        return not facts.table.trick and facts.table.is_trump(move) and bool(facts.rival_trumps)

    @cached_property
    def aim(self) -> Prize | None:
        """A trump that the lead may catch, or a card of this hand that their trumps could."""
        facts, beats = self.facts, self.facts.table.beats
        prey = [
            p
            for p in facts.prizes_to_catch
            if facts.table.is_trump(p.card) and beats(self.move, p.card)
        ]
        held = (card for card in facts.view.cards if card != self.move)
        own = facts.prizes(tuple(card for card in held if not facts.is_unbeatable(card)))
        return next(iter(self.by_gain((*own, *prey))), None)

    @property
    def points(self) -> set[str]:
        return self.facts.open_points

    @property
    def feared(self) -> Cards:
        facts, aim = self.facts, self.aim
        if aim and aim.card in facts.view.cards and facts.table.is_trump(aim.card):
            return tuple(c for c in facts.rival_trumps if facts.table.beats(c, aim.card))
        return (aim.card,) if aim and aim.is_sure else ()

    def plan(self) -> str:
        if self.aim is None:
            return "draw trumps"
        if self.aim.card in self.facts.view.cards:
            return f"draw trumps and clear the way for {priced(self.aim)}"
        return f"draw trumps and go after {hunted(self.aim)}"

    def against(self) -> str:
        return f"Leading the {self.other} lets the others keep their trumps."


class PullsWithTheTop(PullsTrumps):
    """The move leads a trump that no opponent can beat."""

    def fits(self, move: Card) -> bool:
        return super().fits(move) and self.facts.is_unbeatable(move)

    def against(self) -> str:
        if self.facts.table.is_trump(self.other):
            return f"The {self.other} can be beaten, and you have a lead that cannot."
        return super().against()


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
        if not (is_one_trick and are_ahead and _has_hope(facts, move) and self.cards):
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


class LikelierToWin(CardIdea):
    """The move leads a plain card that fewer of its suit can beat."""

    def _higher(self, card: Card) -> int:
        facts = self.facts
        threats = {threat for cards in facts.threats(card).values() for threat in cards}
        return sum(not facts.table.is_trump(threat) for threat in threats)

    def fits(self, move: Card) -> bool:
        table = self.facts.table
        is_plain = not (table.trick or table.is_trump(move) or table.is_trump(self.other))
        return (
            is_plain
            and move.rank > self.other.rank
            and self._higher(move) < self._higher(self.other)
        )

    def plan(self) -> str:
        return "try for the trick with a high card"

    def against(self) -> str:
        return f"The {self.other} is easily beaten, and another lead has more chance of the trick."


class AddsToGame(CardIdea):
    """The move puts more card points on a trick that this side may win."""

    @property
    def is_a_gamble(self) -> bool:
        return not self.facts.is_sure(self.move)

    def fits(self, move: Card) -> bool:
        facts = self.facts
        return _has_hope(facts, move) and facts.toward_game(move) > facts.toward_game(self.other)

    @property
    def points(self) -> set[str]:
        return {"game"}

    def plan(self) -> str:
        return "add to your count for Game" if self.facts.is_sure(self.move) else "go after Game"

    def against(self) -> str:
        adds = f"only {self.other.points}" if self.other.points else "nothing"
        return f"The {self.other} adds {adds} toward Game, and this trick is a chance to add more."


class GivesLess(CardIdea):
    """The move puts fewer card points on a trick that may be lost."""

    is_about_another = True

    def _risked(self, card: Card) -> int:
        return 0 if self.facts.is_sure(card) else self.facts.toward_game(card)

    def fits(self, move: Card) -> bool:
        return self._risked(move) < self._risked(self.other) and not self.facts.is_sure(move)

    @property
    def points(self) -> set[str]:
        return {"game"}

    def plan(self) -> str:
        trick = "a trick that may be lost" if self.facts.is_ahead(self.move) else "this trick"
        return f"keep the {self.other} ({self.other.points} toward Game) off {trick}"

    def against(self) -> str:
        left = leaves(self.facts, self.other)
        return f"{left}, and your card would count {self.other.points} toward their Game."


class TakesAChance(CardIdea, Gamble[Card]):
    """The move is a prize, played to a trick that this side may win."""

    @cached_property
    def prize(self) -> Prize:
        (prize,) = self.facts.prizes((self.move,))
        return prize

    def fits(self, move: Card) -> bool:
        facts = self.facts
        return (
            move == self.move
            and facts.weight(move) > 0
            and _has_hope(facts, move)
            and not facts.is_sure(move)
        )

    @property
    def points(self) -> set[str]:
        return {self.prize.point.name}

    def plan(self) -> str:
        return "take your chance now"

    def words(self) -> str:
        return f"Waiting is riskier, so take a chance with {priced(self.prize)} now."

    def against(self) -> str:
        what = _kind(self.prize)
        if what == "a point" and self.facts.weight(self.other):
            what = "another point"
        return f"The {self.other} passes up a chance to get {what} home, and waiting is riskier."


class TakesOver(CardIdea):
    """The move goes above a partner's card."""

    def fits(self, move: Card) -> bool:
        facts = self.facts
        return facts.is_on_top(move) and facts.is_partner_winning and _has_hope(facts, move)

    def plan(self) -> str:
        return "go for the next lead yourself"

    def against(self) -> str:
        whose = partner(self.facts, self.facts.trick.winner)
        return f"The {self.other} leaves {whose} on top, and it is better to lead next yourself."
