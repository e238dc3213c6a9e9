"""Replays a record's fields through the engine, step by step."""

from dataclasses import dataclass, replace

from play.engine.cards import Card, Cards
from play.engine.errors import RecordError
from play.engine.game import next_dealer
from play.engine.hand import Hand
from play.engine.legality import legal_moves, refusal
from play.engine.moves import Move, Phase
from play.engine.notation import read_bid, read_card, read_seat, read_suit, words
from play.engine.options import PASS
from play.engine.record.exchange import run_exchange, tells_exchange
from play.engine.record.fields import SEAT_FIELDS, Fields, first_line, line_of, split_hands, text_of
from play.engine.record.play import run_play, uneven_trick
from play.engine.record.values import (
    Written,
    blaming,
    read_card_field,
    read_rules,
    read_scores,
    read_tricks,
)
from play.engine.rules import Rules
from play.engine.scoring import Result, score
from play.engine.table import Table
from play.engine.view import SeatView


@dataclass(frozen=True)
class Record:
    """A hand as far as it was written down."""

    table: Table
    held: tuple[Cards | None, ...]
    """What each seat still holds, or None where the record does not say."""
    full_hand: Hand | None
    last_line: int

    @classmethod
    def of(cls, hand: Hand) -> "Record":
        return cls(hand.table, hand.held, hand, 0)

    def view(self, seat: int) -> SeatView:
        if self.full_hand:
            return self.full_hand.view(seat)
        if (cards := self.held[seat]) is None:
            name = self.table.rules.seat_names[seat]
            raise RecordError(None, f"The record does not give {name}'s cards.")
        return SeatView(self.table, seat, cards)

    def hand(self) -> Hand:
        if self.full_hand:
            return self.full_hand
        for seat in range(self.table.rules.players):
            self.view(seat)
        raise RecordError(None, "The record does not give the whole deal and the discards.")

    def result(self) -> Result:
        table, rules = self.table, self.table.rules
        if table.is_over:
            return score(table)
        if table.trick:
            cause = uneven_trick(table, len(table.trick.plays))
        elif table.phase is Phase.AUCTION:
            cause = f"The record stops before {rules.seat_names[table.turn]} bids."
        elif rules.follow == "trump_only" and table.tricks:
            name = rules.seat_names[table.turn]
            cause = f'The record stops at {name}\'s turn. Write "out" for each player left.'
        else:
            cause = f"The record stops after {len(table.tricks)} of {rules.hand_size} tricks."
        raise RecordError(self.last_line, f"{cause} Only a finished hand can be scored.")


def read_records(source: str | bytes) -> list[Record]:
    """A hand that leaves out its rules, dealer or score carries on from the one before."""
    records: list[Record] = []
    for fields in split_hands(source):
        records.append(_read_hand(fields, records[-1] if records else None))
    return records


def read_record(source: str | bytes) -> Record:
    first, *others = split_hands(source)
    if others:
        raise RecordError(first_line(others[0]), "A second hand starts here. Give only one.")
    return _read_hand(first, None)


def _read_hand(fields: Fields, earlier: Record | None) -> Record:
    start = _lay_table(fields, earlier)
    rules = start.rules
    tricks = read_tricks(rules, fields.get("play", []))
    # With no word of the exchange, any hands given are those held at the first lead.
    skips_exchange = rules.has_exchange and bool(tricks) and not tells_exchange(fields)
    if skips_exchange:  # the kitty is already in the bidder's hand, or discarded
        fields = {name: lines for name, lines in fields.items() if name != "kitty"}
    given, kitty = _read_deal(rules, fields, rules.hand_size if skips_exchange else rules.deal)

    table = _run_auction(start, fields, must_finish=bool(tricks))
    moves: list[Move] = list(table.bids)
    held = dict(given)
    if rules.trump_by == "name_after_kitty" and table.phase is Phase.TRUMP and not skips_exchange:
        held = {
            s: c + kitty * (s == table.bidder)
            for s, c in given.items()
            if kitty or s != table.bidder
        }
    table = _set_trump(table, fields, held, tricks)
    moves += [table.trump] if table.trump else []

    hand = None
    if len(given) == rules.players and len(kitty) == rules.kitty and not skips_exchange:
        hand = Hand.start(
            rules, start.dealer, start.scores, map(given.__getitem__, sorted(given)), kitty
        )
        hand = hand.play(*moves)
    if hand or tells_exchange(fields):
        hand = run_exchange(hand, fields, must_finish=bool(tricks))
        table, held = hand.table, dict(enumerate(hand.held))
    elif skips_exchange:
        table = replace(table, exchange=None)

    table, calls = _call(table, fields, must_finish=bool(tricks))
    table, plays = run_play(table, held, tricks)
    if hand is None and not rules.has_exchange:
        dealt = [given.get(seat) or table.cards_played(seat) for seat in range(rules.players)]
        if all(len(cards) == rules.deal for cards in dealt):
            hand = Hand.start(rules, start.dealer, start.scores, dealt).play(*moves)
    played = {play.card for play in table.plays}
    return Record(
        table,
        tuple(
            tuple(card for card in held[seat] if card not in played) if seat in held else None
            for seat in range(rules.players)
        ),
        hand and hand.play(*calls, *plays),
        tricks[-1].line if tricks else line_of(fields, "bids"),
    )


def _lay_table(fields: Fields, earlier: Record | None) -> Table:
    with blaming(line_of(fields, "rules")):
        rules = read_rules(text_of(fields, "rules"))
    if earlier and "rules" not in fields:
        rules = earlier.table.rules
    before = earlier if earlier and earlier.table.rules == rules else None
    if before and "dealer" not in fields:
        dealer = next_dealer(before.table)
    elif "dealer" not in fields:
        example = f"Dealer: {rules.seat_names[0]}"
        raise RecordError(first_line(fields), f'Name the dealer, as in "{example}".')
    else:
        with blaming(line_of(fields, "dealer")):
            dealer = read_seat(rules, text_of(fields, "dealer"))
    if before and "score" not in fields:
        result = before.result()
        if result.winner is not None:
            raise RecordError(first_line(fields), "The game is over. Give a Score to start anew.")
        return Table(rules, dealer, result.scores)
    with blaming(line_of(fields, "score")):
        return Table(rules, dealer, read_scores(rules, text_of(fields, "score")))


def _read_deal(rules: Rules, fields: Fields, size: int) -> tuple[dict[int, Cards], Cards]:
    """Each hand that is given, by seat, and the kitty."""
    piles: dict[str, Cards] = {}
    holders: dict[Card, str] = {}
    for field in fields:
        if field not in (*SEAT_FIELDS, "kitty") or not text_of(fields, field):
            continue
        name, number = field.title(), line_of(fields, field)
        cards = piles[field] = read_card_field(rules, fields[field])
        wanted = rules.kitty if field == "kitty" else size
        if len(cards) == rules.deal != wanted and field != "kitty":
            raise RecordError(
                number,
                f'Give the discards, as in "{name} discards: 4C 9D", '
                f"or give each hand as the {size} cards held at the first lead.",
            )
        for card in cards:
            if card in holders:
                raise RecordError(number, f"The {card} is dealt twice: {holders[card]} has it too.")
            holders[card] = f"{name} (line {number})"
        if len(cards) != wanted:
            raise RecordError(number, f"{name} needs {wanted} cards, not {len(cards)}.")
    kitty = piles.pop("kitty", ())
    given = {}
    for field, cards in piles.items():
        with blaming(line_of(fields, field)):
            given[read_seat(rules, field.title())] = cards
    return given, kitty


def _run_auction(table: Table, fields: Fields, must_finish: bool) -> Table:
    rules = table.rules
    for number, text in fields.get("bids", []):
        for word in words(text.replace("shoot the moon", "moon")):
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
                line_of(fields, "bids" if "bids" in fields else "play"),
                f"{rules.seat_names[table.turn]}'s bid is missing. Under Bids, give a bid or "
                f"a pass for each of {rules.players} players, from the dealer's left.",
            )
        table = table.after(PASS)
    if must_finish and table.is_thrown_in:
        raise RecordError(line_of(fields, "play"), "Everyone passed, so this hand is not played.")
    return table


def _set_trump(
    table: Table, fields: Fields, held: dict[int, Cards], tricks: list[Written]
) -> Table:
    rules, number = table.rules, line_of(fields, "trump" if "trump" in fields else "play")
    lead = next((move for trick in tricks for move in trick.moves if isinstance(move, Card)), None)
    if not text_of(fields, "trump"):
        if lead is None or table.phase is not Phase.TRUMP:
            return table
        if not lead_shows_trump(rules, lead):
            raise RecordError(number, 'The first lead does not show trump. Add "Trump: <suit>".')
        trump = lead.suit
    else:
        with blaming(number):
            trump = read_suit(text_of(fields, "trump"))
    if table.phase in (Phase.AUCTION, Phase.OVER):
        raise RecordError(number, "Trump is given, but nobody has won the bidding.")
    if table.phase is not Phase.TRUMP:
        fits = lead is None or lead.suit is trump
    else:
        fits = lead is None or lead in rules.trump_power[trump] or rules.first_lead == "any"
    if not fits:
        raise RecordError(
            number, f"Trump is given as {trump.plural}, but the first lead, the {lead}, is not one."
        )
    if table.phase is not Phase.TRUMP:
        return table
    if table.bidder in held and (reason := refusal(table, held[table.bidder], trump)):
        raise RecordError(number, reason)
    return table.after(trump)


def lead_shows_trump(rules: Rules, lead: Card) -> bool:
    could_be_off = lead.is_joker or lead.face in rules.off_cards
    return rules.trump_by == "lead" or (rules.first_lead == "trump" and not could_be_off)


def _call(table: Table, fields: Fields, must_finish: bool) -> tuple[Table, list[Card]]:
    if not text_of(fields, "call"):
        if must_finish and table.phase is Phase.CALL:
            raise RecordError(line_of(fields, "play"), 'Add the called card, as in "Call: KH".')
        return table, []
    with blaming(line_of(fields, "call")):
        card = read_card(text_of(fields, "call"))
    reason = refusal(table, (), card) if table.phase is Phase.CALL else "No card is called here."
    if reason:
        raise RecordError(line_of(fields, "call"), reason)
    return table.after(card), [card]
