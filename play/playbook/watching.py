"""Plays hands by the page, and has the coach value the choices of a card that its side meets."""

from random import Random

from play.bots import club
from play.bots.driver import play_out
from play.bots.valuation import value_choices
from play.engine import Card, Hand, Move, Rules, SeatView, Suit
from play.playbook.bots import is_playing_a_card
from play.playbook.fitting import Decision
from play.playbook.lines import cards_to_choose_from
from play.playbook.loading import playbook_for

SAMPLES = 100


def choices_in_hand(rules: Rules, seed: int, number: int) -> list[tuple[SeatView, Suit | None]]:
    """Plays one hand with the present page in every other seat and Club in the rest.

    It returns the page's choices, each with the suit that is meant where the lead names trump.
    """
    rng, choices = Random(f"playbook {seed} {number}"), []

    def learner(view: SeatView) -> tuple[Move, ...]:
        if not is_playing_a_card(view):
            return club.choose_turn(view)
        trump = None if view.table.trump else _suit_that_club_names(view)
        if len(cards_to_choose_from(view, trump)) > 1:
            choices.append((view, trump))
        return (playbook_for(rules).pick(view, trump).card,)

    bots = [club.choose_turn if seat % 2 else learner for seat in range(rules.players)]
    play_out(Hand.deal(rules, number % rules.players, (0,) * rules.columns, rng), bots, rng)
    return choices


def watch_hand(rules: Rules, seed: int, number: int) -> list[Decision]:
    """Values every card in each of one hand's choices."""
    decisions = []
    for view, trump in choices_in_hand(rules, seed, number):
        cards = cards_to_choose_from(view, trump)
        values = value_choices(view, cards, SAMPLES, seed)
        decisions.append(Decision(view, trump, {card: values[card].cost for card in cards}))
    return decisions


def savings_in_hand(rules: Rules, seed: int, number: int) -> list[tuple[str, float]]:
    """Gives the line that decides each choice, and what the page would cost more without it.

    It values two cards at most, and so it is several times as quick as `watch_hand`.
    """
    book, savings = playbook_for(rules), []
    for view, trump in choices_in_hand(rules, seed, number):
        pick, saved = book.pick(view, trump), 0.0
        other = pick if pick.line == book.lines[-1] else book.without(pick.line).pick(view, trump)
        if other.card != pick.card:
            values = value_choices(view, [pick.card, other.card], SAMPLES, seed)
            saved = values[other.card].cost - values[pick.card].cost
        savings.append((pick.line.id, saved))
    return savings


def _suit_that_club_names(view: SeatView) -> Suit | None:
    (lead,) = club.choose_turn(view)
    assert isinstance(lead, Card)
    return lead.suit
