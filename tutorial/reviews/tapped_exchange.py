"""South's discards and draw, and what South saw of the others', entered a tap at a time."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from play.engine import Card, SeatView, Table, Word
from play.engine.cards import Cards
from play.engine.discarding import discard_refusal, may_draw
from play.engine.exchange import Discard, Exchange
from play.engine.notation import initials
from play.engine.record.account import AGAIN, DISCARDS, DRAWS, TAKES, Account, Count, Pile
from play.wording.seats import seat_name

DONE, PLAIN, UNSURE = "done", "plain", "unsure"


class Ask(NamedTuple):
    """A question, and the taps that answer it."""

    prompt: str
    cards: Cards = ()
    words: dict[str, str] = {}
    """Each button's label, by its tap."""


class Step(NamedTuple):
    seat: int
    act: str


@dataclass(frozen=True)
class TappedExchange:
    table: Table
    """As it stood when trump was named."""
    account: Account
    held: Cards
    """South's cards, but for plain ones that were not tapped."""
    steps: tuple[Step, ...]
    """What is still to be asked."""
    tapped: Cards = ()
    """The cards so far of the step under way."""

    @classmethod
    def start(cls, table: Table, account: Account) -> "TappedExchange":
        """Starts the questions, which take South's own cards first."""
        rules, south, exchange = table.rules, account.seat, table.exchange
        assert exchange
        steps = [Step(south, DISCARDS)] if south in exchange.discarders else []
        if rules.discard != "excess":
            steps += (Step(s, DRAWS) for s in rules.seats_from(south) if s in exchange.discarders)
        if rules.stock != "aside" and south == exchange.robber:
            last = AGAIN if south in exchange.discarders else DISCARDS
            steps += [Step(south, TAKES), Step(south, last)]
        return cls(table, account, (*account.dealt, *account.kitty), tuple(steps))._settled()

    @property
    def south(self) -> int:
        return self.account.seat

    @property
    def _exchange(self) -> Exchange:
        assert self.table.exchange
        return self.table.exchange

    @property
    def _only_trumps(self) -> bool:
        return self.table.rules.follow == "trump_only"

    @property
    def _room(self) -> int:
        """Counts the cards that South is short of a full hand. It is negative with too many."""
        return self.table.rules.hand_size - len(self.held)

    @property
    def _left(self) -> range:
        """Gives the sizes that the stock may have after the draw, below zero if it runs short."""
        rules, table, account = self.table.rules, self.table, self.account
        drawers = self._exchange.discarders if rules.discard != "excess" else []
        others = [seat for seat in drawers if seat != self.south]
        drawn = sum(account.drew[seat].size for seat in others if seat in account.drew)
        if self.south in drawers:
            kept = len(account.dealt + account.kitty) - len(account.cards(self.south, DISCARDS))
            drawn += rules.hand_size - kept
        untold = sum(rules.hand_size for seat in others if seat not in account.drew)
        return range(table.stock_size - drawn - untold, table.stock_size - drawn + 1)

    @cached_property
    def gone(self) -> set[Card]:
        """The discards that nobody can have now. A short stock may bring plain ones back."""
        piles, cards = self.account.piles.items(), set[Card]()
        for (seat, act), pile in piles:
            if act in (DISCARDS, AGAIN):
                is_early = act == DISCARDS and seat in self._exchange.discarders
                may_return = is_early and self._left[0] < 0
                cards |= {c for c in pile.cards if self.table.is_trump(c) or not may_return}
        return cards

    @property
    def _unseen(self) -> Cards:
        seen = {*self.held, *self.gone}
        return tuple(card for card in self.table.rules.deck if card not in seen)

    @property
    def is_at_a_choice(self) -> bool:
        """Whether South is about to discard, with a choice that the coach can judge."""
        if not self.steps or self.tapped or self._only_trumps:
            return False
        taken = self.account.piles.get((self.south, TAKES), Pile())
        seat, act = self.steps[0]
        return seat == self.south and act in (DISCARDS, AGAIN) and not taken.has_more

    @cached_property
    def ask(self) -> Ask:
        """The question for the next step. It has no answers if there is nothing to ask."""
        seat, act = self.steps[0]
        if seat != self.south:
            return self._ask_count(seat) if act == DRAWS else self._ask_face_up(seat)
        if act == DRAWS:
            return self._ask_draw()
        return self._ask_rest() if act == TAKES else self._ask_discards()

    def _name(self, seat: int) -> str:
        return seat_name(SeatView(self.table, self.south, ()), seat)

    def _ask_count(self, seat: int) -> Ask:
        most = self.table.rules.hand_size - (1 if seat == self.table.bidder else 0)
        counts = {f"drew-{size}": str(size) for size in range(most + 1)}
        return Ask(f"How many did {self._name(seat)} draw?", (), counts | {UNSURE: "Not sure"})

    def _ask_face_up(self, seat: int) -> Ask:
        shows_all = self.table.rules.discards_face == "up"
        listed = {card for pile in self.account.piles.values() for card in pile.cards}
        cards = (c for c in self._unseen if shows_all or self.table.is_trump(c))
        unlisted = tuple(card for card in cards if card not in listed)
        return Ask(f"What did {self._name(seat)} discard face up?", unlisted, {DONE: "That is all"})

    def _ask_draw(self) -> Ask:
        size = self._room + len(self.tapped)
        if not self._room:
            return Ask("")
        if self._only_trumps:
            return self._ask_trumps(f"You drew {size}. Tap any trumps among them.")
        return Ask(f"Tap what you drew: {len(self.tapped)} of {size}.", self._unseen)

    def _ask_trumps(self, prompt: str) -> Ask:
        trumps = tuple(filter(self.table.is_trump, self._unseen))
        return Ask(prompt, trumps, {PLAIN: "No more trumps" if self.tapped else "No trumps"})

    def _ask_rest(self) -> Ask:
        if len(self.tapped) >= self._left[-1]:
            return Ask("")
        if self._only_trumps:
            return self._ask_trumps("You took the rest of the deck. Tap any trumps in it.")
        discarded = self.account.cards(self.south, DISCARDS)
        words = {DONE: "That is all"} if len(self.tapped) >= self._left[0] else {}
        return Ask(
            "You took the rest of the deck. Tap its cards, or just those that you kept.",
            tuple(card for card in self._unseen if card not in discarded),
            words | {PLAIN: "The rest were plain"},
        )

    @property
    def _discarding(self) -> Table:
        """Makes a table at South's turn to discard. What the others threw has no bearing on it."""
        exchange, seats = self._exchange, self._exchange.discarders
        if self.south in seats and self.steps[0].act == DISCARDS:
            seats = seats[: seats.index(self.south)]
        excess = (exchange.cards_held(seat) - self.table.rules.hand_size for seat in seats)
        turns = tuple(Discard(s, size, is_done=True) for s, size in zip(seats, excess, strict=True))
        return replace(self.table, exchange=replace(exchange, discards=turns))

    @property
    def _throws_plain_unasked(self) -> bool:
        """Whether the plain cards must all go, or it cannot matter which do."""
        if may_draw(self._discarding):
            return self.table.rules.discard == "non_trumps"
        return self._only_trumps

    def _ask_discards(self) -> Ask:
        table, held = self._discarding, self.held
        if self._throws_plain_unasked:
            held = tuple(filter(table.is_trump, held))
        cards = tuple(card for card in held if not discard_refusal(table, held, card))
        if discard_refusal(table, held, Word.KEEP):
            least = "at least " if may_draw(table) and table.rules.chooses_discards else ""
            more = len(held) - table.rules.hand_size
            return Ask(f"Tap your discards: {least}{more}{' more' if self.tapped else ''}.", cards)
        if not cards:
            return Ask("")
        return Ask("Tap your discards.", cards, {DONE: "That is all" if self.tapped else "None"})

    @property
    def asides(self) -> dict[str, str]:
        """Gives a button for each other seat that may have discarded a card face up."""
        rules, exchange = self.table.rules, self._exchange
        is_free = rules.discards_face == "up" or rules.discard == "any"
        buttons = {}
        for seat in rules.seats_from(self.south)[1:]:
            is_robber = rules.stock != "aside" and seat == exchange.robber
            has_excess = exchange.cards_held(seat) > rules.hand_size
            may_overflow = has_excess and not self.account.drew.get(seat, Count(0)).size
            if is_robber or (seat in exchange.discarders and (is_free or may_overflow)):
                buttons[f"face-up-{initials(rules.seat_names[seat])}"] = self._name(seat)
        return buttons

    def after_aside(self, word: str) -> "TappedExchange":
        rules, exchange = self.table.rules, self._exchange
        seat = [f"face-up-{initials(name)}" for name in rules.seat_names].index(word)
        took_rest = rules.stock == "bidder" and seat == exchange.robber and self._left[-1] > 0
        is_forced = rules.discards_face == "down" and rules.discard != "any"
        is_again = took_rest and is_forced and seat in exchange.discarders
        return replace(self, steps=(Step(seat, AGAIN if is_again else DISCARDS),))

    def after(self, tap: Card | str) -> "TappedExchange":
        """Returns the exchange after a tap, which must be one that `ask` offers."""
        seat, act = self.steps[0]
        if isinstance(tap, Card):
            held = tuple(card for card in self.held if card != tap)
            held += (tap,) if act in (DRAWS, TAKES) else ()
            return replace(self, held=held, tapped=(*self.tapped, tap))._settled()
        if seat == self.south or act != DRAWS:
            return self._ended(has_more=tap == PLAIN or seat != self.south)._settled()
        drew = dict(self.account.drew)
        if tap != UNSURE:
            drew[seat] = Count(int(tap.removeprefix("drew-")))
        account = replace(self.account, drew=drew)
        return replace(self, account=account, steps=self.steps[1:])._settled()

    def _settled(self) -> "TappedExchange":
        """Ends each step that has nothing more to ask."""
        exchange = self
        while exchange.steps and not (exchange.ask.cards or exchange.ask.words):
            exchange = exchange._ended(has_more=False)
        return exchange

    def _ended(self, has_more: bool) -> "TappedExchange":
        step, held = self.steps[0], self.held
        cards = (*self.account.cards(*step), *self.tapped)
        if step.seat == self.south and step.act in (DISCARDS, AGAIN):
            has_more = self.account.piles.get((self.south, TAKES), Pile()).has_more
            if self._throws_plain_unasked:
                plain = tuple(card for card in held if not self.table.is_trump(card))
                held = tuple(card for card in held if card not in plain)
                has_more = not may_draw(self._discarding)
                cards = cards if has_more else (*plain, *cards)
        piles = dict(self.account.piles)
        if cards or (step.seat == self.south and (has_more or step.act != DRAWS)):
            piles[step] = Pile(cards, has_more)
        account = replace(self.account, piles=piles)
        return TappedExchange(self.table, account, held, self.steps[1:])
