"""Changes a pad: adds, corrects and removes hands, seats players and starts a rematch.

Each change locks the pad's row, so two tabs take turns. A pad that has gone is a 404.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import transaction
from django.shortcuts import get_object_or_404

from play.engine import PitchError
from play.models import Pad, Player
from play.models.pads import Entry, Removal
from play.pads.ledger import Ledger, reported_hand


@contextmanager
def writing(pad_id: UUID) -> Iterator[Ledger]:
    with transaction.atomic():
        pad = get_object_or_404(Pad.objects.select_for_update(), pk=pad_id)
        ledger = Ledger(pad)
        for line in ledger.lines:  # so that no change to one hand moves another's dealer
            line.entry["dealer"] = line.reported.contract.dealer
        yield ledger
        pad.revision += 1
        pad.save()


def check_is_next(ledger: Ledger, number: int | None) -> None:
    """Raises PitchError unless the pad is waiting for a hand, and for this one if it is given."""
    if ledger.ending:
        raise PitchError("This game is over. Correct a hand, or start a rematch.")
    if number not in (None, len(ledger.lines) + 1):
        raise PitchError(
            "The pad has changed since this form was opened. Look at its hands below, "
            "and if this one is not among them, add it again."
        )


def add_hand(pad_id: UUID, entry: Entry, number: int | None) -> None:
    """Adds a hand to the pad. The same form sent again adds nothing.

    `number` is the hand that the form was for.
    """
    with writing(pad_id) as ledger:
        if ledger.line(entry["key"]):
            return
        check_is_next(ledger, number)
        pad, entry["dealer"] = ledger.pad, ledger.upcoming.dealer
        reported_hand(ledger.upcoming, entry).check()
        if pad.seating:
            entry["seating"] = pad.seating
        pad.entries.append(entry)
        pad.next_dealer, pad.removals = None, []


def correct_hand(pad_id: UUID, entry: Entry) -> None:
    with writing(pad_id) as ledger:
        if not (line := ledger.line(entry["key"])):
            raise PitchError("That hand has been removed.")
        reported_hand(line.reported.contract, entry).check()
        entry.setdefault("dealer", line.entry["dealer"])
        if "seating" in line.entry:
            entry["seating"] = line.entry["seating"]
        ledger.pad.entries[line.number - 1] = entry


def remove_hand(pad_id: UUID, key: str) -> None:
    """Removes a hand, in a way that can be undone.

    Every other hand keeps its dealer. If this was the last, its dealer deals again.
    """
    with writing(pad_id) as ledger:
        if not (line := ledger.line(key)):
            return
        pad, place = ledger.pad, line.number - 1
        pad.removals.append(Removal(place=place, entry=line.entry, next_dealer=pad.next_dealer))
        del pad.entries[place]
        if place == len(pad.entries):
            pad.next_dealer = line.entry["dealer"]


def restore_hand(pad_id: UUID, key: str) -> None:
    """Undoes the latest removal, which must be of this hand."""
    with writing(pad_id) as ledger:
        pad = ledger.pad
        if ledger.line(key):
            return
        if not pad.removals or pad.removals[-1]["entry"]["key"] != key:
            raise PitchError("The pad has changed since that hand was removed. Add it again.")
        removal = pad.removals.pop()
        if removal["place"] == len(pad.entries):
            pad.next_dealer = removal["next_dealer"]
        pad.entries.insert(removal["place"], removal["entry"])


def seat_players(pad_id: UUID, names: list[str], seating: list[int], dealing_seat: int) -> None:
    """Sets the players' names, their seats and the dealer.

    `names` and `seating` go clockwise, and give each seat's name and its player's number.
    """
    with writing(pad_id) as ledger:
        pad, players = ledger.pad, sorted(seating)
        pad.names = [names[seating.index(player)] for player in players]
        pad.seating = [] if seating == players else seating
        dealer = seating[dealing_seat]
        if not pad.entries:
            pad.first_dealer, pad.next_dealer = dealer, None
        elif dealer != Ledger(pad).upcoming.dealer:
            pad.next_dealer = dealer


@transaction.atomic
def rematch(old: Pad) -> Pad:
    """Starts a pad with the same players and rules and the next dealer. A pad has one rematch."""
    # The new pad needs its player's row. Deleting takes that before the pads', so this must too.
    get_object_or_404(Player.objects.select_for_update(), pk=old.player_id)
    with writing(old.id) as ledger:
        pad = ledger.pad
        pad.rematch = pad.rematch or Pad.objects.create(
            player_id=pad.player_id,
            options=pad.options,
            variant_name=pad.variant_name,
            names=[pad.names[player] for player in ledger.seating],
            first_dealer=ledger.seating.index(ledger.upcoming.dealer),
        )
        return pad.rematch
