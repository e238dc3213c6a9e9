"""Changes a pad: adds, corrects and removes lines, seats players and starts a rematch.

Each change locks the pad's row, so two tabs take turns. A pad that has gone is a 404.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import transaction
from django.shortcuts import get_object_or_404

from play.engine import PitchError
from play.engine.game import MAX_HANDS
from play.models import Pad, Player
from play.models.pads import Adjustment, Entry, Removal
from play.pads.ledger import Ledger, Line, dealer_after, reported_hand

MAX_ADJUSTMENTS = 100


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
    if number not in (None, ledger.next_number):
        raise PitchError(
            "The pad has changed since this form was opened. Look at its hands below, "
            "and if this one is not among them, add it again."
        )


def add_hand(pad_id: UUID, entry: Entry, number: int | None) -> None:
    """Adds a hand to the pad. The same form sent again adds nothing.

    `number` is the hand that the form was for.
    """
    with writing(pad_id) as ledger:
        if ledger.has_had(entry["key"]):
            return
        check_is_next(ledger, number)
        pad, entry["dealer"] = ledger.pad, ledger.upcoming.dealer
        reported_hand(ledger.upcoming, entry).check()
        if pad.seating:
            entry["seating"] = pad.seating
        pad.entries.append(entry)
        pad.next_dealer, pad.removals = None, []


def hand_to_precede(ledger: Ledger, key: str) -> Line:
    """Finds the hand that a new line is to go before, or raises PitchError."""
    if not (line := ledger.line(key)):
        raise PitchError("The hand that this came before has been removed. Choose its place again.")
    return line


def insert_hand(pad_id: UUID, entry: Entry, before: str) -> None:
    """Puts a forgotten hand before the one with this key. The same form again adds nothing."""
    with writing(pad_id) as ledger:
        if ledger.has_had(entry["key"]):
            return
        if len(ledger.lines) >= MAX_HANDS:
            raise PitchError(f"A pad holds at most {MAX_HANDS} hands.")
        pad, following = ledger.pad, hand_to_precede(ledger, before)
        entry["dealer"] = following.start.dealer
        forgotten = reported_hand(following.start, entry)
        forgotten.check()
        if "seating" in following.entry:
            entry["seating"] = following.entry["seating"]
        if dealer_after(forgotten.contract, ledger.seating_for(entry)) != entry["dealer"]:
            _pass_the_deal_on(ledger, ledger.lines[ledger.lines.index(following) :])
        pad.entries.insert(ledger.place_of(before), entry)
        pad.removals = []


def _pass_the_deal_on(ledger: Ledger, lines: list[Line]) -> None:
    """Moves each hand's deal one seat to the left, as far as the pad only assumed who dealt."""
    for line in lines:
        contract, seating = line.reported.contract, ledger.seating_for(line.entry)
        was_stuck = not contract.is_thrown_in and contract.bid < ledger.rules.min_bid
        if was_stuck or contract.dealer != line.start.dealer:
            return
        line.entry["dealer"] = seating[ledger.rules.left_of(seating.index(contract.dealer))]


def add_adjustment(pad_id: UUID, entry: Adjustment, before: str) -> None:
    """Adds a penalty or a correction, at the end unless `before` is a hand's key."""
    with writing(pad_id) as ledger:
        if ledger.has_had(entry["key"]):
            return
        if len(ledger.sheet) - len(ledger.lines) >= MAX_ADJUSTMENTS:
            raise PitchError(f"A pad holds at most {MAX_ADJUSTMENTS} lines that are not hands.")
        if before:
            hand_to_precede(ledger, before)
        elif ledger.ending:
            raise PitchError("This game is over. To count, the line must come before a hand.")
        pad = ledger.pad
        pad.entries.insert(ledger.place_of(before) if before else len(pad.entries), entry)
        pad.removals = []


def correct_adjustment(pad_id: UUID, entry: Adjustment) -> None:
    """Replaces the line that has the same key. Starting totals that are new go first."""
    with writing(pad_id) as ledger:
        pad, place = ledger.pad, ledger.place_of(entry["key"])
        if place is not None:
            pad.entries[place] = entry
        elif entry["kind"] == "start":
            pad.entries.insert(0, entry)
            pad.removals = []
        else:
            raise PitchError("That line has been removed.")


def correct_hand(pad_id: UUID, entry: Entry) -> None:
    with writing(pad_id) as ledger:
        if not (line := ledger.line(entry["key"])):
            raise PitchError("That hand has been removed.")
        reported_hand(line.reported.contract, entry).check()
        entry.setdefault("dealer", line.entry["dealer"])
        if "seating" in line.entry:
            entry["seating"] = line.entry["seating"]
        ledger.pad.entries[ledger.place_of(entry["key"])] = entry


def remove_line(pad_id: UUID, key: str) -> None:
    """Removes a line, in a way that can be undone.

    Every other hand keeps its dealer. If this was the last hand, its dealer deals again.
    """
    with writing(pad_id) as ledger:
        if (place := ledger.place_of(key)) is None:
            return
        pad, entry = ledger.pad, ledger.pad.entries.pop(place)
        pad.removals.append(Removal(place=place, entry=entry, next_dealer=pad.next_dealer))
        if _is_last_hand(pad, entry, place):
            pad.next_dealer = entry["dealer"]


def restore_line(pad_id: UUID, key: str) -> None:
    """Undoes the latest removal, which must be of this line."""
    with writing(pad_id) as ledger:
        pad = ledger.pad
        if ledger.place_of(key) is not None:
            return
        if not pad.removals or pad.removals[-1]["entry"]["key"] != key:
            raise PitchError("The pad has changed since that line was removed. Add it again.")
        removal = pad.removals.pop()
        if _is_last_hand(pad, removal["entry"], removal["place"]):
            pad.next_dealer = removal["next_dealer"]
        pad.entries.insert(removal["place"], removal["entry"])


def _is_last_hand(pad: Pad, entry: Entry | Adjustment, place: int) -> bool:
    """Whether an entry that is out of the pad is a hand, with no other after its place."""
    return "kind" not in entry and all("kind" in later for later in pad.entries[place:])


def seat_players(pad_id: UUID, names: list[str], seating: list[int], dealing_seat: int) -> None:
    """Sets the players' names, their seats and the dealer.

    `names` and `seating` go clockwise, and give each seat's name and its player's number.
    """
    with writing(pad_id) as ledger:
        pad, players = ledger.pad, sorted(seating)
        pad.names = [names[seating.index(player)] for player in players]
        pad.seating = [] if seating == players else seating
        dealer = seating[dealing_seat]
        if not ledger.lines:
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
