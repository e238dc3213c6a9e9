"""Between the engine's table and the simulator's rows."""

import numpy as np

from play.bots.sim.deals import Deals, robbers_trumps
from play.bots.sim.layout import SUIT_OF, layout_of
from play.engine import PASS, SUITS, Card, Move, Phase, SeatView, Suit, Table, Word
from play.engine.discarding import discard_moves


def sim_seat(table: Table, seat: int) -> int:
    return (seat - table.dealer - 1) % table.rules.players


def position(table: Table) -> Deals:
    """Makes one row with all that the table shows, and no cards in any hand."""
    rules, layout = table.rules, layout_of(table.rules)
    scores = [table.scores[rules.column_of(table.dealer + 1 + c)] for c in range(rules.columns)]
    deals = Deals.start(layout, np.array([scores]), np.zeros((1, rules.players), np.int64))
    bidder = sim_seat(table, table.bidder) if table.bid else 0
    deals.step = _step(table)
    deals.turn[0], deals.bid[0], deals.bidder[0] = sim_seat(table, table.turn), table.bid, bidder
    for seat, bid in table.bidding:
        (deals.passed if bid == PASS else deals.spoke)[0] |= 1 << sim_seat(table, seat)
    deals.hands_left[0] = rules.hands - table.hands_played
    partner = table.partner if table.called else None
    deals.allies[0] = 1 << bidder | (0 if partner is None else 1 << sim_seat(table, partner))
    deals.called[0] = layout.mask([table.called] if table.called else [], table.trump)
    deals.gone[0] = layout.mask(table.out_of_play, table.trump)
    deals.stock[0] = layout.stand_ins[spare_cards(table)[0]]
    if table.exchange and rules.discard != "excess":
        for turn in table.exchange.discards[: len(layout.discarders)]:
            dealt = rules.deal + rules.kitty * (turn.seat == table.bidder)
            deals.kept[0, sim_seat(table, turn.seat)] = (dealt - turn.size) * turn.is_done
        if rules.stock == "dealer" and table.exchange.is_drawn:
            deals.kept[0, -1] = robbers_trumps(rules)
    if table.trump:
        _add_tricks(deals, table, table.trump)
    return deals


def own_position(view: SeatView) -> Deals:
    """Makes one row with all that the seat on turn knows."""
    table, deals = view.table, position(view.table)
    deals.held[0, sim_seat(table, view.seat)] = deals.layout.mask(view.cards, table.trump)
    return deals


def spare_cards(table: Table) -> tuple[int, int]:
    """How many cards lie unseen in the stock, and in the kitty."""
    rules, exchange = table.rules, table.exchange
    if exchange and exchange.is_drawn:
        return max(0, table.stock_size - sum(exchange.wanted.values())) - exchange.rest, 0
    is_taken = table.trump or (rules.trump_by == "name_after_kitty" and table.phase is Phase.TRUMP)
    return table.stock_size, 0 if is_taken else rules.kitty


def _step(table: Table) -> int:
    rules, layout, phase = table.rules, layout_of(table.rules), table.phase
    if table.trump is None:
        return min(len(table.bids), rules.players) if phase is Phase.AUCTION else layout.trump_step
    if table.exchange and phase is Phase.DISCARD:
        done = sim_seat(table, table.turn) if rules.stock == "dealer" else table.exchange.turns_done
        return layout.trump_step + 1 + done + table.exchange.is_drawn
    if phase is Phase.CALL:
        return layout.first_lead - 1
    leader = table.tricks[-1].winner if table.tricks else table.bidder
    turns = (table.turn - leader) % rules.players
    return layout.first_lead + len(table.tricks) * rules.players + turns


def _add_tricks(deals: Deals, table: Table, trump: Suit) -> None:
    rules, bits = table.rules, deals.layout.bits[trump]
    seats = [sim_seat(table, seat) for seat in range(rules.players)]
    sides = deals.side_of(np.array(seats)).tolist()
    played, kept = [0] * rules.players, deals.kept[0].tolist()
    voids = [sum(1 << seats[seat] for seat in table.out), 0, 0, 0]
    for trick in table.tricks_begun:
        cards, led = 0, _suit(bits[trick.plays[0].card])
        for seat, card in trick.plays:
            suit = _suit(bits[card])
            cards |= bits[card]
            played[sides[seat]] |= bits[card]
            kept[seats[seat]] -= suit == 0 and kept[seats[seat]] > 0
            for void in _shown_void(rules.follow, led, suit):
                voids[void] |= 1 << seats[seat]
        if trick is table.trick:
            deals.trick[0], deals.trick_pips[0], deals.led[0] = cards, trick.points, led
            deals.best[0], deals.taker[0] = bits[trick.best.card], seats[trick.winner]
        else:
            deals.won[0, sides[trick.winner]] |= cards
            deals.pips[0, sides[trick.winner]] += trick.points
    deals.played[0], deals.kept[0], deals.voids[0] = played[: deals.layout.sides], kept, voids
    deals.gone[0] |= sum(played)
    if rules.jokers_look_alike:
        deals.first_joker[0] = next((bits[card] for _, card in table.plays if card.is_joker), 0)


_SUITS = SUIT_OF.tolist()


def _suit(card: int) -> int:
    return int(_SUITS[card.bit_length() - 1])


def _shown_void(follow: str, led: int, suit: int) -> tuple[int, ...]:
    if suit == led or (follow == "or_trump" and suit == 0) or (follow == "free" and led):
        return ()
    return (led, 0) if follow == "must_trump" and suit else (led,)


def sim_moves(table: Table, move: Move) -> tuple[int, ...]:
    """Turns a bid, a suit, or a card that is called or played into the simulator's steps."""
    if isinstance(move, int):
        return (move,)
    if isinstance(move, Suit):
        return (SUITS.index(move),)
    if not isinstance(move, Card):
        return (0,)
    bit = layout_of(table.rules).bits[table.trump or move.suit][move]
    return (bit,) if table.trump else (SUITS.index(move.suit), bit)


def engine_moves(table: Table, steps: tuple[int, ...]) -> tuple[Move, ...]:
    """Turns the simulator's steps into moves. A turn's discards are several to the engine."""
    if table.phase is Phase.AUCTION:
        return steps
    trump = table.trump or SUITS[steps[0]]
    if table.phase is Phase.TRUMP:
        return (trump,)
    cards = layout_of(table.rules).cards(steps[-1], trump)
    if table.phase is Phase.DISCARD:
        return discard_moves(table, cards)
    return tuple(cards) or (Word.OUT,)


Line = tuple[int, ...]
"""One choice, as the simulator's steps. A lead that names trump is a suit and then a card."""
