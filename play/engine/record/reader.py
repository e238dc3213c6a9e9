"""Replays a record's fields through the engine."""

from dataclasses import dataclass

from play.engine.cards import Card, Cards
from play.engine.errors import RecordError
from play.engine.hand import Hand
from play.engine.legality import legal_moves, refusal
from play.engine.notation import read_bid, read_cards, read_seat, read_suit, words
from play.engine.record.fields import SEAT_FIELDS, Fields, split_hands
from play.engine.record.values import blaming, read_play, read_rules, read_scores, uneven_trick
from play.engine.rules import PASS, Rules
from play.engine.scoring import Result, score
from play.engine.table import Phase, Table
from play.engine.view import SeatView


@dataclass(frozen=True)
class Record:
    """A hand as far as it was written down."""

    table: Table
    dealt: tuple[Cards | None, ...]
    """None for a seat whose cards are neither given nor all played."""
    last_line: int

    def view(self, seat: int) -> SeatView:
        played = {play.card for play in self.table.plays}
        held = tuple(card for card in self._cards_of(seat) if card not in played)
        return SeatView(self.table, seat, held)

    def hand(self) -> Hand:
        table = self.table
        dealt = map(self._cards_of, range(table.rules.players))
        return Hand.start(table.rules, table.dealer, table.scores, dealt).play(*table.moves)

    def result(self) -> Result:
        table, rules = self.table, self.table.rules
        if table.is_over:
            return score(table)
        if table.trick:
            cause = uneven_trick(rules, len(table.tricks) * rules.players, len(table.trick.plays))
        elif table.phase is Phase.AUCTION:
            cause = f"The record stops before {rules.seat_names[table.turn]} bids."
        else:
            cause = f"The record stops after {len(table.tricks)} of {rules.hand_size} tricks."
        raise RecordError(self.last_line, f"{cause} Only a finished hand can be scored.")

    def _cards_of(self, seat: int) -> Cards:
        if (cards := self.dealt[seat]) is None:
            name = self.table.rules.seat_names[seat]
            raise RecordError(None, f"The record does not give {name}'s cards.")
        return cards


def read_records(source: str | bytes) -> list[Record]:
    return [_read_hand(fields) for fields in split_hands(source)]


def read_record(source: str | bytes) -> Record:
    first, *others = split_hands(source)
    if others:
        raise RecordError(_first_line(others[0]), "A second hand starts here. Give only one.")
    return _read_hand(first)


def _read_hand(fields: Fields) -> Record:
    if "dealer" not in fields:
        raise RecordError(_first_line(fields), 'Name the dealer, as in "Dealer: North".')
    with blaming(_line(fields, "rules")):
        rules = read_rules(_text(fields, "rules"))
    with blaming(_line(fields, "dealer")):
        dealer = read_seat(rules, _text(fields, "dealer"))
    with blaming(_line(fields, "score")):
        scores = read_scores(rules, _text(fields, "score"))
    given = _read_deal(rules, fields)
    played = read_play(rules, fields.get("play", []))
    table = _run_auction(Table(rules, dealer, scores), fields, must_finish=bool(played))
    table = _set_trump(table, fields, given, played)
    table = _run_play(table, given, played)
    dealt = (given.get(seat) or _cards_played(table, seat) for seat in range(rules.players))
    last_line = played[-1][0] if played else _line(fields, "bids")
    return Record(
        table, tuple(cards if len(cards) == rules.hand_size else None for cards in dealt), last_line
    )


def _first_line(fields: Fields) -> int:
    return next(iter(fields.values()))[0].number


def _line(fields: Fields, name: str) -> int:
    return fields[name][0].number if name in fields else _first_line(fields)


def _text(fields: Fields, name: str) -> str:
    return " ".join(line.text for line in fields.get(name, [])).strip()


def _cards_played(table: Table, seat: int) -> Cards:
    return tuple(play.card for play in table.plays if play.seat == seat)


def _read_deal(rules: Rules, fields: Fields) -> dict[int, Cards]:
    given: dict[int, Cards] = {}
    holders: dict[Card, str] = {}
    for field in fields:
        if field not in SEAT_FIELDS or not _text(fields, field):
            continue
        name, number = field.title(), _line(fields, field)
        cards: Cards = ()
        for line in fields[field]:
            with blaming(line.number):
                cards += read_cards(line.text)
        for card in cards:
            if card in holders:
                raise RecordError(number, f"The {card} is dealt twice: {holders[card]} has it too.")
            holders[card] = f"{name} (line {number})"
        if len(cards) != rules.hand_size:
            raise RecordError(number, f"{name} needs {rules.hand_size} cards, not {len(cards)}.")
        with blaming(number):
            given[read_seat(rules, name)] = cards
    return given


def _run_auction(table: Table, fields: Fields, must_finish: bool) -> Table:
    rules = table.rules
    for number, text in fields.get("bids", []):
        for word in words(text):
            with blaming(number):
                bid = read_bid(rules, word)
            if table.phase is not Phase.AUCTION:
                raise RecordError(number, f"Too many bids: {rules.players} players bid once each.")
            if reason := refusal(table, (), bid):
                act = "pass" if bid == PASS else f"bid {word}"
                raise RecordError(number, f"{rules.seat_names[table.turn]} cannot {act}. {reason}")
            table = table.after(bid)
    while must_finish and table.phase is Phase.AUCTION:
        if legal_moves(table, ()) != (PASS,):  # after the top bid, nobody writes the passes
            raise RecordError(
                _line(fields, "bids" if "bids" in fields else "play"),
                f"{rules.seat_names[table.turn]}'s bid is missing. Under Bids, give a bid or "
                f"a pass for each of {rules.players} players, from the dealer's left.",
            )
        table = table.after(PASS)
    return table


def _set_trump(
    table: Table, fields: Fields, given: dict[int, Cards], played: list[tuple[int, Card]]
) -> Table:
    rules, number = table.rules, _line(fields, "trump" if "trump" in fields else "play")
    lead = played[0][1] if played else None
    if not _text(fields, "trump"):
        if lead and rules.first_lead == "any":
            raise RecordError(number, 'The lead need not be a trump here, so add "Trump: <suit>".')
        return table.after(lead.suit) if lead and table.phase is Phase.TRUMP else table
    with blaming(number):
        trump = read_suit(_text(fields, "trump"))
    if table.phase is Phase.AUCTION:
        raise RecordError(number, "Trump is given, but the bidding is not over.")
    if lead and lead.suit is not trump and rules.first_lead == "trump":
        raise RecordError(
            number, f"Trump is given as {trump.plural}, but the first lead, the {lead}, is not one."
        )
    if table.phase is not Phase.TRUMP:
        return table
    if table.bidder in given and (reason := refusal(table, given[table.bidder], trump)):
        raise RecordError(number, reason)
    return table.after(trump)


def _run_play(start: Table, given: dict[int, Cards], played: list[tuple[int, Card]]) -> Table:
    """Places every card first, since a seat's later cards can prove an earlier revoke."""
    names = start.rules.seat_names
    end = start
    first_seen: dict[Card, int] = {}
    for number, card in played:
        if card in first_seen:
            first = first_seen[card]
            raise RecordError(number, f"The {card} is played twice: it is also on line {first}.")
        if end.is_over:
            raise RecordError(number, f"Too many cards: a hand has {len(end.tricks)} tricks.")
        first_seen[card] = number
        end = end.after(card)

    held = {seat: given.get(seat) or _cards_played(end, seat) for seat in range(len(names))}
    holders = {card: seat for seat, cards in given.items() for card in cards}
    table = start
    for number, card in played:
        seat = table.turn
        if card not in held[seat] or holders.get(card, seat) != seat:
            holder = names[holders[card]] if card in holders else "nobody listed"
            raise RecordError(
                number, f"It is {names[seat]}'s turn, but the {card} was dealt to {holder}."
            )
        if reason := refusal(table, held[seat], card):
            raise RecordError(number, f"{names[seat]} revokes with the {card}. {reason}")
        held[seat] = tuple(other for other in held[seat] if other != card)
        table = table.after(card)
    return table
