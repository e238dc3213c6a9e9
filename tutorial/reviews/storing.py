"""Makes a review's rows, and has the coach fill them in a hand at a time."""

from threading import BoundedSemaphore
from uuid import UUID

from django.db import transaction
from django.utils.crypto import salted_hmac

from play.bots.search.lineup import CLUBS
from play.coach.turns import as_text, turns_of
from play.engine import Record, read_record
from play.games.seating import lineup_for
from play.models import Seat
from play.table.south import players_seat
from tutorial.models import HandReview, Review
from tutorial.reviews.credits import Credits
from tutorial.reviews.digests import digest_of
from tutorial.reviews.mistakes import clear_mistakes, queue_mistakes
from tutorial.reviews.notes import Note, review
from tutorial.reviews.walkthrough import Walkthrough

THINKING = BoundedSemaphore(2)
"""Two hands at a time in a process, so that one review holds up no other, nor the tables."""


def review_of(seat: Seat) -> Review:
    """Finds or makes a seat's review, and adds a row for each hand that has ended since."""
    saved = seat.game
    assert seat.player_id
    found, _ = Review.objects.get_or_create(
        game=saved, player_id=seat.player_id, defaults={"seat": seat.number}
    )
    _add_finished_hands(found, seat)
    return found


def catch_up(found: Review) -> None:
    """Adds a row for each hand that has ended, if the review's game has moved on."""
    if not found.game or found.game.revision == found.revision:
        return
    # Read again, so that the revision and the hands are of one moment.
    if seat := Seat.objects.at(found.game.pk, found.player_id):
        _add_finished_hands(found, seat)


def _add_finished_hands(found: Review, seat: Seat) -> None:
    saved, known = seat.game, found.hands.count()
    rows = _rows(found, saved.records(known), known + 1, saved.given_turns)
    for row in rows:
        row.credits = Credits.of(seat, saved.hands[row.number - 1])
    HandReview.objects.bulk_create(rows, ignore_conflicts=True)
    if found.revision != saved.revision:
        Review.objects.filter(pk=found.pk).update(revision=saved.revision)


def review_entered(player_id: int, records: list[Record]) -> Review:
    """Stores entered hands as a review. The same hands entered again find the same one."""
    texts, first = list(map(as_text, records)), records[0]
    key = salted_hmac("review", f"{player_id} {texts}", algorithm="sha256").digest()
    known = [seat for seat, cards in enumerate(first.held) if cards is not None]
    seat = players_seat(first.table.rules)
    if not first.table.is_over and first.table.turn in known:
        seat = first.table.turn
    elif known and seat not in known:
        seat = known[0]
    found, _ = Review.objects.get_or_create(id=UUID(bytes=key[:16]), player_id=player_id, seat=seat)
    HandReview.objects.bulk_create(_rows(found, texts, 1), ignore_conflicts=True)
    return found


def _rows(found: Review, texts: list[str], first: int, given_turns: int = 0) -> list[HandReview]:
    return [
        HandReview(review=found, number=n, record=text, given_turns=given_turns if n == 1 else 0)
        for n, text in enumerate(texts, first)
    ]


def seat_in(hand: HandReview) -> int:
    """Gives the seat that the review's owner had in this hand."""
    credits = Credits.read(hand.credits)
    return credits.seat if credits else hand.review.seat


def notes_of(hand: HandReview) -> list[Note]:
    return [Note(**verdict) for verdict in hand.verdicts or ()]


def walkthrough_of(hand: HandReview, seat: int, credits: Credits | None = None) -> Walkthrough:
    record = read_record(hand.record)
    seat %= record.table.rules.players
    return Walkthrough(record, notes_of(hand), seat, hand.given_turns, credits=credits)


def work_on(hand: HandReview) -> bool:
    """Has the coach judge a hand, and returns whether it has its verdicts.

    It has not if the coach is busy, so ask again.
    """
    if hand.verdicts is not None:
        return True
    game_id = hand.review.game_id
    seat = Seat.objects.at(game_id, hand.review.player_id) if game_id else None
    lineup = lineup_for(seat) if seat else CLUBS
    if not THINKING.acquire(blocking=False):
        return False
    try:
        turns = turns_of(read_record(hand.record))
        notes = list(review(turns, hand.given_turns, lineup))
        hand.verdicts = [note._asdict() for note in notes]
        walk = walkthrough_of(hand, seat_in(hand), Credits.read(hand.credits))
        own = [entry.note for entry in walk.own if entry.note]
        mistakes = clear_mistakes(turns, own, lineup) if seat else []
    finally:
        THINKING.release()
    hand.digest = digest_of(walk)
    with transaction.atomic():
        waiting = HandReview.objects.filter(pk=hand.pk, verdicts__isnull=True)
        if waiting.update(verdicts=hand.verdicts, digest=hand.digest):
            queue_mistakes(hand.review.player_id, mistakes)
    return True
