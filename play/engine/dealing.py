"""Shuffles and deals, and replaces worthless hands where the rules say to."""

from random import Random

from play.engine.cards import Card
from play.engine.misdeal import Misdeal, is_worthless
from play.engine.options import Options


def deal_cards(
    rules: Options, dealer: int, rng: Random
) -> tuple[list[list[Card]], list[Card], list[Misdeal]]:
    """Deals the hands and the kitty, and also returns the worthless hands that were shown.

    After a redeal, only the last one shown is returned.
    """
    shown: list[Misdeal] = []
    while True:
        cards = rng.sample(rules.deck, rules.players * rules.deal + rules.kitty)
        kitty = cards[: rules.kitty]
        hands = [cards[rules.kitty + seat :: rules.players] for seat in range(rules.players)]
        seats = rules.seats_from(dealer + 1) if rules.misdeal != "none" else []
        worthless = [Misdeal(s, tuple(hands[s])) for s in seats if is_worthless(rules, hands[s])]
        if not worthless:
            return hands, kitty, shown
        if rules.misdeal == "redeal":
            shown = worthless[:1]
        elif len(worthless) * rules.deal <= rules.stock_size:
            stock = rng.sample([card for card in rules.deck if card not in cards], rules.stock_size)
            for seat, _ in worthless:
                hands[seat] = [stock.pop() for _ in range(rules.deal)]
            return hands, kitty, worthless
