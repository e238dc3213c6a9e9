"""Seats the people of a finished shared game at one new game."""

from play.engine import Game, PitchError
from play.games import chance, hosting, joining
from play.games.table_changes import NOT_YOURS, changing, seat_of, tell_the_table
from play.models import SavedGame, Seat
from play.models.stored_hand import store_hand

TABLES_CHOICES = ("variant_name", "options", "opponents", "partner", "allows_hints", "invitation")
PERSONS_CHOICES = ("player_id", "name", "is_host", "presence", "is_coached", "has_real_cards")


def play_again(seat: Seat) -> SavedGame:
    """Starts the next game unless someone else has, and puts this person in it."""
    with changing(seat.game) as finished:
        if not (finished.is_shared and finished.status == SavedGame.Status.FINISHED):
            raise PitchError("There is a rematch only once a game with friends is over.")
        if not (own := seat_of(finished, seat.player_id)):
            raise PitchError(NOT_YOURS)
        again = finished.rematch or _start(finished, own)
    assert own.player_id
    if not again.is_playing:
        return again
    there = joining.own_row(again, own.player_id)
    if there is None:  # they had left, so no seat was kept in their name
        joining.sit_down(again, again.invitation, own.player_id, own.name, own.is_coached)
    elif there in again.people:
        hosting.take_back(there)
    return again


def _start(finished: SavedGame, first: Seat) -> SavedGame:
    """Deals the new game, which takes over the invitation. The bots bid when it is first shown."""
    stored = store_hand(Game.start(finished.rules, chance.rng).hand)
    stored["made"] = {}
    kept = {name: getattr(finished, name) for name in TABLES_CHOICES}
    tell_the_table(finished, invitation=None)
    again = SavedGame.objects.create(hands=[stored], is_shared=True, **kept)
    for seat in finished.people:
        if seat == first or not (seat.is_empty or seat.has_left):
            theirs = {name: getattr(seat, name) for name in PERSONS_CHOICES}
            again.seats.create(number=seat.number, **theirs)
        else:
            again.seats.create(number=seat.number, presence=Seat.Presence.AWAY)
    if not any(seat.is_host for seat in again.people):  # they have deleted their data since
        again.seats.filter(number=first.number).update(is_host=True)
    tell_the_table(finished, rematch=again)
    return again
