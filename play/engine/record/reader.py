"""Replays a record's fields through the engine, step by step."""

from collections.abc import Callable
from dataclasses import replace

from play.engine.cards import Card, Cards
from play.engine.errors import RecordError
from play.engine.game import start_at
from play.engine.legality import refusal
from play.engine.moves import Move, Phase
from play.engine.notation import read_seat, read_suit
from play.engine.record.account import read_account
from play.engine.record.bids import close_auction, run_auction
from play.engine.record.exchange import check_no_exchange, run_exchange, tells_exchange, undealt
from play.engine.record.fields import Fields, WrittenHand, first_line, line_of, split_hands, text_of
from play.engine.record.jokers import joker_readings, plain_jokers
from play.engine.record.labels import SEAT_FIELDS
from play.engine.record.play import run_call, run_play
from play.engine.record.record import Record
from play.engine.record.setting import UNSET, Setting, assumptions, check_score_after, lay_table
from play.engine.record.side_reader import read_one_side
from play.engine.record.tricks import Written, read_tricks
from play.engine.record.values import blaming, read_card_field
from play.engine.rules import Rules
from play.engine.table import Table


def read_records(source: str | bytes, setting: Setting = UNSET) -> list[Record]:
    """Reads every hand in a text.

    A hand that leaves out its rules, dealer or score carries on from the one before.
    """
    records: list[Record] = []
    for written in split_hands(source, setting.rules):
        records.append(_read_hand(written, records[-1] if records else None, setting))
    return records


def read_record(source: str | bytes) -> Record:
    first, *others = split_hands(source, UNSET.rules)
    if others:
        raise RecordError(first_line(others[0].fields), "A second hand starts here. Give only one.")
    return _read_hand(first, None, UNSET)


def _read_hand(written: WrittenHand, earlier: Record | None, setting: Setting) -> Record:
    fields = written.fields
    start = lay_table(fields, earlier, setting)
    replay = _replay_one_side if _is_one_sided(start, fields, setting) else _replay
    if replay is _replay and _skips_exchange(start.rules, fields):
        # The kitty is in the bidder's hand, or discarded.
        fields = {name: lines for name, lines in fields.items() if name != "kitty"}
    if start.rules.jokers > 1 and plain_jokers(fields):
        record = _replay_naming_jokers(replay, start, fields)
    else:
        record = replay(start, fields)
    check_score_after(fields, record)
    read = {line.number for lines in fields.values() for line in lines}
    is_first = not earlier or earlier.table.rules != start.rules
    return replace(
        record,
        skipped=tuple(line for line in written.typed if line.number not in read),
        assumed=(*assumptions(fields, start, is_first), *record.assumed),
    )


def _skips_exchange(rules: Rules, fields: Fields) -> bool:
    """Whether the record tells the play but not the exchange.

    Any hands that it gives are then those held at the first lead.
    """
    return rules.has_exchange and bool(text_of(fields, "play")) and not tells_exchange(fields)


def _is_one_sided(start: Table, fields: Fields, setting: Setting) -> bool:
    """Whether the record gives one seat's cards as dealt, and the exchange is to be replayed."""
    rules = start.rules
    hands = [name for name in SEAT_FIELDS if text_of(fields, name)]
    if not rules.has_exchange or len(hands) != 1:
        return False
    has_play = bool(text_of(fields, "play"))
    size = len(read_card_field(rules, fields[hands[0]]))
    if tells_exchange(fields) or (has_play and size == rules.deal != rules.hand_size):
        return True
    if not setting.is_for_coach:
        return False
    table = run_auction(start, fields.get("bids", []))
    if not has_play:
        return table.phase is Phase.TRUMP
    # With play and no word of the exchange, a hand is as it was at the first lead.
    takers = [table.bidder] if rules.kitty or rules.stock == "bidder" else []
    takers += [table.dealer] if rules.stock == "dealer" else []
    is_taker = hands[0] in (rules.seat_names[seat].lower() for seat in takers)
    return rules.discard == "excess" and rules.deal == rules.hand_size and not is_taker


def _replay_naming_jokers(
    replay: Callable[[Table, Fields], Record], start: Table, fields: Fields
) -> Record:
    """Replays a hand, taking a plain "joker" for whichever one lets it be played as written."""
    records: dict[int, Record] = {}
    faults = []
    for count, reading in enumerate(joker_readings(fields)):
        try:
            records[count] = replay(start, reading)
        except RecordError as fault:
            faults.append(fault)
    if not records:  # the reading that got furthest has the true fault
        raise max(faults, key=lambda fault: fault.line or 0)
    if len(records) == 1 or start.rules.jokers_look_alike:
        return records.popitem()[1]
    line = min(plain_jokers(fields))
    if 0 not in records:
        raise RecordError(line, 'This could be either joker. Write "big joker" or "little joker".')
    said = f"The joker on line {line} is read as the big joker."
    return replace(records[0], assumed=(said, *records[0].assumed))


def _replay_one_side(start: Table, fields: Fields) -> Record:
    rules = start.rules
    tricks = read_tricks(rules, fields.get("play", []))
    given, kitty = _read_deal(start, fields, rules.deal)
    ((seat, dealt),) = given.items()
    account = read_account(rules, fields, seat, dealt, kitty)
    table = _run_bids(start, fields, goes_on=bool(tricks or account.piles))
    table = _set_trump(table, fields, _held_at_trump(table, given, kitty), tricks)
    side = read_one_side(table, account, fields, tricks)
    held = tuple(side.view.cards if other == seat else None for other in range(rules.players))
    last_line = tricks[-1].line if tricks else line_of(fields, "bids")
    return Record(side.view.table, held, None, last_line, assumed=side.assumed, one_side=side)


def _run_bids(start: Table, fields: Fields, goes_on: bool) -> Table:
    """Replays the auction, and finishes it if the record goes on."""
    table = run_auction(start, fields.get("bids", []))
    if goes_on:
        table = close_auction(table, line_of(fields, "bids" if "bids" in fields else "play"))
        if table.is_thrown_in:
            cause = "Everyone passed, so this hand is not played."
            raise RecordError(line_of(fields, "play"), cause)
    return table


def _held_at_trump(table: Table, given: dict[int, Cards], kitty: Cards) -> dict[int, Cards]:
    """Gives the hands that are known when trump is named, which may be after the kitty is seen."""
    if table.rules.trump_by != "name_after_kitty" or table.phase is not Phase.TRUMP:
        return dict(given)
    return {
        seat: cards + kitty if seat == table.bidder else cards
        for seat, cards in given.items()
        if kitty or seat != table.bidder
    }


def _replay(start: Table, fields: Fields) -> Record:
    rules = start.rules
    tricks = read_tricks(rules, fields.get("play", []))
    skips_exchange = _skips_exchange(rules, fields)
    given, kitty = _read_deal(start, fields, rules.hand_size if skips_exchange else rules.deal)

    table = _run_bids(start, fields, goes_on=bool(tricks))
    moves: list[Move] = list(table.bids)
    held = dict(given) if skips_exchange else _held_at_trump(table, given, kitty)
    table = _set_trump(table, fields, held, tricks)
    moves += [table.trump] if table.trump else []

    hand = None
    if len(given) == rules.players and len(kitty) == rules.kitty and not skips_exchange:
        hand = start_at(start, map(given.__getitem__, sorted(given)), kitty).play(*moves)
    if not rules.has_exchange:
        check_no_exchange(fields)
    elif hand:
        hand = run_exchange(hand, fields, must_finish=bool(tricks))
        table, held = hand.table, dict(enumerate(hand.held))
    elif tells_exchange(fields):
        raise undealt(rules, fields)
    elif skips_exchange:
        table = replace(table, exchange=None)

    table, calls = run_call(table, fields, must_finish=bool(tricks))
    table, plays = run_play(table, held, tricks)
    if hand is None and not rules.has_exchange:
        dealt = [given.get(seat) or table.cards_played(seat) for seat in range(rules.players)]
        if all(len(cards) == rules.deal for cards in dealt):
            hand = start_at(start, dealt).play(*moves)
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


def _read_deal(start: Table, fields: Fields, size: int) -> tuple[dict[int, Cards], Cards]:
    """Reads each hand that is given, by seat, and the kitty."""
    piles: dict[str, Cards] = {}
    rules, holders = start.rules, dict.fromkeys(start.replaced, "the hand that was shown")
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
                f"{'and the kitty, ' if rules.kitty else ''}"
                f"or give each hand as the {size} cards held at the first lead, "
                "or give South's hand alone.",
            )
        for card in cards:
            if card in holders:
                raise RecordError(number, f"The {card} is dealt twice: {holders[card]} has it too.")
            holders[card] = f"{name} (line {number})"
        if len(cards) != wanted:
            cause = f"{name} needs {wanted} cards, not {len(cards)}."
            if len(cards) > wanted and "rules" not in fields:
                cause += ' For another game, name it, as in "Rules: ten-point".'
            raise RecordError(number, cause)
    kitty = piles.pop("kitty", ())
    given = {}
    for field, cards in piles.items():
        with blaming(line_of(fields, field)):
            given[read_seat(rules, field.title())] = cards
    return given, kitty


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
