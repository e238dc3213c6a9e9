"""A recorded hand, cut into the turns at which a seat did something."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from play.engine import (
    Draw,
    Hand,
    Move,
    Phase,
    Record,
    RecordError,
    SeatView,
    Table,
    Word,
    read_records,
    write_record,
)
from play.engine.cards import Card, Cards
from play.engine.discarding import discard_moves
from play.engine.exchange import Discard
from play.engine.game import MAX_HANDS
from play.engine.moves import Choice
from play.engine.notation import write_cards, write_move
from play.engine.record.one_side import OneSide, unnamed, with_stand_ins
from play.engine.record.setting import UNSET, Setting
from play.engine.record.writer import dealt_cards, write_known, write_one_side

Held = tuple[Cards | None, ...]
"""By seat. None where the record does not say."""


class Turn(NamedTuple):
    """One seat's move, or its whole set of discards, with the hand before and after."""

    seat: int
    choice: Choice
    view: SeatView | None
    """What the seat saw beforehand, if it had a choice and the record tells enough."""
    before: Hand | None
    """If the record gives the whole deal."""
    table: Table
    """Afterward, as is `held`."""
    held: Held

    @property
    def discard(self) -> Discard:
        """A turn's discards, as the table saw them."""
        assert self.table.exchange
        return self.table.exchange.discards[-1]

    @property
    def names_too_few(self) -> bool:
        """Whether these are discards of which some have no name in the record."""
        return isinstance(self.choice, frozenset) and len(self.choice) < self.discard.size


def read_for_review(text: str | bytes, setting: Setting = UNSET) -> list[Record]:
    """Reads a game's hands, each of which must give the coach something to score or judge."""
    records = read_records(text, setting._replace(is_for_coach=True))
    if len(records) > MAX_HANDS:
        cause = f"A game has at most {MAX_HANDS} hands, and this record has {len(records):,}."
        raise RecordError(records[MAX_HANDS].last_line, f"{cause} Give one game at a time.")
    for record in records:
        if not (record.table.is_over or view_on_turn(record) or is_cut_short(record)):
            raise RecordError(record.last_line, why_no_advice(record))
    return records


def as_text(record: Record) -> str:
    """Writes the record out again, with as many cards as it knows."""
    if record.one_side:
        return write_one_side(record.table, record.one_side.account)
    hand = record.full_hand
    return write_record(hand) if hand else write_known(record.table, record.held)


def turns_of(record: Record) -> list[Turn]:
    """Lists the turns of a recorded hand, in order."""
    if record.one_side:
        return list(_one_sided(record.one_side))
    return list(_whole(record.full_hand) if record.full_hand else _partial(record))


def write_choice(view: SeatView, choice: Choice) -> str:
    """Writes a move as the record does, or a turn's discards."""
    if isinstance(choice, frozenset):
        return write_cards(tuple(sorted(choice))) or "none"
    return write_move(view.table.rules, choice)


def moves_of(table: Table, choice: Choice) -> tuple[Move, ...]:
    """The engine's moves for a choice: one, or a turn's discards one at a time."""
    return discard_moves(table, sorted(choice)) if isinstance(choice, frozenset) else (choice,)


def start_of(record: Record) -> tuple[Table, Held]:
    """The table and the known cards before the first bid."""
    table = record.table
    if record.full_hand:
        return record.full_hand.restart().table, record.full_hand.dealt
    if record.one_side:
        return table.as_dealt, _held(
            record.one_side.moments[0].view if table.bids else record.one_side.view
        )
    return table.as_dealt, dealt_cards(table, record.held)


def view_on_turn(record: Record) -> SeatView | None:
    """The view of the seat to move where the record stops, if it tells enough for advice."""
    table = record.table
    if table.phase in (Phase.OVER, Phase.DRAW) or record.held[table.turn] is None:
        return None
    view = record.view(table.turn)
    if record.one_side:
        return _to_judge(view)
    return (
        None if hides_exchange(record) or len(view.cards) != table.cards_held(view.seat) else view
    )


def is_cut_short(record: Record) -> bool:
    """Whether one seat's hand stops at a turn that is not its own, with moves to judge by then."""
    table = record.table
    known = [seat for seat, cards in enumerate(record.held) if cards is not None]
    if table.is_over or not table.trump or len(known) != 1:
        return False
    is_waiting = table.phase is Phase.DRAW or table.turn not in known
    return is_waiting and any(turn.view for turn in turns_of(record))


def where_it_stops(record: Record) -> str:
    """Says where a hand that is cut short stops."""
    table = record.table
    name = table.rules.seat_names[table.turn]
    place = "before the draw" if table.phase is Phase.DRAW else f"at {name}'s turn"
    return f"The record stops {place}, so the hand is not scored."


def why_no_advice(record: Record) -> str:
    """Says what the record lacks for the coach to advise."""
    table, rules = record.table, record.table.rules
    name = rules.seat_names[table.turn]
    if (
        hides_exchange(record)
        or table.phase is Phase.DRAW
        or (table.exchange and not record.one_side)
    ):
        return (
            "Under these rules the coach needs South's hand as dealt, with the lines "
            '"South discards:" and "South draws:", or else the whole deal and exchange.'
        )
    if record.one_side and table.exchange and record.held[table.turn] is not None:
        if table.exchange.is_drawn and (
            record.one_side.account.kitty or not rules.kitty or table.turn != table.bidder
        ):
            return f'For advice on these discards, name every card in "{name} takes:".'
        return f"{name} takes the kitty. Give the kitty as well as that hand."
    if table.phase is Phase.TRUMP and rules.trump_by == "name_after_kitty":
        return f"{name} takes the kitty before naming trump. Give the kitty as well as that hand."
    return f"The record stops at {name}'s turn. For advice, give {name}'s cards or go on to yours."


def hides_exchange(record: Record) -> bool:
    """Whether the record lacks the discards and the draw, without which no play is judged."""
    is_told = record.full_hand or record.one_side
    return record.table.rules.has_exchange and bool(record.table.plays) and not is_told


def has_choice(view: SeatView) -> bool:
    """Whether the seat has a decision worth judging."""
    table = view.table
    if table.phase is not Phase.DISCARD:
        return len(view.legal_moves) > 1
    has_plain = not all(map(table.is_trump, view.cards))
    is_free = table.rules.discard != "non_trumps" or bool(
        table.exchange and table.exchange.is_drawn
    )
    return has_plain and is_free and table.rules.follow != "trump_only"


def _whole(last: Hand) -> Iterator[Turn]:
    """Yields the turns of a hand whose whole deal is known."""
    hand = before = last.restart()
    thrown: list[Card] = []
    for number, move in enumerate(last.moves, 1):
        is_discarding, hand = hand.table.phase is Phase.DISCARD, hand.after(move)
        if is_discarding and isinstance(move, Card):
            thrown.append(move)
        elif isinstance(move, Draw):
            before = hand
        else:
            view = before.view(before.table.turn)
            choice = frozenset(thrown) if move is Word.KEEP else move
            after = hand  # with the draw that follows, which is nobody's turn
            for draw in last.moves[number:]:
                if not isinstance(draw, Draw):
                    break
                after = after.after(draw)
            seen = view if has_choice(view) else None
            yield Turn(view.seat, choice, seen, before, after.table, after.held)
            before, thrown = hand, []


def _one_sided(side: OneSide) -> Iterator[Turn]:
    """Yields the turns of a hand that is told from one seat. Only that seat's have a view."""
    afters = [*(view for view, _ in side.moments), side.view][1:]
    for (view, choice), after in zip(side.moments, afters, strict=True):
        seen = _to_judge(view) if view.is_my_turn and has_choice(view) else None
        yield Turn(view.table.turn, choice, seen, None, after.table, _held(after))


def _held(view: SeatView) -> Held:
    seats = range(view.table.rules.players)
    return tuple(view.cards if seat == view.seat else None for seat in seats)


def _to_judge(view: SeatView) -> SeatView | None:
    """Gives a view with a full hand, unless a card that has no name could be chosen."""
    if not unnamed(view):
        return view
    return with_stand_ins(view) if view.table.phase in (Phase.CALL, Phase.PLAY) else None


def _partial(record: Record) -> Iterator[Turn]:
    """Yields the turns of a hand of which only some cards are known."""
    last, (table, held) = record.table, start_of(record)
    moves: list[Move] = [*last.bids]
    moves += [last.trump] if last.trump and last.rules.trump_by != "lead" else []
    moves += [*([last.called] if last.called else []), *last.turns_played]
    for move in moves:
        seat, cards = table.turn, held[table.turn]
        view = SeatView(table, seat, cards or ())
        is_known = len(view.cards) == table.cards_held(seat) and not hides_exchange(record)
        table = table.after(move)
        if last.plays:
            table = replace(table, exchange=None)
        if cards:
            held = (*held[:seat], view.after(move).cards, *held[seat + 1 :])
        yield Turn(seat, move, view if is_known and has_choice(view) else None, None, table, held)
