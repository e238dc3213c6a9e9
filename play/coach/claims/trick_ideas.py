"""What one card does to this trick, and another does not."""

from functools import cached_property

from play.coach.claims.base import Gamble, Idea, names_of
from play.coach.claims.phrases import all_priced, hunted, partner, priced, rival
from play.coach.trick_reasons import why_the_call_wins
from play.engine import Card
from play.engine.cards import Cards
from play.facts import Facts, Prize
from play.wording.cards import owned, the
from play.wording.english import counted, sentence
from play.wording.pronouns import your_side
from play.wording.seats import seat_name


def leaves(facts: Facts, card: Card) -> str:
    """Says who could still win the trick, after a card that does not make sure of it."""
    if facts.is_ahead(card):
        return f"After the {card}, {rival(facts, facts.threats(card))} could win this trick"
    return f"The {card} leaves {seat_name(facts.view, facts.trick.winner)} winning this trick"


def why_sure(facts: Facts, card: Card) -> str:
    """Says why the card makes sure of the trick."""
    if called := facts.state_with(card).covered_by:
        return why_the_call_wins(called)
    if not facts.is_on_top(card):
        winner, best = facts.trick.best
        return f"{partner(facts, winner)} is winning, and no opponent can beat the {best}"
    if not facts.to_play:
        return "you play last" if facts.table.trick else "nobody else has a trump to play"
    if not facts.rivals_to_play:
        return "no opponent plays after you"
    return "no opponent can beat it"


def how_it_may_win(facts: Facts, card: Card) -> str:
    """Says how this side may come to win the trick."""
    if facts.is_on_top(card):
        return f"the {card} {'makes sure of' if facts.is_sure(card) else 'may win'} the trick"
    if facts.is_ahead(card):
        return f"{partner(facts, facts.trick.winner)} is winning"
    if friends := [seat for seat in facts.rescuers(card) if seat in facts.partners]:
        return f"{partner(facts, friends[0])} may still win the trick"
    return "your side may still win the trick"


def _kind(prize: Prize) -> str:
    """Says what sort of prize it is, without naming the card."""
    low = "Low" if prize.is_sure else "a possible Low"
    return {"low": low, "game": "a ten"}.get(prize.point.name, "a point")


def _game_if(count: int) -> set[str]:
    return {"game"} if count else set()


class Captures(Idea[Card]):
    """The move makes sure of a trick that holds a prize."""

    def fits(self, move: Card) -> bool:
        return bool(self.facts.at_stake) and self.facts.is_sure(move)

    @property
    def points(self) -> set[str]:
        return names_of(self.facts.at_stake)

    def words(self) -> str:
        facts = self.facts
        prizes, why = all_priced(facts.at_stake), why_sure(facts, self.move)
        return f"The {self.move} makes sure of {prizes}: {why}."

    def against(self) -> str:
        facts = self.facts
        return f"{leaves(facts, self.other)}, with {all_priced(facts.at_stake)} in it."


class BringsHome(Idea[Card]):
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

    def words(self) -> str:
        why = why_sure(self.facts, self.move)
        return f"Bring {priced(self.prize)} home while it is safe: {why}."

    def against(self) -> str:
        if self.is_a_gamble:
            return f"Another card needs this safe trick more than the {self.other} does."
        what = _kind(self.prize)
        return f"This is a safe chance to bring {what} home, and the {self.other} misses it."


class KeepsBack(Idea[Card]):
    """The move puts less at risk than the other, a prize that the trick could lose."""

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

    def words(self) -> str:
        facts, kept = self.facts, priced(self.prize)
        if self._risked(self.move):
            return (
                f"It is better to risk {all_priced(facts.prizes((self.move,)))} here than {kept}."
            )
        if not facts.is_ahead(self.other):
            winner = seat_name(facts.view, facts.trick.winner)
            if facts.is_on_top(self.move):
                best = owned(facts.view, *facts.trick.best)
                return (
                    f"The {self.move} beats {best}, and keeps back {kept}, which would lose to it."
                )
            return f"The {self.move} keeps {kept} out of a trick that {winner} is winning."
        who = rival(facts, facts.threats(self.other))
        if facts.is_sure(self.move):
            return f"The {self.move} makes sure of the trick, where {who} could capture {kept}."
        return f"The {self.move} keeps back {kept}, which {who} could capture on this trick."

    def against(self) -> str:
        facts, risked = self.facts, priced(self.prize)
        if not facts.is_ahead(self.other):
            winner = seat_name(facts.view, facts.trick.winner)
            return f"That puts {risked} on a trick that {winner} is winning."
        return f"That risks {risked}: {rival(facts, facts.threats(self.other))} could capture it."


class GoesAhead(Idea[Card]):
    """The move beats the opponent who is winning."""

    def fits(self, move: Card) -> bool:
        return self.facts.is_ahead(move)

    @property
    def points(self) -> set[str]:
        return names_of(self.facts.at_stake) | _game_if(self._count(self.move))

    def _count(self, card: Card) -> int:
        return self.facts.game_at_stake + self.facts.toward_game(card)

    def words(self) -> str:
        facts, count = self.facts, self._count(self.move)
        beats = f"The {self.move} beats {owned(facts.view, *facts.trick.best)}"
        if [prize.card for prize in facts.at_stake] == [facts.trick.best.card]:
            return f"The {self.move} goes on top, to fight for {all_priced(facts.at_stake)}."
        if facts.at_stake:
            return f"{beats}, to fight for {all_priced(facts.at_stake)}."
        if count:
            aim = "and makes sure of" if facts.is_sure(self.move) else "to fight for"
            return f"{beats}, {aim} {counted(count, 'card point')} toward Game."
        if facts.is_sure(self.move):
            return f"{beats}, and wins {your_side(facts.rules)} the next lead."
        return f"{beats}, to fight for the next lead."

    def against(self) -> str:
        facts, left = self.facts, leaves(self.facts, self.other)
        if facts.at_stake:
            return f"{left}, with {all_priced(facts.at_stake)} in it."
        if count := self._count(self.other):
            return f"{left}, with {counted(count, 'card point')} toward Game."
        return f"{left}, and whoever wins it leads next."


class PullsTrumps(Idea[Card]):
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

    def _purpose(self) -> str:
        if self.aim is None:
            return ""
        if self.aim.card in self.facts.view.cards:
            return f", to clear the way for {priced(self.aim)}"
        return f", and may catch {hunted(self.aim)}"

    def words(self) -> str:
        return f"Leading the {self.move} pulls a trump from anyone who has one{self._purpose()}."

    def against(self) -> str:
        return f"Leading the {self.other} lets the others keep their trumps."


class PullsWithTheTop(PullsTrumps):
    """The move leads a trump that no opponent can beat."""

    def fits(self, move: Card) -> bool:
        return super().fits(move) and self.facts.is_unbeatable(move)

    def words(self) -> str:
        return f"No opponent can beat the {self.move}. It pulls their trumps{self._purpose()}."

    def against(self) -> str:
        if self.facts.table.is_trump(self.other):
            return f"The {self.other} can be beaten, and you have a lead that cannot."
        return super().against()


class ShutsOut(Idea[Card]):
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
        if not (
            is_one_trick and facts.is_ahead(move) and facts.is_ahead(self.other) and self.cards
        ):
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

    def _chance(self) -> str:
        facts, cards = self.facts, self.cards
        if self.prizes and not facts.at_stake:
            means = hunted(self.prizes[0]).replace(" for Game", "")
        else:
            means = f"a card such as {the(cards[-1:])}" if cards[3:] else the(cards, "or")
        what = all_priced(facts.at_stake[:1]) if facts.at_stake else "the trick"
        return f"{rival(facts, self.seats)} could win {what} with {means}"

    def words(self) -> str:
        return f"The {self.move} is harder to beat. After the {self.other}, {self._chance()}."

    def against(self) -> str:
        return f"After the {self.other}, {self._chance()}. You can prevent that."


class TopOfItsSuit(Idea[Card]):
    """The move leads a card that only a trump can beat."""

    def fits(self, move: Card) -> bool:
        facts = self.facts
        threats = (card for cards in facts.threats(move).values() for card in cards)
        is_top = all(map(facts.table.is_trump, threats))
        return not facts.table.trick and is_top and not facts.table.is_trump(self.move)

    @property
    def points(self) -> set[str]:
        return _game_if(self.facts.toward_game(self.move))

    def words(self) -> str:
        said = f"No opponent has a higher {self.move.suit.singular} than the {self.move}"
        if self.facts.is_sure(self.move):
            return f"{said}, or a trump, so it makes sure of the trick."
        return f"{said}, so it wins unless it is trumped."

    def against(self) -> str:
        return f"The {self.other} could lose to a higher {self.other.suit.singular}."


class LikelierToWin(Idea[Card]):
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

    def words(self) -> str:
        return (
            f"The {self.move} tries for the trick: fewer cards can beat it than the {self.other}."
        )

    def against(self) -> str:
        return f"The {self.other} is easily beaten, and another lead has more chance of the trick."


class AddsToGame(Idea[Card]):
    """The move puts more card points on a trick that this side may win."""

    @property
    def is_a_gamble(self) -> bool:
        return not self.facts.is_sure(self.move)

    def fits(self, move: Card) -> bool:
        facts = self.facts
        return facts.may_win(move) and facts.toward_game(move) > facts.toward_game(self.other)

    @property
    def points(self) -> set[str]:
        return {"game"}

    def words(self) -> str:
        facts, count = self.facts, self.move.points
        adds = "adds" if facts.is_on_top(self.move) else f"the {self.move} adds"
        return f"{sentence(how_it_may_win(facts, self.move))}, and {adds} {count} toward Game."

    def against(self) -> str:
        adds = f"only {self.other.points}" if self.other.points else "nothing"
        return f"The {self.other} adds {adds} toward Game, and this trick is a chance to add more."


class GivesLess(Idea[Card]):
    """The move puts fewer card points on a trick that may be lost."""

    def _risked(self, card: Card) -> int:
        return 0 if self.facts.is_sure(card) else self.facts.toward_game(card)

    def fits(self, move: Card) -> bool:
        return self._risked(move) < self._risked(self.other) and not self.facts.is_sure(move)

    @property
    def points(self) -> set[str]:
        return {"game"}

    def words(self) -> str:
        facts, counts = self.facts, self.move.points or "nothing"
        scene = "This trick may be lost" if facts.table.trick else "Your lead may be beaten"
        if not facts.is_ahead(self.move):
            scene = f"{seat_name(facts.view, facts.trick.winner)} is winning"
        return (
            f"{scene}, so keep it cheap: the {self.move} counts {counts} toward Game, "
            f"and the {self.other} counts {self.other.points}."
        )

    def against(self) -> str:
        left = leaves(self.facts, self.other)
        return f"{left}, and your card would count {self.other.points} toward their Game."


class TakesAChance(Gamble[Card]):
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
            and facts.may_win(move)
            and not facts.is_sure(move)
        )

    @property
    def points(self) -> set[str]:
        return {self.prize.point.name}

    def words(self) -> str:
        chance = f"Take a chance with {priced(self.prize)} now, as waiting is riskier."
        return f"{chance} {sentence(how_it_may_win(self.facts, self.move))}."

    def against(self) -> str:
        what = _kind(self.prize)
        if what == "a point" and self.facts.weight(self.other):
            what = "another point"
        return f"The {self.other} passes up a chance to get {what} home, and waiting is riskier."


class TakesOver(Idea[Card]):
    """The move goes above a partner's card."""

    def fits(self, move: Card) -> bool:
        return self.facts.is_on_top(move) and self.facts.is_ahead(self.other)

    def words(self) -> str:
        whose = partner(self.facts, self.facts.trick.winner)
        return f"The {self.move} goes above {whose}'s card, to try for the next lead yourself."

    def against(self) -> str:
        whose = partner(self.facts, self.facts.trick.winner)
        return f"The {self.other} leaves {whose} on top, and it is better to lead next yourself."
