"""Starting a saved game and moving it on."""

from collections.abc import Sequence
from random import SystemRandom
from uuid import UUID

from django.db.models import F
from django.utils import timezone

from play.bots import Level
from play.engine import Game, Hand, IllegalMove, Phase, SeatView, Word, read_cards, read_move
from play.engine.discarding import discard_moves
from play.engine.game import MAX_HANDS
from play.models import SavedGame, Variant
from play.practice import Practice, stacked_deal
from play.seating import Seating, players_seat
from play.storage import store_hand

DEAL, REPLAY = "deal", "replay"
rng = SystemRandom()


class StaleMove(Exception):
    """The game has moved on since the move's form was drawn."""


def start(
    game_id: UUID,
    player_id: int,
    variant: Variant,
    levels: dict[str, Level],
    practice: Practice | None,
) -> SavedGame:
    """Starts the game, unless one with this id is already under way."""
    rules = variant.rules
    seat = players_seat(rules)
    deal = practice.deal(rules, rng) if practice else Game.start(rules, rng).hand
    hand = Seating(seat, **levels).bots_move(deal)[-1]
    saved, _ = SavedGame.objects.get_or_create(
        id=game_id,
        player_id=player_id,
        defaults={
            "seat": seat,
            **levels,
            "is_practice": practice is not None,
            "lesson": practice.lesson if practice else "",
            "holdings": practice.holdings if practice else {},
            "variant_name": variant.name,
            "options": rules.options(),
            "hands": [store_hand(hand)],
            "status": _status(hand, is_last_hand=practice is not None),
        },
    )
    return saved


def take_turn(saved: SavedGame, move: str, discards: Sequence[str] = ()) -> list[SeatView]:
    """Makes the player's move and the bots' replies. Returns the player's view after each."""
    game = saved.current()
    is_new_hand = move in (DEAL, REPLAY)
    if saved.status != SavedGame.Status.PLAYING and not saved.is_practice:
        raise IllegalMove("This game is over.")
    hand = _next_hand(saved, game, move) if is_new_hand else _play(saved, game.hand, move, discards)
    steps = saved.seating.bots_move(hand)
    last = steps[-1]
    hands = [*(saved.hands if is_new_hand else saved.hands[:-1]), store_hand(last)]
    status = _status(last, is_last_hand=saved.is_practice or len(hands) >= MAX_HANDS)

    # The thinking is done, so this one statement is all that holds the database.
    written = SavedGame.objects.filter(id=saved.id, revision=saved.revision).update(
        hands=hands, status=status, revision=saved.revision + 1, updated=timezone.now()
    )
    if not written:
        raise StaleMove
    saved.hands, saved.status, saved.revision = hands, status, saved.revision + 1
    return [step.view(saved.seat) for step in steps]


def abandon(saved: SavedGame) -> None:
    SavedGame.objects.filter(id=saved.id, status=SavedGame.Status.PLAYING).update(
        status=SavedGame.Status.ABANDONED, revision=F("revision") + 1, updated=timezone.now()
    )


def _status(hand: Hand, is_last_hand: bool) -> SavedGame.Status:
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
        return game.deal(rng).hand
    if not table.is_over:
        raise IllegalMove("Finish this hand first.")
    if len(saved.hands) >= MAX_HANDS:
        raise IllegalMove("This table has dealt its last hand. Start a new one from Play.")
    if move == REPLAY:
        return game.hand.restart()
    return stacked_deal(table.rules, table.dealer, table.scores, saved.holdings, rng)
