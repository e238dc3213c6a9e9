"""What one seat can tell of the exchange: its own cards, and whatever it saw of the others'."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from play.engine.cards import Cards
from play.engine.errors import RecordError, quoted
from play.engine.notation import read_seat, write_cards
from play.engine.record.fields import Fields, line_of, text_of
from play.engine.record.labels import COUNT, COUNT_WORDS, EXCHANGES
from play.engine.record.lines import Line
from play.engine.record.values import blaming, is_cards, read_card_field
from play.engine.rules import Rules

DISCARDS, DRAWS, TAKES, AGAIN = EXCHANGES
_UNNAMED = re.compile(r"(?:\band |\+ ?)?\b(?:(?:(?:the )?rest |all )?plain(?: cards?)?|x+)\b\.?")
_UNKNOWN = re.compile(r"\?*|unknown|not sure")


class Pile(NamedTuple):
    """The cards that a seat discarded or picked up, as far as they are named."""

    cards: Cards = ()
    has_more: bool = False
    """Whether there may be plain cards in it besides."""


class Count(NamedTuple):
    """How many cards a seat drew."""

    size: int
    is_assumed: bool = False


@dataclass(frozen=True)
class Account:
    """One seat's hand as dealt, with all that is told of the kitty, the discards and the draw."""

    seat: int
    dealt: Cards
    kitty: Cards = ()
    piles: Mapping[tuple[int, str], Pile] = field(default_factory=dict, hash=False)
    """By seat and by what it did, which is one of `EXCHANGES`."""
    drew: Mapping[int, Count] = field(default_factory=dict, hash=False)

    def cards(self, seat: int, *acts: str) -> Cards:
        """Lists the cards that are named in these piles of a seat."""
        return tuple(card for act in acts for card in self.piles.get((seat, act), Pile()).cards)


def label(rules: Rules, seat: int, act: str) -> str:
    return f"{rules.seat_names[seat]} {act}"


def read_account(rules: Rules, fields: Fields, seat: int, dealt: Cards, kitty: Cards) -> Account:
    piles, drew = {}, {}
    for name in (name for name in fields if name.endswith(EXCHANGES)):
        who, _, act = name.partition(" ")
        line, text = line_of(fields, name), text_of(fields, name)
        with blaming(line):
            teller = read_seat(rules, who.title())
        count = COUNT.fullmatch(text)
        if act in (DRAWS, TAKES) and _UNKNOWN.fullmatch(text):
            continue
        if count and act == DRAWS:
            size = COUNT_WORDS.index(count[1]) if count[1].isalpha() else int(count[1])
            drew[teller] = Count(size, is_assumed="?" in text)
        elif act == DRAWS and teller != seat and not is_cards(text):
            example = f'"{who.title()} drew: 3"'
            cause = f"{quoted(text)} is not a number. Give each seat a line, as in {example}."
            raise RecordError(line, cause)
        else:
            lines = [Line(n, _UNNAMED.sub("", part).strip(" ,;")) for n, part in fields[name]]
            piles[teller, act] = Pile(read_card_field(rules, lines), bool(_UNNAMED.search(text)))
    return Account(seat, dealt, kitty, piles, drew)


def account_lines(rules: Rules, account: Account) -> Iterator[str]:
    """Yields the record's lines for the exchange, the seat's own first."""
    if not (account.piles or account.drew):  # with no such line, it would read as not told
        yield f"{label(rules, rules.left_of(account.seat), 'drew')}: ?"
    for seat in rules.seats_from(account.seat):
        for act in EXCHANGES:
            if pile := account.piles.get((seat, act)):
                yield f"{label(rules, seat, act)}: {_write_pile(pile)}"
            elif act == DRAWS and (count := account.drew.get(seat)):
                yield f"{label(rules, seat, 'drew')}: {count.size}{'?' if count.is_assumed else ''}"


def _write_pile(pile: Pile) -> str:
    if not pile.cards:
        return "all plain" if pile.has_more else "none"
    return write_cards(pile.cards) + (", rest plain" if pile.has_more else "")
