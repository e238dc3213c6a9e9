"""Plays the bots in a set, so that the same moves get the same draws and replies for everyone.

A reply is stored when it is first made. So it stands though a later release has another Club.
"""

from collections.abc import Iterable, Iterator
from hashlib import sha256
from itertools import pairwise

from django.db import transaction

from play.bots import Level
from play.bots.driver import play_on
from play.coach.turns import turns_of, write_choice
from play.engine import Card, Draw, Hand, IllegalMove, Phase, Record, read_move, write_move
from play.games import chance
from play.games.sets.making import in_order
from play.models import Deal, Reply, SavedGame
from play.models.stored_hand import load_hand, store_hand
from play.table.south import players_seat


def deal_at(saved: SavedGame, number: int) -> Deal | None:
    """Finds the deal that is this hand of a game, if the game is a try at a set."""
    if set_id := saved.deal_set_id:
        return Deal.objects.select_related("deal_set").filter(deal_set=set_id).get(number=number)
    return None


def next_hand(saved: SavedGame, is_replay: bool) -> Hand:
    """Deals the next hand of a try at a set."""
    if is_replay:
        raise IllegalMove("In a set the first try counts, so a deal is played only once.")
    if not saved.is_playing:
        raise IllegalMove("That was the last deal of the set.")
    deal = deal_at(saved, len(saved.hands) + 1)
    assert deal
    return opened(deal)


def opened(deal: Deal) -> Hand:
    """Returns the deal before its first bid. For the first to reach it, Club plays it for par."""
    hand = load_hand(deal.deal_set.rules, deal.cards)
    if deal.par is None:
        _play_par(deal, hand)
    return hand


def bots_move(deal: Deal, hand: Hand) -> list[Hand]:
    """Plays the bots until South must decide. Returns the hand as given and after each move."""
    if hand.table.is_over:
        return [hand]
    reply = deal.replies.filter(position=_position(hand)).first()
    if reply is None:
        steps = [hand, *_worked_out(deal, hand)]
        if not steps[1:]:
            return steps
        new = _reply(deal, steps)
        reply, _ = deal.replies.get_or_create(position=new.position, defaults={"steps": new.steps})
    steps, rules = [hand], hand.table.rules
    for moves in reply.steps:
        steps.append(steps[-1].play(*(read_move(rules, word) for word in moves.split())))
    return steps


def _play_par(deal: Deal, hand: Hand) -> None:
    replies = []
    while not hand.table.is_over:
        *_, hand = steps = [hand, *_worked_out(deal, hand)]
        replies.append(_reply(deal, steps))
        if not hand.table.is_over:
            hand = hand.play(*Level.CLUB.turn(hand.view(hand.table.turn)))
    with transaction.atomic():
        if Deal.objects.filter(pk=deal.pk, par__isnull=True).update(par=store_hand(hand)):
            Reply.objects.bulk_create(replies)
    deal.refresh_from_db(fields=["par"])


def _position(hand: Hand) -> str:
    """Names the point that a deal has reached. The order of a turn's discards does not count."""
    view = hand.view(players_seat(hand.table.rules))
    turns = [write_choice(view, turn.choice) for turn in turns_of(Record.of(hand))]
    held = in_order(view.cards)  # it tells apart the points within a turn of discards
    return sha256(", ".join([*turns, held]).encode()).hexdigest()


def _reply(deal: Deal, steps: list[Hand]) -> Reply:
    rules = deal.deal_set.rules
    made = (after.moves[len(before.moves) :] for before, after in pairwise(steps))
    written = [" ".join(write_move(rules, move) for move in moves) for moves in made]
    return Reply(deal=deal, position=_position(steps[0]), steps=written)


def _worked_out(deal: Deal, hand: Hand) -> Iterator[Hand]:
    """Yields the hand after each of Club's moves in the other seats, and after the draw."""
    rules = hand.table.rules
    if hand.table.phase is Phase.DRAW:
        hand = hand.play(*_draws(deal, hand))
        yield hand
    bots = [Level.CLUB.turn] * rules.players
    for step in play_on(hand, bots, chance.rng, until=[players_seat(rules)]):
        yield step
        if step.table.phase is Phase.DRAW:  # before `play_on` leaves it to chance
            yield from _worked_out(deal, step)
            return


def _draws(deal: Deal, hand: Hand) -> list[Draw]:
    """Deals from the top of the deal's own stock. A short one has discards shuffled into it."""
    table, secret = hand.table, f"{deal.deal_set.seed} {deal.number}"
    assert table.exchange
    sizes = table.exchange.draws_left
    plain = (card for pile in hand.discarded for card in pile if not table.is_trump(card))
    recycled = _shuffled(plain, f"{secret} discards")[: table.exchange.shortfall]
    stock = _shuffled([*hand.stock, *recycled], f"{secret} stock")
    return [Draw(tuple(stock.pop() for _ in range(size))) for size in sizes]


def _shuffled(cards: Iterable[Card], secret: str) -> list[Card]:
    """Orders cards by a secret alone, so that no version of Python or of the engine differs."""
    return sorted(cards, key=lambda card: sha256(f"{secret} {card.code}".encode()).digest())
