"""The other seats' part in an exchange that is told from one side.

The table knows their turns as counts and face-up cards, so no hidden card is ever made up.
"""

from collections.abc import Iterator, Mapping
from functools import cached_property

from play.engine.cards import Card, Cards
from play.engine.discarding import scoring_trumps
from play.engine.exchange import Discard
from play.engine.record.account import AGAIN, DISCARDS, DRAWS, TAKES, Count
from play.engine.record.likely_draws import (
    has_finished,
    likeliest_draws,
    odds_of_drawing,
    trumps_played,
)
from play.engine.record.telling import Telling

OR_UNSURE = 'Correct it, or write "?" if you are not sure.'
Shown = dict[tuple[int, str], Cards]
"""Trumps that went face up, by seat and pile."""


class OtherSeats:
    def __init__(self, telling: Telling) -> None:
        self.telling, self.played, self.rules = telling, telling.played, telling.rules
        self.drawers = [seat for seat in telling.others if telling.may_draw(seat)]
        self.told = {seat: count for seat in telling.others if (count := self._told(seat))}

    def _told(self, seat: int) -> Count | None:
        """Finds how many a seat drew, from its count, its draw or the whole of its discards."""
        telling = self.telling
        draw, discards = telling.pile(seat, DRAWS), telling.pile(seat, DISCARDS)
        if draw and not draw.has_more:
            return Count(len(draw.cards))
        if seat in telling.account.drew or not discards or discards.has_more:
            return telling.account.drew.get(seat)
        drawn = len(discards.cards) - telling.excess(seat)
        only_trumps = discards.cards and all(map(self.played.is_trump, discards.cards))
        is_whole = self.rules.discards_face == "up" or not only_trumps
        return Count(drawn) if is_whole and drawn >= 0 and seat in self.drawers else None

    def is_assumed(self, seat: int) -> bool:
        return seat in self.drawers and (seat not in self.told or self.told[seat].is_assumed)

    def possible_draws(self) -> Iterator[dict[int, int]]:
        """Yields the draws to try, the likeliest first. What the record tells is in them all."""
        self._check_lines()
        odds = {seat: self._odds(seat) for seat in self.drawers}
        yield from likeliest_draws(odds)
        if self._never_played:  # only a hand that draws nothing can have had a trump too many
            full = [seat for seat in self._full_seats if 0 in odds.get(seat, ())]
            yield from likeliest_draws(odds | {seat: {0: 1.0} for seat in full})

    def _check_lines(self) -> None:
        telling = self.telling
        for seat in telling.others:
            name, is_robber = telling.name(seat), seat == telling.robber
            if seat not in self.drawers and not is_robber and self.told.get(seat, Count(0)).size:
                raise telling.fault(seat, DRAWS, f"{name} draws no cards under these rules.")
            if telling.account.cards(seat, TAKES) and not is_robber:
                raise telling.fault(seat, TAKES, f"{name} does not take the rest of the deck.")
            for act in (DISCARDS, AGAIN) if self.rules.discard != "any" else ():
                trump = next(filter(self.played.is_trump, telling.account.cards(seat, act)), None)
                if trump and not self._may_be_full(seat):
                    cause = (
                        f"{name} discards the {trump}, which takes more than "
                        f"{self.rules.hand_size} trumps, but the play shows fewer."
                    )
                    raise telling.fault(seat, act, cause)

    def may_hide_a_trump(self, seat: int, draws: Mapping[int, int]) -> bool:
        """Whether a seat's discards may have had a trump that the record does not list."""
        could_overflow = seat == self.telling.robber or not draws.get(seat)
        return self.rules.discard == "any" or (could_overflow and self._may_be_full(seat))

    def _may_be_full(self, seat: int) -> bool:
        """Whether a seat may have held nothing but trumps at the first lead."""
        played = self.played
        return seat not in played.out and all(map(played.is_trump, played.cards_played(seat)))

    def _odds(self, seat: int) -> dict[int, float]:
        telling = self.telling
        sizes = [self.told[seat].size] if seat in self.told else range(self.rules.hand_size + 1)
        causes = {size: self._why_not(seat, size) for size in sizes}
        if all(causes.values()):
            act = DRAWS if seat in telling.account.drew or telling.pile(seat, DRAWS) else DISCARDS
            raise telling.fault(seat, act, causes[max(sizes)])
        return {
            size: odds_of_drawing(self.played, telling.account.dealt, seat, size)
            for size in sizes
            if not causes[size]
        }

    def _why_not(self, seat: int, drawn: int) -> str:
        """Says why a seat cannot have drawn so many cards, if it cannot."""
        telling, rules, name = self.telling, self.rules, self.telling.name(seat)
        kept, thrown = rules.hand_size - drawn, telling.account.cards(seat, DISCARDS)
        if kept < 0:
            return f"{name} cannot draw {drawn}, as a hand has {rules.hand_size} cards."
        if not kept and seat == self.played.bidder:
            return f"{name} cannot draw {drawn}, as the bidder keeps at least one trump."
        if len(thrown) > (most := telling.excess(seat) + drawn):
            return f"With a draw of {drawn}, {name} discards {most}, but {len(thrown)} are listed."
        if drawn and rules.discard != "any" and any(map(self.played.is_trump, thrown)):
            return f"{name} discards a trump, and so has a full hand and draws nothing."
        trumps = trumps_played(self.played, seat)
        room = 0 if has_finished(self.played, seat) else self.played.cards_held(seat)
        if rules.discard == "non_trumps" and kept > trumps + room:
            return (
                f"Only trumps are kept, so a draw of {drawn} means that {name} had {kept}. "
                f"The play shows no more than {trumps + room}. {OR_UNSURE}"
            )
        return ""

    def check_there_are_trumps_for(self, draws: Mapping[int, int]) -> None:
        """Raises RecordError if the seats must have kept more trumps than there are."""
        if self.rules.discard != "non_trumps":
            return
        unplayed = {
            seat: self.rules.hand_size - drawn - trumps_played(self.played, seat)
            for seat, drawn in draws.items()
        }
        if sum(max(0, count) for count in unplayed.values()) > len(self.unplaced):
            cause = (
                f"With such small draws, the others keep more trumps than there are. {OR_UNSURE}"
            )
            raise self.telling.fault(max(unplayed, key=unplayed.__getitem__), DRAWS, cause)

    @cached_property
    def unplaced(self) -> Cards:
        """The trumps that are nowhere in the record."""
        return tuple(card for card in self.played.trumps if card not in self.telling.named)

    @cached_property
    def _never_played(self) -> Cards:
        """The trumps that must have been discarded, or else left in the stock."""
        is_shown = all(has_finished(self.played, seat) for seat in self.rules.seats_from(0))
        return self.unplaced if is_shown and self.rules.discard != "any" else ()

    @property
    def _full_seats(self) -> list[int]:
        size = self.rules.hand_size
        return [seat for seat in self.telling.others if trumps_played(self.played, seat) == size]

    def shown_trumps(self, draws: Mapping[int, int], left: int) -> Shown:
        """Works out who discarded the trumps that are never played.

        `left` cards are in the stock after the draw. If they lie aside, nobody can tell which
        of those trumps are among them.
        """
        telling, missing, shown = self.telling, list(self._never_played), {}
        aside = left if telling.robber is None else 0
        scoring = scoring_trumps(self.played)
        for seat, act, size in self._spare_turns(draws, left):
            room = max(0, size - len(telling.account.cards(seat, act)))
            may_score = scoring.issuperset(self.played.cards_played(seat))
            cards = [card for card in missing if may_score or card not in scoring][:room]
            missing = [card for card in missing if card not in cards]
            shown[seat, act] = tuple(cards)
        if missing[aside:]:
            why = f"the draws leave only {aside} in the stock" if aside else "every trump is dealt"
            cause = (
                f"The {missing[0]} is never played, but {why}. "
                "Check the tricks, and how many each player drew."
            )
            raise telling.fault(telling.seat, "plays", cause)
        return {} if aside else shown

    def _spare_turns(self, draws: Mapping[int, int], left: int) -> Iterator[tuple[int, str, int]]:
        """Yields the turns in which a trump may have gone, as a seat, its pile and its size."""
        telling = self.telling
        if telling.robber is not None and telling.robber in self._full_seats:
            act = telling.last_discards(telling.robber)
            excess = 0 if act == AGAIN else telling.excess(telling.robber)
            yield telling.robber, act, left + excess
        for seat in self._full_seats:
            if seat in telling.exchange.discarders and not draws.get(seat):
                yield seat, DISCARDS, telling.excess(seat)

    def turn(self, seat: int, act: str, size: int, shown: Shown) -> Discard:
        """Makes another seat's turn to discard, as the table saw it."""
        telling = self.telling
        cards: list[Card] = [*telling.account.cards(seat, act), *shown.get((seat, act), ())]
        if cards[size:]:
            cause = f"{telling.name(seat)} discards {size} here, but {len(cards)} are listed."
            raise telling.fault(seat, act, cause)
        trumps = tuple(filter(self.played.is_trump, cards))
        plain = tuple(c for c in cards if c not in trumps and self.rules.discards_face == "up")
        takes_rest = seat == telling.robber and act == telling.last_discards(seat)
        is_assumed = any(map(self.is_assumed, self.drawers if takes_rest else [seat]))
        return Discard(seat, size, trumps, True, plain, is_assumed)
