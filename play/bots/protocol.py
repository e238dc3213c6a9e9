"""The bot protocol: a seat's view as one line of JSON, and its move as another."""

import json
from typing import Any, TypeVar

from play.bots.validation import check_view
from play.engine import (
    Card,
    Draw,
    IllegalMove,
    Move,
    Phase,
    Rules,
    SeatView,
    Table,
    Unreadable,
    Word,
    read_card,
    read_move,
    write_move,
)
from play.engine.discarding import may_draw
from play.engine.errors import quoted
from play.engine.game import MAX_HANDS
from play.engine.legality import WANTED, refusal
from play.engine.misdeal import Misdeal, faults_in
from play.engine.notation import read_suit

MAX_LINE_BYTES = 65_536
MAX_SCORE = 100_000
KINDS = {
    int: "a whole number",
    str: "text",
    list: "a list",
    dict: "an object",
    bool: "true or false",
}
Kind = TypeVar("Kind")
Message = dict[str, Any]
OPTIONAL: Message = {"discards": [], "discarded": [], "played": 0, "misdeals": []}


def write_request(view: SeatView) -> str:
    table, rules = view.table, view.table.rules
    request: Message = {
        "seat": view.seat,
        "dealer": table.dealer,
        "scores": table.scores,
        "hand": [card.code for card in view.cards],
        "bids": table.bids,
        "plays": [as_sent(rules, move) for move in table.turns_played],
        "legal": [as_sent(rules, move) for move in view.legal_moves],
    }
    if table.trump and rules.trump_by != "lead":
        request["trump"] = table.trump.plural
    if table.exchange:
        request["discarded"] = [card.code for card in view.discarded]
        request["discards"] = [
            {"count": turn.size, "trumps": [c.code for c in turn.trumps], "done": turn.is_done}
            | ({"plain": [c.code for c in turn.plain]} if rules.discards_face == "up" else {})
            for turn in table.exchange.discards
        ]
    if table.called:
        request["called"] = table.called.code
    if rules.hands:
        request["played"] = table.hands_played
    if table.misdeals:
        request["misdeals"] = [
            {"seat": seat, "cards": [card.code for card in cards]} for seat, cards in table.misdeals
        ]
    return json.dumps(request)


def write_answer(rules: Rules, move: Move) -> str:
    return json.dumps({"move": as_sent(rules, move)})


def read_answer(view: SeatView, line: bytes) -> Move:
    answer = _message(line)
    if "move" not in answer:
        raise Unreadable('"move" is missing.')
    move = _move(view.table.rules, answer["move"])
    if reason := view.refusal(move):
        raise IllegalMove(reason)
    return move


def read_request(rules: Rules, line: bytes) -> SeatView:
    request: Message = OPTIONAL | _message(line)
    table = _table(rules, request)
    cards, discarded = _cards(request, "hand"), _cards(request, "discarded")
    view = SeatView(table, _field(request, "seat", int), cards, discarded)
    check_view(view)
    given = _field(request, "legal", list) if "legal" in request else None
    if given is not None and {_move(rules, move) for move in given} != set(view.legal_moves):
        allowed = json.dumps([as_sent(rules, move) for move in view.legal_moves])
        raise IllegalMove(f'Under these rules "legal" would be {allowed}.')
    return view


def _table(rules: Rules, request: Message) -> Table:
    dealer, scores = _field(request, "dealer", int), _field(request, "scores", list)
    if dealer not in range(rules.players):
        raise Unreadable(f'"dealer" must be a seat from 0 to {rules.players - 1}.')
    if len(scores) != rules.columns or any(
        type(n) is not int or abs(n) > MAX_SCORE for n in scores
    ):
        raise Unreadable(f'"scores" must be {rules.columns} whole numbers, within ±{MAX_SCORE}.')
    played = _field(request, "played", int)
    if played not in range(MAX_HANDS):
        raise Unreadable(f'"played" must be from 0 to {MAX_HANDS - 1}.')
    shown = (_checked("A misdeal", each, dict) for each in _field(request, "misdeals", list))
    misdeals = tuple(Misdeal(_field(each, "seat", int), _cards(each, "cards")) for each in shown)
    for fault in faults_in(rules, misdeals):
        raise IllegalMove(fault)
    table = Table(rules, dealer, tuple(scores), hands_played=played, misdeals=misdeals)
    for bid in _field(request, "bids", list):
        table = _after(table, "bids", Phase.AUCTION, _move(rules, bid))
    if table.phase is Phase.TRUMP and "trump" in request:
        table = table.after(read_suit(_field(request, "trump", str)))
    for turn in _field(request, "discards", list):
        table = _after_discards(table, _checked("Each of the discards", turn, dict))
    if "called" in request:
        table = _after(table, "called", Phase.CALL, read_card(_field(request, "called", str)))
    for played in _field(request, "plays", list):
        table = _after(table, "plays", Phase.PLAY, _move(rules, played))
    return table


def _after(table: Table, key: str, phase: Phase, move: Move) -> Table:
    """Makes a move, checking all that can be checked without the seat's other cards."""
    held = (move,) if isinstance(move, Card) else ()
    reason = refusal(table, held, move) if table.phase is phase else WANTED[table.phase]
    if move is Word.OUT and table.rules.follow != "trump_only":
        reason = "Under these rules every seat plays to every trick."
    if reason:
        raise IllegalMove(f'"{key}" has {as_sent(table.rules, move)}. {reason}')
    return table.after(move)


def _after_discards(table: Table, turn: Message) -> Table:
    if table.phase is not Phase.DISCARD or (table.exchange and table.exchange.is_mid_turn):
        raise IllegalMove('"discards" has a turn that no seat could take yet.')
    turn = {"trumps": [], "plain": [], "done": True} | turn
    count, trumps = _field(turn, "count", int), _cards(turn, "trumps")
    is_done, size = _field(turn, "done", bool), table.rules.hand_size
    left = table.cards_held(table.turn) - count
    fits = (0 if may_draw(table) else size) <= left and (left <= size or not is_done)
    if not fits or count < len(trumps) or not all(map(table.is_trump, trumps)):
        raise IllegalMove(f"Seat {table.turn} cannot make those discards.")
    plain, hidden = _cards(turn, "plain"), count - len(trumps)
    if table.rules.discards_face == "down":
        # The table keeps only the number of face-down cards, so any plain card stands in for them.
        plain = (next(card for card in table.rules.deck if not table.is_trump(card)),) * hidden
    elif len(plain) != hidden or any(map(table.is_trump, plain)):
        raise IllegalMove(f'Discards lie face up here, so "plain" must list the other {hidden}.')
    for card in (*plain, *trumps):
        table = table.after(card)
    if is_done:
        table = table.after(Word.KEEP)
    while table.phase is Phase.DRAW:
        table = table.after(Draw(()))
    return table


def _message(line: bytes) -> Message:
    if len(line) > MAX_LINE_BYTES:
        raise Unreadable(f"A line may have {MAX_LINE_BYTES} bytes at most.")
    try:
        message = json.loads(line.decode("utf-8-sig", "replace"), parse_float=_number)
    except (ValueError, RecursionError) as error:
        raise Unreadable(
            f"This is not JSON: {getattr(error, 'msg', 'too long or deep')}."
        ) from None
    return {k: v for k, v in _checked("The line", message, dict).items() if v is not None}


def _number(text: str) -> float:
    """Reads a JSON number, as an int if it is whole. Some languages write each with a point."""
    return int(number) if (number := float(text)).is_integer() else number


def _checked(what: str, value: object, kind: type[Kind]) -> Kind:
    if type(value) is not kind:
        raise Unreadable(f"{what} must be {KINDS[kind]}, not {quoted(json.dumps(value))}.")
    return value


def _field(message: Message, key: str, kind: type[Kind]) -> Kind:
    if key not in message:
        raise Unreadable(f'"{key}" is missing.')
    return _checked(f'"{key}"', message[key], kind)


def _cards(message: Message, key: str) -> tuple[Card, ...]:
    codes = _field(message, key, list)
    return tuple(read_card(_checked(f'Each card in "{key}"', code, str)) for code in codes)


def _move(rules: Rules, value: object) -> Move:
    return value if type(value) is int else read_move(rules, _checked("A move", value, str))


def as_sent(rules: Rules, move: Move) -> int | str:
    return move if isinstance(move, int) else write_move(rules, move)
