"""What a player knows before choosing a card: how the trick stands, and where the trumps are."""

from dataclasses import dataclass

from play.coach.claims.base import Claim
from play.coach.claims.phrases import all_priced, partner
from play.coach.trick_reasons import why_the_call_wins
from play.engine import Card
from play.engine.cards import Cards
from play.facts import Facts, Fate
from play.wording.cards import owned, the
from play.wording.english import counted, listed, sentence, spelled
from play.wording.seats import seat_name

FEW_TRUMPS = 3
"""A player names the trumps that are out once there are no more than this."""


def _seats_do(facts: Facts, seats: tuple[int, ...], singular: str, plural: str) -> str:
    """Names some seats with their verb, as in "West has" and "West and East have"."""
    names = listed(seat_name(facts.view, seat) for seat in seats)
    return f"{names} {plural if seats[1:] else singular}"


def why_sure(facts: Facts, card: Card) -> str:
    """Says why the trick is surely this side's once the card is played."""
    table, state = facts.table, facts.state_with(card)
    best = state.best.card
    if state.covered_by:
        return why_the_call_wins(state.covered_by)
    if not facts.to_play:
        return "you play last" if table.trick else "nobody else has a trump left"
    if not facts.rivals_to_play:
        return "no opponent plays after you"
    if table.is_trump(best) and not facts.unseen_above(best):
        if best == table.trumps[0]:
            return f"nothing beats the {best}"
        return f"no trump above the {best} is still out"
    if table.is_trump(best) and set(facts.rivals_to_play) <= set(facts.out_of_trumps):
        return f"{_seats_do(facts, facts.rivals_to_play, 'has', 'have')} no trump left"
    return f"no opponent can beat the {best}"


@dataclass(frozen=True)
class TrickScene(Claim):
    """Says how the trick stands for this card. A lead has a scene only if it is sure to win."""

    card: Card
    is_aside = True

    @property
    def fate(self) -> Fate:
        return self.facts.fate(self.card)

    @property
    def could_go_ahead(self) -> bool:
        return any(map(self.facts.is_on_top, self.facts.view.legal_cards))

    def words(self) -> str:
        facts = self.facts
        if self.fate is Fate.WON:
            return f"{sentence(why_sure(facts, self.card))}."
        if self.fate is Fate.BEHIND:
            return self._when_behind()
        winning = f"{sentence(self._winner())} is winning"
        if self.fate is Fate.PARTNERS:
            return f"{winning}, and {why_sure(facts, self.card)}."
        to_come = _seats_do(facts, tuple(facts.threats(self.card)), "plays", "play")
        return f"{winning}, {'but' if facts.is_partner_winning else 'and'} {to_come} after you."

    def _winner(self) -> str:
        facts, (seat, card) = self.facts, self.facts.trick.best
        return partner(facts, seat) if facts.is_partner_winning else owned(facts.view, seat, card)

    def _when_behind(self) -> str:
        facts, best = self.facts, self._winner()
        friends = [seat for seat in facts.rescuers(self.card) if seat in facts.partners]
        if not self.could_go_ahead:
            hope = f", but {partner(facts, friends[0])} may" if friends else ""
            return f"You cannot beat {best}{hope}."
        if friends:
            return f"{best} is winning, but {partner(facts, friends[0])} plays after you."
        if [prize.card for prize in facts.at_stake] == [facts.trick.best.card]:
            return f"{best} is winning, and you let it score."
        if facts.at_stake:
            return f"{best} is winning, and you let {all_priced(facts.at_stake)} go."
        if count := facts.game_at_stake:
            return f"{best} is winning a trick with {counted(count, 'card point')} in it."
        return f"{best} is winning a trick with no point in it."


@dataclass(frozen=True)
class CalledToFall(Claim):
    """Tells a defender that the called card must still be played to this trick."""

    card: Card

    def words(self) -> str:
        falls = "is still to fall" if self.facts.is_every_trump_dealt else "may still fall"
        return f"The called {self.card} {falls}, on the bidder's side."


class TrumpCount(Claim):
    """Says which trumps are still out, or how many, and who has none."""

    is_aside = True

    def words(self) -> str:
        facts, out = self.facts, self.facts.trumps_out
        if not out:
            return "Nobody else has a trump left."
        if not facts.rival_trumps:
            return "The opponents have no trump left."
        if out[FEW_TRUMPS:] and not facts.is_every_trump_dealt:
            # Most of the unseen trumps were never dealt, so their number tells a player nothing.
            return f"The highest trump unseen is {the(out[:1])}{self._who_has_any()}."
        return f"{self._count()}{self._whose()}."

    def _who_has_any(self) -> str:
        facts, lacking = self.facts, self.facts.out_of_trumps
        return f", and {_seats_do(facts, lacking, 'has', 'have')} no trump left" if lacking else ""

    def _count(self) -> str:
        facts, out = self.facts, self.facts.trumps_out
        if out[FEW_TRUMPS:]:
            return f"{sentence(spelled(len(out)))} trumps are still out, headed by {the(out[:1])}"
        if facts.is_every_trump_dealt:
            return f"The only {'trumps out are' if out[1:] else 'trump out is'} {the(out)}"
        return f"The only {'trumps unseen are' if out[1:] else 'trump unseen is'} {the(out)}"

    def _whose(self) -> str:
        facts, lacking = self.facts, self.facts.out_of_trumps
        holder, *more = (seat for seat in facts.others if seat not in lacking)
        if not lacking:
            return ""
        if more:
            return f", and {_seats_do(facts, lacking, 'has', 'have')} none"
        has = "must have" if facts.is_every_trump_dealt else "alone can have"
        them = "them" if facts.trumps_out[1:] else "it"
        return f", and {seat_name(facts.view, holder)} {has} {them}"


@dataclass(frozen=True)
class StillOut(Claim):
    """Says that some trumps have not been played, and may be with an opponent."""

    cards: Cards
    is_aside = True

    def words(self) -> str:
        cards, is_dealt = self.cards, self.facts.is_every_trump_dealt
        state = "still out" if is_dealt else "still unseen"
        return f"{sentence(the(cards))} {'are' if cards[1:] else 'is'} {state}."


@dataclass(frozen=True)
class LikelyHolds(Claim):
    """Places a trump in one seat, and says what points to it."""

    seat: int
    card: Card

    def words(self) -> str:
        name = seat_name(self.facts.view, self.seat)
        if clue := self._clue():
            return f"{name} {clue}, and so likely has the {self.card}."
        return f"From the play so far, {name} likely has the {self.card}."

    def _clue(self) -> str:
        table, exchange = self.facts.table, self.facts.table.exchange
        if self.seat == table.bidder:
            return f"bid {table.bid_name}"
        if not exchange or exchange.is_assumed(self.seat):
            return ""
        if any(turn.trumps for turn in exchange.discards if turn.seat == self.seat):
            return "had to discard a trump"
        if self.seat == exchange.robber and exchange.rest:
            return "took the rest of the deck"
        drawn = exchange.wanted.get(self.seat, 0)
        return (
            f"drew only {counted(drawn, 'card')}" if 0 < 2 * drawn <= table.rules.hand_size else ""
        )


@dataclass(frozen=True)
class LikelyOut(Claim):
    """Says that a seat probably has no trump, and what points to it."""

    seat: int

    def words(self) -> str:
        table, name = self.facts.table, seat_name(self.facts.view, self.seat)
        clues = []
        drawn = table.exchange.wanted.get(self.seat, 0) if table.exchange else 0
        if (
            table.exchange
            and 2 * drawn > table.rules.hand_size
            and not table.exchange.is_assumed(self.seat)
        ):
            clues.append(f"drew {drawn} cards")
        if played := sum(map(table.is_trump, table.cards_played(self.seat))):
            clues.append(f"has played {counted(played, 'trump')}")
        if clues:
            return f"{name} {listed(clues)}, and so is likely out of trumps."
        return f"From the play so far, {name} is likely out of trumps."
