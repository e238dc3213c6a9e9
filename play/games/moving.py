"""Moves a saved game on: the player's move, the bots' replies, hints and giving up."""

from collections.abc import Sequence
from typing import Any

from django.db.models import F
from django.utils import timezone

from play.bots import Level
from play.bots.club import choice_of
from play.coach.turns import has_choice, write_choice
from play.coach.verdicts import Grade, advise, judge
from play.engine import (
    Game,
    Hand,
    IllegalMove,
    Phase,
    SeatView,
    Table,
    Word,
    read_cards,
    read_move,
    score,
)
from play.engine.discarding import discard_moves
from play.engine.game import MAX_HANDS
from play.games import chance
from play.games.practice import stacked_deal
from play.games.seating import Seating
from play.models import SavedGame
from play.models.stored_hand import StoredHand, store_hand
from play.table.coaching import Coaching

DEAL, REPLAY = "deal", "replay"
HINT = "hint"


class StaleMove(Exception):
    """The game has moved on since the move's form was drawn."""


class Blunder(Exception):
    """The coach has stopped a move."""

    def __init__(self, warning: Coaching) -> None:
        self.warning = warning


def seating_of(saved: SavedGame) -> Seating:
    return Seating(saved.seat, Level(saved.opponents), Level(saved.partner))


def take_turn(
    saved: SavedGame, move: str, discards: Sequence[str] = (), warned_of: str = ""
) -> list[Hand]:
    """Makes the player's move and the bots' replies. Returns the hand after each."""
    game = saved.current()
    is_new_hand = move in (DEAL, REPLAY)
    if saved.status != SavedGame.Status.PLAYING and not saved.is_practice:
        raise IllegalMove("This game is over.")
    hand = _next_hand(saved, game, move) if is_new_hand else _play(saved, game.hand, move, discards)
    help_given, take_backs = [] if is_new_hand else saved.help_given, saved.take_backs
    if saved.is_coached and not is_new_hand:
        made = [saved.revision, _coach(saved, game.hand, hand, warned_of)]
        if made in help_given:  # the offer to take it back was declined
            help_given, take_backs = [each for each in help_given if each != made], take_backs - 1
    steps = seating_of(saved).bots_move(hand)
    last = steps[-1]
    hands = [*(saved.hands if is_new_hand else saved.hands[:-1]), store_hand(last)]
    changes = _tallies(saved, last.table, _is_seen_before(saved, hands), bool(help_given))
    changes |= {"hands": hands, "revision": saved.revision + 1}
    changes |= {"help_given": help_given, "take_backs": take_backs}
    changes["status"] = status_after(
        last, is_last_hand=saved.is_practice or len(hands) >= MAX_HANDS
    )

    # The thinking is done, so this one statement is all that holds the database.
    current = SavedGame.objects.filter(id=saved.id, revision=saved.revision)
    if not current.update(updated=timezone.now(), **changes):
        raise StaleMove
    vars(saved).update(changes)
    return steps


def _coach(saved: SavedGame, before: Hand, after: Hand, warned_of: str) -> str:
    """Raises Blunder, unless the player insists. Returns their choice, as it is written."""
    view = before.view(saved.seat)
    choice = choice_of(view, after.moves[len(before.moves) :])
    written = write_choice(view, choice)
    is_judged = written != warned_of and _can_ask(view)
    lineup = seating_of(saved).lineup
    if is_judged and (verdict := judge(view, choice, lineup)).grade is Grade.BLUNDER:
        _count_help(saved, written)
        raise Blunder(Coaching(view, verdict, stopped=choice))
    return written


def _can_ask(view: SeatView) -> bool:
    exchange = view.table.exchange
    return has_choice(view) and not (exchange and exchange.is_mid_turn)


def hint(saved: SavedGame) -> Coaching:
    view = saved.current().hand.view(saved.seat)
    if not view.is_my_turn or not _can_ask(view):
        raise IllegalMove("There is nothing to decide here.")
    verdict = advise(view, seating_of(saved).lineup)
    _count_help(saved, HINT)
    return Coaching(view, verdict)


def _count_help(saved: SavedGame, what: str) -> None:
    """A hint or a stopped move counts once in a turn, however often it is shown."""
    if (given := [saved.revision, what]) not in saved.help_given:
        tally = "hints" if what == HINT else "take_backs"
        as_read = {"revision": saved.revision, "hints": saved.hints, "take_backs": saved.take_backs}
        SavedGame.objects.filter(id=saved.id, **as_read).update(
            help_given=[*saved.help_given, given], **{tally: F(tally) + 1}
        )


def _is_seen_before(saved: SavedGame, hands: list[StoredHand]) -> bool:
    """Whether the latest hand is a second try, a puzzle's, or the same deal again."""
    if not hands[1:]:
        return bool(saved.retry_of or saved.puzzle)
    return bool(saved.retry_of) or hands[-1]["dealt"] == hands[-2]["dealt"]


def _tallies(saved: SavedGame, table: Table, is_seen: bool, had_help: bool) -> dict[str, Any]:
    if not table.is_over or table.is_thrown_in:
        return {}
    result, tallies = score(table), dict[str, Any]()
    if table.bidder == saved.seat and not is_seen:  # only the first try at a deal counts
        tallies["own_bids"] = [*saved.own_bids, [table.bid_name, result.made, had_help]]
    if result.winner is not None and not saved.is_practice:
        tallies["has_won"] = result.winner == table.rules.column_of(saved.seat)
    return tallies


def abandon(saved: SavedGame) -> None:
    SavedGame.objects.filter(id=saved.id, status=SavedGame.Status.PLAYING).update(
        status=SavedGame.Status.ABANDONED, revision=F("revision") + 1, updated=timezone.now()
    )


def status_after(hand: Hand, is_last_hand: bool) -> SavedGame.Status:
    is_finished = hand.table.is_over and (is_last_hand or Game((hand,)).winner is not None)
    return SavedGame.Status.FINISHED if is_finished else SavedGame.Status.PLAYING


def _play(saved: SavedGame, hand: Hand, text: str, discards: Sequence[str]) -> Hand:
    table = hand.table
    move = read_move(table.rules, text)
    if table.turn != saved.seat and (reason := hand.view(saved.seat).refusal(move)):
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
    if len(saved.hands) >= MAX_HANDS:
        raise IllegalMove("This table has dealt its last hand. Start a new one from Play.")
    if move == REPLAY:
        return game.hand.restart()
    return stacked_deal(table, saved.holdings, chance.rng)
