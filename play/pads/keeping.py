"""Writes to a pad. Each holds its row, so two tabs take turns."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import transaction

from play.engine import PitchError
from play.models import Pad
from play.models.pads import Entry
from play.pads.ledger import Ledger, reckoning_of


@contextmanager
def writing(pad_id: UUID) -> Iterator[Ledger]:
    with transaction.atomic():
        pad = Pad.objects.select_for_update().get(pk=pad_id)
        yield Ledger(pad)
        pad.revision += 1
        pad.save()


def add_hand(pad_id: UUID, entry: Entry, number: int | None) -> None:
    """`number` is the hand that the form was for. The same form sent again adds nothing."""
    with writing(pad_id) as ledger:
        if ledger.line(entry["key"]):
            return
        if ledger.ending:
            raise PitchError("This game is over. Correct a hand, or start a rematch.")
        if number not in (None, len(ledger.lines) + 1):
            raise PitchError(
                "The pad has changed since this form was opened. Look at its hands below, "
                "and if this one is not among them, add it again."
            )
        reckoning_of(ledger.upcoming, entry).check()
        ledger.pad.entries.append(entry)


def correct_hand(pad_id: UUID, entry: Entry) -> None:
    with writing(pad_id) as ledger:
        if not (line := ledger.line(entry["key"])):
            raise PitchError("That hand has been removed.")
        reckoning_of(line.reckoning.contract, entry).check()
        ledger.pad.entries[line.number - 1] = entry


def remove_hand(pad_id: UUID, key: str) -> None:
    with writing(pad_id) as ledger:
        ledger.pad.entries = [entry for entry in ledger.pad.entries if entry["key"] != key]


def rename(pad_id: UUID, names: list[str], first_dealer: int) -> None:
    with writing(pad_id) as ledger:
        ledger.pad.names, ledger.pad.first_dealer = names, first_dealer


def rematch(pad_id: UUID) -> Pad:
    """The same players and rules, with the deal moving on. A pad has only one."""
    with writing(pad_id) as ledger:
        pad = ledger.pad
        pad.rematch = pad.rematch or Pad.objects.create(
            player_id=pad.player_id,
            options=pad.options,
            variant_name=pad.variant_name,
            names=pad.names,
            first_dealer=ledger.upcoming.dealer,
        )
        return pad.rematch
