"""Plays hands, and has the coach value every choice of a card that the playbook's side meets."""

from random import Random

from play.bots import club
from play.bots.driver import play_out
from play.bots.valuation import value_choices
from play.engine import Card, Hand, Move, Rules, SeatView
from play.playbook.bots import is_playing_a_card
from play.playbook.fitting import Decision
from play.playbook.lines import cards_to_choose_from
from play.playbook.loading import playbook_for

SAMPLES = 100


def watch_hand(rules: Rules, seed: int, number: int) -> list[Decision]:
    """Plays one hand with the present page in every other seat and Club in the rest."""
    rng, decisions = Random(f"playbook {seed} {number}"), []

    def learner(view: SeatView) -> tuple[Move, ...]:
        moves = club.choose_turn(view)
        if not is_playing_a_card(view) or not isinstance(moves[0], Card):
            return moves
        trump = None if view.table.trump else moves[0].suit
        if len(cards := cards_to_choose_from(view, trump)) > 1:
            values = value_choices(view, cards, SAMPLES, seed)
            decisions.append(Decision(view, trump, {card: values[card].cost for card in cards}))
        return (playbook_for(rules).pick(view, trump).card,)

    bots = [club.choose_turn if seat % 2 else learner for seat in range(rules.players)]
    play_out(Hand.deal(rules, number % rules.players, (0,) * rules.columns, rng), bots, rng)
    return decisions
