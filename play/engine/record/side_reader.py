"""Reads the exchange and the play of a record that gives only one seat's cards."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from play.engine.cards import Cards
from play.engine.errors import RecordError
from play.engine.moves import Move
from play.engine.record.account import AGAIN, DISCARDS, DRAWS, TAKES, Account, Count, label
from play.engine.record.fields import Fields, line_of
from play.engine.record.one_side import Moment, OneSide, unnamed
from play.engine.record.other_seats import OtherSeats
from play.engine.record.own_seat import Replay
from play.engine.record.play import run_call, run_play
from play.engine.record.telling import Telling
from play.engine.record.tricks import Written
from play.engine.table import Table
from play.engine.view import SeatView

_PICKED_UP = {"kitty": "the kitty", DRAWS: "the draw", TAKES: "the rest of the deck"}


def read_one_side(table: Table, account: Account, fields: Fields, tricks: list[Written]) -> OneSide:
    """Replays a hand on from `table`, at which the bidding is over and any trump is named."""
    kitty = account.kitty if account.seat == table.bidder else ()
    if not table.exchange:
        _check_nothing_is_told(table, account, fields)
        return OneSide(account, *_opening(table, account, kitty))
    played = _seated(table, account, fields, tricks)
    telling = Telling(account, table.exchange, played, fields, tricks)
    recycled, others = telling.recycled(), OtherSeats(telling)
    lacks_kitty = account.seat == table.bidder and len(kitty) < table.rules.kitty
    if lacks_kitty and not (kitty := _kitty_shown(telling)):
        return OneSide(account, *_opening(table, account, ()))
    opening, view = _opening(table, account, kitty)

    faults = []
    for draws in others.possible_draws():
        try:
            replay = Replay(telling, others, view, draws)
            exchange = replay.view.table.exchange
            assert exchange
            for card, line in recycled[exchange.shortfall :] if exchange.is_drawn else ():
                why = "the draws leave no need to deal it again"
                raise RecordError(line, f"The {card} was discarded, and {why}.")
        except RecordError as fault:
            faults.append(fault)
            continue
        last, calls = run_call(replay.view.table, fields, must_finish=bool(tricks))
        _, plays = run_play(last, {account.seat: replay.view.cards}, tricks)
        playing, view = _moments(replay.view, [*calls, *plays])
        # The assumed draws are kept with the record, so a stored review never changes its story.
        assumed = {
            turn.seat: Count(draws[turn.seat], is_assumed=True)
            for turn in exchange.discards
            if others.is_assumed(turn.seat)
        }
        said = _assumptions(
            replay, assumed, [*(["kitty"] if lacks_kitty else []), *replay.worked_out]
        )
        account = replace(account, drew={**account.drew, **assumed})
        return OneSide(account, (*opening, *replay.moments, *playing), view, tuple(said))
    raise max(faults, key=lambda fault: fault.line or 0)  # it got furthest


def _check_nothing_is_told(table: Table, account: Account, fields: Fields) -> None:
    for (seat, act), pile in account.piles.items():
        if pile.cards:
            name = label(table.rules, seat, act)
            cause = f'"{name}" does not fit this hand. Is trump given?'
            raise RecordError(line_of(fields, name.lower()), cause)


def _moments(view: SeatView, moves: Sequence[Move]) -> tuple[tuple[Moment, ...], SeatView]:
    moments = []
    for move in moves:
        moments.append(Moment(view, move))
        view = view.after(move)
    return tuple(moments), view


def _opening(table: Table, account: Account, kitty: Cards) -> tuple[tuple[Moment, ...], SeatView]:
    """Replays the bids and the naming of trump, and hands over the kitty."""
    bidding, view = _moments(SeatView(table.as_dealt, account.seat, account.dealt), table.bids)
    sees_first = table.rules.trump_by == "name_after_kitty"
    if sees_first:
        view = replace(view, cards=(*view.cards, *kitty))
    naming, view = _moments(view, [table.trump] if table.trump else [])
    if table.trump and not sees_first:
        view = replace(view, cards=(*view.cards, *kitty))
    return (*bidding, *naming), view


def _seated(table: Table, account: Account, fields: Fields, tricks: list[Written]) -> Table:
    """Gives each card of the play its seat, before anything is known of the exchange."""
    start, _ = run_call(replace(table, exchange=None), fields, must_finish=bool(tricks))
    seat = account.seat
    held = [*account.dealt, *(account.kitty if seat == table.bidder else ())]
    held += account.cards(seat, DRAWS, TAKES)
    for card in account.cards(seat, DISCARDS, AGAIN):
        if card in held:
            held.remove(card)
    try:  # with the seat's cards, nobody need write that it is out
        return run_play(start, {seat: tuple(held)}, tricks)[0]
    except RecordError:  # it may have had more, and the second replay will check them all
        return run_play(start, {}, tricks)[0]


def _kitty_shown(telling: Telling) -> Cards:
    """Works out a kitty that the bidder does not give. It is empty if the record stops there."""
    seat, account = telling.seat, telling.account
    if not (telling.tricks or telling.played.called or any(s == seat for s, _ in account.piles)):
        return ()
    draws = len(account.cards(seat, DISCARDS)) > telling.excess(seat)
    is_rest_told = (telling.pile(seat, DRAWS) or not draws) and (
        telling.pile(seat, TAKES) or seat != telling.robber
    )
    if not is_rest_told or len(telling.unexplained) != telling.rules.kitty:
        cause = f'{telling.name(seat)} takes the kitty. Give its cards, as in "Kitty: 4C 9D".'
        raise telling.fault(seat, DISCARDS, cause)
    return telling.unexplained


def _listed(things: Sequence[object]) -> str:
    *first, last = map(str, things)
    return f"{', '.join(first)} and {last}" if first else last


def _assumptions(replay: Replay, drew: dict[int, Count], worked_out: list[str]) -> Iterator[str]:
    """Yields a sentence for each thing that the seat saw and the record leaves out."""
    telling, table = replay.telling, replay.view.table
    own, rules = telling.name(telling.seat), table.rules
    assert table.exchange
    if drew:
        counts = [
            f"{telling.name(seat)} drew {drew[seat].size}"
            for seat in telling.others
            if seat in drew
        ]
        yield f"Not every draw is known, so it is assumed that {_listed(counts)}."
    for (seat, _), cards in replay.shown.items():
        if cards:
            yield (
                f"It is assumed that {telling.name(seat)} discarded the {_listed(cards)} "
                "face up, which nobody played."
            )
    turns = [turn for turn in table.exchange.discards if turn.seat != telling.seat]
    untold = [turn for turn in turns if turn.size > len(turn.trumps + turn.plain)]
    if untold and rules.discards_face == "up":
        yield "Face-up discards that are not listed are assumed to be plain cards, and unseen."
    elif set(replay.others.unplaced) - set(table.face_up) and any(
        replay.others.may_hide_a_trump(turn.seat, replay.draws) for turn in untold
    ):
        yield "It is assumed that the others discarded no trump that is not listed."
    if worked_out:
        piles = _listed([_PICKED_UP[act] for act in worked_out])
        yield f"{own}'s later cards are assumed to show what was in {piles}."
    discarding = (view for view, _ in replay.moments if view.is_my_turn)
    if any(map(unnamed, discarding)) or (unnamed(replay.view) and not table.exchange.step):
        yield f"{own}'s cards that are not named are assumed to be small plain cards."
