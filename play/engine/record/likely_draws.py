"""Estimates how many cards the other seats drew, from the trumps that they went on to play."""

from collections.abc import Mapping
from math import comb

from play.engine.cards import Cards
from play.engine.table import Table

BIDDERS_TILT = 2.5
"""A bidder picks a long suit, so each further trump is this much likelier than by chance."""
UNLIKELY = 1e-9
"""The odds of a draw that only a player who keeps plain cards would make."""


def trumps_played(table: Table, seat: int) -> int:
    return sum(map(table.is_trump, table.cards_played(seat)))


def has_finished(table: Table, seat: int) -> bool:
    """Whether the play has shown every trump that a seat held at the first lead."""
    return seat in table.out or len(table.cards_played(seat)) == table.rules.hand_size


def odds_of_drawing(played: Table, own: Cards, seat: int, drawn: int) -> float:
    """Weighs a draw by a seat that keeps just its trumps. `own` are cards that it was not dealt."""
    rules, is_bidder = played.rules, seat == played.bidder
    share = len(set(played.trumps) - set(own)) / (len(rules.deck) - len(own))
    dealt, kept = rules.deal + (rules.kitty if is_bidder else 0), rules.hand_size - drawn
    tilt = BIDDERS_TILT if is_bidder else 1.0
    at_first = [kept] if drawn else range(kept, dealt + 1)
    before = sum(_chance(dealt, trumps, share) * tilt**trumps for trumps in at_first)

    new = drawn
    if is_bidder and rules.stock == "bidder":
        usual_draws = rules.players * max(0, rules.hand_size - rules.deal * share)
        new += max(0, round(played.stock_size - usual_draws))
    shown = trumps_played(played, seat)
    is_exact = has_finished(played, seat) and shown < rules.hand_size
    gains = [shown - kept] if is_exact else range(shown - kept, new + 1)
    return UNLIKELY + before * sum(_chance(new, gain, share) for gain in gains)


def _chance(cards: int, trumps: int, share: float) -> float:
    if not 0 <= trumps <= cards:
        return 0.0
    return comb(cards, trumps) * share**trumps * (1 - share) ** (cards - trumps)


def likeliest_draws(odds: Mapping[int, Mapping[int, float]]) -> list[dict[int, int]]:
    """Finds each seat's likeliest draw for each total of cards drawn, the likeliest total first.

    `odds` is by seat, and then by the size of its draw.
    """
    best: dict[int, tuple[float, dict[int, int]]] = {0: (1.0, {})}
    for seat, sizes in odds.items():
        longer = [
            (so_far * chance, draws | {seat: size})
            for so_far, draws in best.values()
            for size, chance in sizes.items()
        ]
        longer.sort(key=lambda way: way[0])
        best = {sum(draws.values()): (chance, draws) for chance, draws in longer}
    return [draws for _, draws in sorted(best.values(), key=lambda way: -way[0])]
