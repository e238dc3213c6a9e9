"""Exact odds, from the deck and the cards in sight. They ignore what the bidding suggests."""

from collections.abc import Callable
from dataclasses import replace

from play.bots.rule_based.odds import chance_of_none
from play.coach.natural_moves import longest_suits_top
from play.engine import Card, Rules, SeatView
from play.engine.cards import JACK
from play.wording.english import listed
from tutorial.exercises.base import ContentError, Judgment


def chance_absent(rules: Rules, cards: int, hands: int) -> float:
    """Gives the chance that none of this many unseen cards was dealt to any of this many hands."""
    return chance_of_none(cards, hands * rules.deal, len(rules.deck) - rules.deal)


def _suit(view: SeatView) -> tuple[list[Card], list[Card]]:
    """Lists South's cards in their longest suit, and all of that suit, each from the top."""
    if view.table.plays or view.table.rules.has_exchange:
        raise ContentError("Odds are for a hand as dealt, under rules with no draw.")
    order = list(view.table.rules.trump_power[longest_suits_top(view).suit])
    return [card for card in order if card in view.cards], order


def _undealt(view: SeatView, rivals: list[Card]) -> tuple[float, str]:
    rules = view.table.rules
    unseen, dealt = len(rules.deck) - rules.deal, (rules.players - 1) * rules.deal
    which = (
        f"the {listed(rivals)} {'are all' if rivals[2:] else 'are both' if rivals[1:] else 'is'}"
    )
    chance = chance_absent(rules, len(rivals), rules.players - 1)
    working = f"Only {dealt} of the {unseen} cards that you cannot see were dealt"
    return chance, f"{working}, so {which} still in the deck {chance:.0%} of the time."


def high(view: SeatView) -> tuple[float, str]:
    held, order = _suit(view)
    return _undealt(view, order[: order.index(held[0])])


def low(view: SeatView) -> tuple[float, str]:
    held, order = _suit(view)
    lowest = replace(view.table, trump=longest_suits_top(view).suit).lowest
    return _undealt(view, [card for card in order if lowest((*held, card)) not in held])


def jack(view: SeatView) -> tuple[float, str]:
    absent, working = _undealt(view, [Card(JACK, longest_suits_top(view).suit)])
    return 1 - absent, f"{working} That leaves {1 - absent:.0%}."


def our_high(view: SeatView) -> tuple[float, str]:
    """Gives the chance that South's side has High, and the reason.

    If a higher trump was dealt, the top one is as likely to be in any of the other hands.
    """
    rules, (own, _) = view.table.rules, high(view)
    share = (rules.players // rules.columns - 1) / (rules.players - 1)
    chance = own + (1 - own) * share
    return chance, (
        f"Your own card is High {own:.0%} of the time. When it is not, the top trump is as likely "
        f"to be your partner's as either opponent's. Together that is {chance:.0%}."
    )


def odds_options(
    odds: Callable[[SeatView], tuple[float, str]], view: SeatView
) -> dict[str, Judgment]:
    chance, working = odds(view)
    truth = round(100 * chance)
    # Evenly spaced, so that the right one does not stand out.
    guesses = [guess for guess in range(truth % 26, 100, 26) if guess > 2]
    return {
        f"{guess}%": Judgment(
            guess == truth,
            working if guess == truth else f"{guess}% is too {'high' if guess > truth else 'low'}.",
        )
        for guess in guesses
    }
