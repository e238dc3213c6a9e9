"""Moves a saved game on: a person's move, and the bots' replies."""

from collections.abc import Iterator, Sequence
from contextlib import nullcontext, suppress
from typing import Any, TypedDict

from django.db import transaction
from django.utils import timezone

from play.engine import Game, Hand, IllegalMove, Phase, Table, Word, read_cards, read_move, score
from play.engine.discarding import discard_moves
from play.engine.game import MAX_HANDS
from play.games import chance, coach_help, own_moves, traffic
from play.games.practice import stacked_deal
from play.games.seating import Seating
from play.games.sets import playing, results
from play.models import SavedGame, Seat
from play.models.stored_hand import OwnMoves, StoredHand, store_hand

DEAL, REPLAY = "deal", "replay"
Changes = dict[Seat, dict[str, Any]]


class Makers(TypedDict, total=False):
    """The parts of a stored hand that say who made its moves."""

    own: OwnMoves
    made: OwnMoves


class StaleMove(Exception):
    """The game has moved on since the move's form was drawn."""


def take_turn(
    seat: Seat, move: str, discards: Sequence[str] = (), warned_of: str = ""
) -> list[Hand]:
    """Makes the person's move and the bots' replies. Returns the hand after each."""
    saved, game = seat.game, seat.game.current()
    if not saved.is_playing and not saved.is_practice:
        raise IllegalMove("This game is over.")
    if not seat.is_here:
        raise IllegalMove("A bot is playing your seat. Take it back first.")
    if move in (DEAL, REPLAY):
        makers: Makers = {"made": {}} if saved.is_shared else {}
        return _play_on(saved, saved.hands, _next_hand(saved, game, move), makers, {})
    hand = _play(seat.number, game.hand, move, discards)
    forgiven = coach_help.stop_blunder(seat, game.hand, hand, warned_of)
    vars(seat).update(forgiven)
    makers = _makers(saved.hands[-1])
    if "made" in makers:
        makers["made"] = own_moves.with_move(makers["made"], seat, game.hand, hand)
    if not coach_help.has_helped(seat):
        makers["own"] = own_moves.with_move(makers.get("own", {}), seat, game.hand, hand)
    return _play_on(saved, saved.hands[:-1], hand, makers, {seat: forgiven} if forgiven else {})


def catch_up(saved: SavedGame) -> None:
    """Lets the bots move if a change of seats has left the turn with one of them."""
    present = {seat.number for seat in saved.people if seat.is_here}
    if saved.is_playing and (len(present) < len(saved.people) or saved.is_choosing_seats):
        hand = saved.current().hand
        if not hand.table.is_over and hand.table.turn not in present:
            with suppress(StaleMove):  # another request has done it
                _play_on(saved, saved.hands[:-1], hand, _makers(saved.hands[-1]), {})


def _makers(stored: StoredHand) -> Makers:
    makers: Makers = {"own": stored.get("own", {})}
    if "made" in stored:
        makers["made"] = stored["made"]
    return makers


def _play_on(
    saved: SavedGame, earlier: list[StoredHand], hand: Hand, makers: Makers, for_seats: Changes
) -> list[Hand]:
    deal = playing.deal_at(saved, len(earlier) + 1)
    with traffic.move_at(saved.id):
        steps = playing.bots_move(deal, hand) if deal else Seating.of(saved).bots_move(hand)
    hands = [*earlier, store_hand(steps[-1])]
    if "made" in makers:
        hands[-1]["made"] = makers["made"]
    if (own := makers.get("own", {})) and not steps[-1].table.is_over:
        hands[-1]["own"] = own
    is_announced = bool(own) and steps[-1].table.is_over and not _is_seen_before(saved, hands)
    status = status_after(steps[-1], is_last_hand=saved.is_practice or len(hands) >= MAX_HANDS)
    if deal and steps[-1].table.is_over:
        (south,) = saved.people
        for_seats[south] = results.with_deal(south.against_par, deal, hands[-1])
        status = status if deal.is_last else SavedGame.Status.PLAYING
    changes = {"hands": hands, "status": status, "revision": saved.revision + 1}
    changes["updated"] = timezone.now()
    for seat, tallies in _tallies(saved, hands, steps[-1].table):
        for_seats[seat] = for_seats.get(seat, {}) | tallies

    # The thinking is done, so this is all that holds the database. Most often it is one statement.
    with transaction.atomic() if for_seats or is_announced else nullcontext():
        current = SavedGame.objects.filter(id=saved.id, revision=saved.revision)
        if not current.update(**changes):
            raise StaleMove
        for seat, fields in for_seats.items():
            Seat.objects.taken().filter(pk=seat.pk).update(**fields)
            vars(seat).update(fields)
        if is_announced:
            own_moves.hand_ended.send(SavedGame, game=saved, number=len(hands), own=own)
    vars(saved).update(changes)
    return steps


def _is_seen_before(saved: SavedGame, hands: list[StoredHand]) -> bool:
    """Whether the latest hand is a second try, a puzzle's, or the same deal again."""
    if not hands[1:]:
        return bool(saved.retry_of or saved.puzzle)
    return bool(saved.retry_of) or hands[-1]["dealt"] == hands[-2]["dealt"]


def _tallies(
    saved: SavedGame, hands: list[StoredHand], table: Table
) -> Iterator[tuple[Seat, dict[str, Any]]]:
    if not table.is_over or table.is_thrown_in:
        return
    result, is_first_try = score(table), not _is_seen_before(saved, hands)
    for seat in saved.people:
        if table.bidder == seat.number and _made_the_bid(seat, hands[-1], table) and is_first_try:
            had_help = any(given[0] == len(hands) for given in seat.help_given)
            yield seat, {"own_bids": [*seat.own_bids, [table.bid_name, result.made, had_help]]}
        if result.winner is not None and not saved.is_practice:
            yield seat, {"has_won": result.winner == table.rules.column_of(seat.number)}


def _made_the_bid(seat: Seat, stored: StoredHand, table: Table) -> bool:
    """Whether the seat's last bid was its person's, and not a stand-in's."""
    if "made" not in stored:
        return seat.is_here
    last = max(place for place, (bidder, _) in enumerate(table.bidding) if bidder == seat.number)
    return last in own_moves.moves_of(stored["made"], seat)


def status_after(hand: Hand, is_last_hand: bool) -> SavedGame.Status:
    is_finished = hand.table.is_over and (is_last_hand or Game((hand,)).winner is not None)
    return SavedGame.Status.FINISHED if is_finished else SavedGame.Status.PLAYING


def _play(seat: int, hand: Hand, text: str, discards: Sequence[str]) -> Hand:
    table = hand.table
    move = read_move(table.rules, text)
    if table.turn != seat and (reason := hand.view(seat).refusal(move)):
        raise IllegalMove(reason)
    if move is Word.KEEP and table.phase is Phase.DISCARD:
        return hand.play(*discard_moves(table, read_cards(" ".join(discards))))
    return hand.play(move)


def _next_hand(saved: SavedGame, game: Game, move: str) -> Hand:
    table = game.hand.table
    if not saved.is_practice:
        if move == REPLAY:
            raise IllegalMove("Only a practice hand can be replayed.")
        return game.deal(chance.rng).hand
    if not table.is_over:
        raise IllegalMove("Finish this hand first.")
    if saved.deal_set_id:
        return playing.next_hand(saved, is_replay=move == REPLAY)
    if len(saved.hands) >= MAX_HANDS:
        raise IllegalMove("This table has dealt its last hand. Start a new one from Play.")
    if move == REPLAY:
        return game.hand.restart()
    return stacked_deal(table, saved.holdings, chance.rng)
