"""What one card does to this trick, and another does not."""

from functools import cached_property

from play.coach.claims.base import (
    Gamble,
    Idea,
    all_priced,
    hunted,
    names_of,
    our_side,
    partner,
    priced,
    rival,
)
from play.coach.outlook import Outlook, Prize
from play.engine import Card
from play.engine.cards import Cards
from play.wording.cards import owned, the
from play.wording.english import counted, sentence
from play.wording.seats import seat_name


def leaves(outlook: Outlook, card: Card) -> str:
    """For a card that does not make sure of the trick."""
    if outlook.is_ahead(card):
        return f"After the {card}, {rival(outlook, outlook.threats(card))} could win this trick"
    return f"The {card} leaves {seat_name(outlook.view, outlook.trick.winner)} winning this trick"


def why_sure(outlook: Outlook, card: Card) -> str:
    if outlook.partners_call and not outlook.table.beats(card, outlook.partners_call):
        return f"your partner must play the called {outlook.partners_call}, which no opponent beats"
    if not outlook.is_on_top(card):
        winner, best = outlook.trick.best
        return f"{partner(outlook, winner)} is winning, and no opponent can beat the {best}"
    if not outlook.to_play:
        return "you play last" if outlook.table.trick else "nobody else has a trump to play"
    if all(map(outlook.view.is_known_friend, outlook.to_play)):
        return "no opponent plays after you"
    return "no opponent can beat it"


def hope(outlook: Outlook, card: Card) -> str:
    """How this side may come to win the trick."""
    if outlook.is_on_top(card):
        return f"the {card} {'makes sure of' if outlook.is_sure(card) else 'may win'} the trick"
    if outlook.is_ahead(card):
        return f"{partner(outlook, outlook.trick.winner)} is winning"
    if friends := list(filter(outlook.view.is_known_friend, outlook.rescuers(card))):
        return f"{partner(outlook, friends[0])} may still win the trick"
    return "your side may still win the trick"


def _kind(prize: Prize) -> str:
    """Without naming the card."""
    low = "Low" if prize.is_sure else "a possible Low"
    return {"low": low, "game": "a ten"}.get(prize.point.name, "a point")


def _game_if(count: int) -> set[str]:
    return {"game"} if count else set()


class Captures(Idea[Card]):
    """It makes sure of a trick that holds a prize."""

    def fits(self, move: Card) -> bool:
        return bool(self.outlook.at_stake) and self.outlook.is_sure(move)

    @property
    def points(self) -> set[str]:
        return names_of(self.outlook.at_stake)

    def words(self) -> str:
        o = self.outlook
        return f"The {self.move} makes sure of {all_priced(o.at_stake)}: {why_sure(o, self.move)}."

    def against(self) -> str:
        o = self.outlook
        return f"{leaves(o, self.other)}, with {all_priced(o.at_stake)} in it."


class BringsHome(Idea[Card]):
    """It is a prize, played to a trick that is sure to be this side's."""

    @cached_property
    def prize(self) -> Prize:
        (prize,) = self.outlook.prizes((self.move,))
        return prize

    def fits(self, move: Card) -> bool:
        o = self.outlook
        return move == self.move and o.weight(move) > 0 and o.is_sure(move)

    @property
    def is_a_gamble(self) -> bool:
        """Where the other could go home as well."""
        return self.outlook.is_sure(self.other) and self.outlook.weight(self.other) > 0

    @property
    def points(self) -> set[str]:
        return {self.prize.point.name}

    def words(self) -> str:
        why = why_sure(self.outlook, self.move)
        return f"Bring {priced(self.prize)} home while it is safe: {why}."

    def against(self) -> str:
        if self.is_a_gamble:
            return f"Another card needs this safe trick more than the {self.other} does."
        what = _kind(self.prize)
        return f"This is a safe chance to bring {what} home, and the {self.other} misses it."


class KeepsBack(Idea[Card]):
    """It puts less at risk than the other, a prize that the trick could lose."""

    @cached_property
    def prize(self) -> Prize:
        (prize,) = self.outlook.prizes((self.other,))
        return prize

    def _risked(self, card: Card) -> float:
        return 0 if self.outlook.is_sure(card) else self.outlook.weight(card)

    def fits(self, move: Card) -> bool:
        return self._risked(move) < self._risked(self.other)

    @property
    def points(self) -> set[str]:
        return {self.prize.point.name}

    def words(self) -> str:
        o, kept = self.outlook, priced(self.prize)
        if self._risked(self.move):
            return f"It is better to risk {all_priced(o.prizes((self.move,)))} here than {kept}."
        if not o.is_ahead(self.other):
            winner = seat_name(o.view, o.trick.winner)
            if o.is_on_top(self.move):
                best = owned(o.view, *o.trick.best)
                return (
                    f"The {self.move} beats {best}, and keeps back {kept}, which would lose to it."
                )
            return f"The {self.move} keeps {kept} out of a trick that {winner} is winning."
        who = rival(o, o.threats(self.other))
        if o.is_sure(self.move):
            return f"The {self.move} makes sure of the trick, where {who} could capture {kept}."
        return f"The {self.move} keeps back {kept}, which {who} could capture on this trick."

    def against(self) -> str:
        o, risked = self.outlook, priced(self.prize)
        if not o.is_ahead(self.other):
            winner = seat_name(o.view, o.trick.winner)
            return f"That puts {risked} on a trick that {winner} is winning."
        return f"That risks {risked}: {rival(o, o.threats(self.other))} could capture it."


class GoesAhead(Idea[Card]):
    """It beats the opponent who is winning."""

    def fits(self, move: Card) -> bool:
        return self.outlook.is_ahead(move)

    @property
    def points(self) -> set[str]:
        return names_of(self.outlook.at_stake) | _game_if(self._count(self.move))

    def _count(self, card: Card) -> int:
        return self.outlook.count_at_stake + self.outlook.count(card)

    def words(self) -> str:
        o, count = self.outlook, self._count(self.move)
        beats = f"The {self.move} beats {owned(o.view, *o.trick.best)}"
        if [prize.card for prize in o.at_stake] == [o.trick.best.card]:
            return f"The {self.move} goes on top, to fight for {all_priced(o.at_stake)}."
        if o.at_stake:
            return f"{beats}, to fight for {all_priced(o.at_stake)}."
        if count:
            aim = "and makes sure of" if o.is_sure(self.move) else "to fight for"
            return f"{beats}, {aim} {counted(count, 'card point')} toward Game."
        if o.is_sure(self.move):
            return f"{beats}, and wins {our_side(o)} the next lead."
        return f"{beats}, to fight for the next lead."

    def against(self) -> str:
        o, left = self.outlook, leaves(self.outlook, self.other)
        if o.at_stake:
            return f"{left}, with {all_priced(o.at_stake)} in it."
        if count := self._count(self.other):
            return f"{left}, with {counted(count, 'card point')} toward Game."
        return f"{left}, and whoever wins it leads next."


class PullsTrumps(Idea[Card]):
    """It leads a trump, while an opponent may hold one."""

    def fits(self, move: Card) -> bool:
        o = self.outlook
        return not o.table.trick and o.table.is_trump(move) and bool(o.rival_trumps)

    @cached_property
    def aim(self) -> Prize | None:
        """A trump that the lead may catch, or a card of this hand that their trumps could."""
        o, beats = self.outlook, self.outlook.table.beats
        prey = [p for p in o.prey if o.table.is_trump(p.card) and beats(self.move, p.card)]
        held = (card for card in o.view.cards if card != self.move)
        own = o.prizes(tuple(c for c in held if any(beats(t, c) for t in o.rival_trumps)))
        return next(iter(self.by_gain((*own, *prey))), None)

    @property
    def points(self) -> set[str]:
        return self.outlook.open_points

    def _purpose(self) -> str:
        if self.aim is None:
            return ""
        if self.aim.card in self.outlook.view.cards:
            return f", to clear the way for {priced(self.aim)}"
        return f", and may catch {hunted(self.aim)}"

    def words(self) -> str:
        return f"Leading the {self.move} pulls a trump from anyone who has one{self._purpose()}."

    def against(self) -> str:
        return f"Leading the {self.other} lets the others keep their trumps."


class PullsWithTheTop(PullsTrumps):
    """And no opponent can beat it."""

    def fits(self, move: Card) -> bool:
        return super().fits(move) and self.outlook.is_unbeatable(move)

    def words(self) -> str:
        return f"No opponent can beat the {self.move}. It pulls their trumps{self._purpose()}."

    def against(self) -> str:
        if self.outlook.table.is_trump(self.other):
            return f"The {self.other} can be beaten, and you have a lead that cannot."
        return super().against()


class ShutsOut(Idea[Card]):
    """It beats `cards`, with which `seats` could win the trick after the other."""

    @cached_property
    def _shut_out(self) -> dict[int, Cards]:
        o = self.outlook
        still, threats = o.threats(self.move), o.threats(self.other)
        found = {s: tuple(c for c in threats[s] if c not in still.get(s, ())) for s in threats}
        return {seat: cards for seat, cards in found.items() if cards}

    @property
    def seats(self) -> list[int]:
        return list(self._shut_out)

    @cached_property
    def cards(self) -> Cards:
        """The strongest first."""
        table, cards = self.outlook.table, set[Card]().union(*self._shut_out.values())
        return tuple(sorted(cards, key=lambda c: (table.is_trump(c), table.power(c)), reverse=True))

    @cached_property
    def prizes(self) -> list[Prize]:
        return self.outlook.prizes(self.cards)

    def fits(self, move: Card) -> bool:
        o = self.outlook
        is_one_trick = o.table.trick or o.table.suit_of(move) is o.table.suit_of(self.other)
        if not (is_one_trick and o.is_ahead(move) and o.is_ahead(self.other) and self.cards):
            return False
        return not any(card in self.cards for cards in o.threats(move).values() for card in cards)

    @property
    def points(self) -> set[str]:
        o = self.outlook
        if not o.table.trick:
            return o.open_points
        return names_of((*o.at_stake, *self.prizes)) | _game_if(o.count_at_stake)

    def _chance(self) -> str:
        o, cards = self.outlook, self.cards
        if self.prizes and not o.at_stake:
            means = hunted(self.prizes[0]).replace(" for Game", "")
        else:
            means = f"a card such as {the(cards[-1:])}" if cards[3:] else the(cards, "or")
        what = all_priced(o.at_stake[:1]) if o.at_stake else "the trick"
        return f"{rival(o, self.seats)} could win {what} with {means}"

    def words(self) -> str:
        return f"The {self.move} is harder to beat. After the {self.other}, {self._chance()}."

    def against(self) -> str:
        return f"After the {self.other}, {self._chance()}. You can prevent that."


class TopOfItsSuit(Idea[Card]):
    """It leads a card that only a trump can beat."""

    def fits(self, move: Card) -> bool:
        o = self.outlook
        threats = (card for cards in o.threats(move).values() for card in cards)
        is_top = all(map(o.table.is_trump, threats))
        return not o.table.trick and is_top and not o.table.is_trump(self.move)

    @property
    def points(self) -> set[str]:
        return _game_if(self.outlook.count(self.move))

    def words(self) -> str:
        said = f"No opponent has a higher {self.move.suit.singular} than the {self.move}"
        if self.outlook.is_sure(self.move):
            return f"{said}, or a trump, so it makes sure of the trick."
        return f"{said}, so it wins unless it is trumped."

    def against(self) -> str:
        return f"The {self.other} could lose to a higher {self.other.suit.singular}."


class LikelierToWin(Idea[Card]):
    """It leads a card with fewer higher ones of its suit against it. Neither is a trump."""

    def _higher(self, card: Card) -> int:
        o = self.outlook
        threats = {threat for cards in o.threats(card).values() for threat in cards}
        return sum(not o.table.is_trump(threat) for threat in threats)

    def fits(self, move: Card) -> bool:
        table = self.outlook.table
        is_plain = not (table.trick or table.is_trump(move) or table.is_trump(self.other))
        return (
            is_plain
            and move.rank > self.other.rank
            and self._higher(move) < self._higher(self.other)
        )

    def words(self) -> str:
        return (
            f"The {self.move} tries for the trick: fewer cards can beat it than the {self.other}."
        )

    def against(self) -> str:
        return f"The {self.other} is easily beaten, and another lead has more chance of the trick."


class AddsToGame(Idea[Card]):
    """It puts more card points on a trick that this side may win."""

    @property
    def is_a_gamble(self) -> bool:
        return not self.outlook.is_sure(self.move)

    def fits(self, move: Card) -> bool:
        o = self.outlook
        has_hope = o.is_ahead(move) or bool(o.rescuers(move))
        return has_hope and o.count(move) > o.count(self.other)

    @property
    def points(self) -> set[str]:
        return {"game"}

    def words(self) -> str:
        o, count = self.outlook, self.move.points
        adds = "adds" if o.is_on_top(self.move) else f"the {self.move} adds"
        return f"{sentence(hope(o, self.move))}, and {adds} {count} toward Game."

    def against(self) -> str:
        adds = f"only {self.other.points}" if self.other.points else "nothing"
        return f"The {self.other} adds {adds} toward Game, and this trick is a chance to add more."


class GivesLess(Idea[Card]):
    """It puts fewer card points on a trick that may be lost."""

    def _risked(self, card: Card) -> int:
        return 0 if self.outlook.is_sure(card) else self.outlook.count(card)

    def fits(self, move: Card) -> bool:
        return self._risked(move) < self._risked(self.other) and not self.outlook.is_sure(move)

    @property
    def points(self) -> set[str]:
        return {"game"}

    def words(self) -> str:
        o, counts = self.outlook, self.move.points or "nothing"
        scene = "This trick may be lost" if o.table.trick else "Your lead may be beaten"
        if not o.is_ahead(self.move):
            scene = f"{seat_name(o.view, o.trick.winner)} is winning"
        return (
            f"{scene}, so keep it cheap: the {self.move} counts {counts} toward Game, "
            f"and the {self.other} counts {self.other.points}."
        )

    def against(self) -> str:
        left = leaves(self.outlook, self.other)
        return f"{left}, and your card would count {self.other.points} toward their Game."


class TakesAChance(Gamble[Card]):
    """It is a prize, played to a trick that this side may win."""

    @cached_property
    def prize(self) -> Prize:
        (prize,) = self.outlook.prizes((self.move,))
        return prize

    def fits(self, move: Card) -> bool:
        o = self.outlook
        has_hope = o.is_ahead(move) or bool(o.rescuers(move))
        return move == self.move and o.weight(move) > 0 and has_hope and not o.is_sure(move)

    @property
    def points(self) -> set[str]:
        return {self.prize.point.name}

    def words(self) -> str:
        chance = f"Take a chance with {priced(self.prize)} now, as waiting is riskier."
        return f"{chance} {sentence(hope(self.outlook, self.move))}."

    def against(self) -> str:
        what = _kind(self.prize)
        if what == "a point" and self.outlook.weight(self.other):
            what = "another point"
        return f"The {self.other} passes up a chance to get {what} home, and waiting is riskier."


class TakesOver(Idea[Card]):
    """It goes above a partner's card."""

    def fits(self, move: Card) -> bool:
        return self.outlook.is_on_top(move) and self.outlook.is_ahead(self.other)

    def words(self) -> str:
        whose = partner(self.outlook, self.outlook.trick.winner)
        return f"The {self.move} goes above {whose}'s card, to try for the next lead yourself."

    def against(self) -> str:
        whose = partner(self.outlook, self.outlook.trick.winner)
        return f"The {self.other} leaves {whose} on top, and it is better to lead next yourself."
