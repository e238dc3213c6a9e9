"""Replays the call and the tricks."""

from typing import NamedTuple

from play.engine.cards import Card, Cards
from play.engine.errors import RecordError
from play.engine.legality import playable, refusal
from play.engine.moves import Phase, Word
from play.engine.notation import read_card
from play.engine.record.fields import Fields, line_of, text_of
from play.engine.record.tricks import Written
from play.engine.record.values import blaming
from play.engine.table import Table


def uneven_trick(table: Table, size: int) -> str:
    players = table.rules.players - len(table.out)
    unit = "turn" if table.rules.follow == "trump_only" else "card"
    units = unit if size == 1 else f"{unit}s"
    cause = (
        f"Trick {len(table.tricks) + 1} is {'short' if size < players else 'long'}: it has "
        f"{size} {units}, and a trick takes one from each of {players} players."
    )
    if table.rules.follow == "trump_only":
        cause += ' Write "out" in the turn of a player with no trump left.'
    return cause


def run_call(table: Table, fields: Fields, must_finish: bool) -> tuple[Table, list[Card]]:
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


def run_play(
    start: Table, given: dict[int, Cards], tricks: list[Written]
) -> tuple[Table, list[Card | Word]]:
    """Replays the written tricks, and returns the table and the moves.

    It seats every card first, since a seat's later cards can prove an earlier revoke.
    """
    seating = _Seating(start, given, tricks)
    try:
        seating.run()
    except RecordError as error:
        # An earlier fault is the likelier cause, so it is reported first.
        _check(start, given, [step for step in seating.steps if step.line != error.line])
        raise
    _check(start, given, seating.steps)
    if tricks and seating.table.is_over:
        _check_no_trump_is_missing(seating.table, tricks[-1].line)
    return seating.table, [step.move for step in seating.steps]


def _check_no_trump_is_missing(table: Table, line: int) -> None:
    """Raises RecordError if every trump was dealt, and yet one is never played.

    Only a hand full of trumps can have discarded one.
    """
    rules = table.rules
    counts = [sum(map(table.is_trump, table.cards_played(seat))) for seat in range(rules.players)]
    is_all_out = (rules.stock != "aside" or not rules.stock_size) and rules.misdeal != "new_hand"
    if is_all_out and rules.discard != "any" and max(counts) < rules.hand_size:
        played = {play.card for play in table.plays}
        for card in table.trumps:
            if card not in played:
                cause = f"The {card} is never played, but every trump is dealt under these rules."
                raise RecordError(line, cause)


class _Step(NamedTuple):
    line: int
    seat: int
    move: Card | Word


def _check(table: Table, given: dict[int, Cards], steps: list[_Step]) -> None:
    names = table.rules.seat_names
    shown = [(seat, move) for _, seat, move in steps if isinstance(move, Card)]
    held = {
        seat: given.get(seat, tuple(card for player, card in shown if player == seat))
        for seat in range(len(names))
    }
    holders = {card: seat for seat, cards in given.items() for card in cards}
    for line, seat, move in steps:
        if isinstance(move, Card) and (move not in held[seat] or holders.get(move, seat) != seat):
            holder = names[holders[move]] if move in holders else "nobody listed"
            cause = f"It is {names[seat]}'s turn, but the {move} was dealt to {holder}."
            raise RecordError(line, cause)
        if reason := refusal(table, held[seat], move):
            act = f"revokes with the {move}" if isinstance(move, Card) else "is not out"
            raise RecordError(line, f"{names[seat]} {act}. {reason}")
        held[seat] = tuple(card for card in held[seat] if card != move)
        table = table.after(move)


class _Seating:
    """Gives each card its seat. Wherever the writer ended a trick, it must be whole."""

    def __init__(self, table: Table, given: dict[int, Cards], tricks: list[Written]) -> None:
        self.table, self.given, self.tricks = table, given, tricks
        self.steps: list[_Step] = []
        self.trump_only = table.rules.follow == "trump_only"
        self.infers_outs = self.trump_only and not any(Word.OUT in trick.moves for trick in tricks)

    def run(self) -> None:
        tricks = self.tricks
        one_card_a_line = not self.trump_only and all(len(trick.moves) == 1 for trick in tricks)
        for count, (line, moves, leader) in enumerate(tricks, 1):
            before = self.table
            self._check_leader(line, leader)
            for move in self._less_old_outs(moves):
                if self.table.is_over and len(self.table.tricks) == len(before.tricks) + 1:
                    raise RecordError(line, uneven_trick(before, len(moves)))
                self._add(line, move)
                while self._is_known_to_be_out():
                    self._add(line, Word.OUT)
            stops_early = count == len(tricks) and (
                self.table.tricks == before.tricks or count == 1
            )
            if self.table.trick and not (stops_early or one_card_a_line):
                raise RecordError(line, uneven_trick(before, len(moves)))
        # Once every trump is gone, nobody writes down the last players going out.
        while self.trump_only and tricks and self._is_every_trump_gone() and not self.table.is_over:
            self._add(tricks[-1].line, Word.OUT)

    def _check_leader(self, line: int, leader: int | None) -> None:
        table, names = self.table, self.table.rules.seat_names
        if leader is not None and not table.is_over and leader != table.turn:
            turn = "turn" if table.trick else "lead"
            raise RecordError(line, f"It is {names[table.turn]}'s {turn}, not {names[leader]}'s.")

    def _add(self, line: int, move: Card | Word) -> None:
        table = self.table
        if table.is_over:
            raise RecordError(line, f"Too many cards: the hand has {len(table.tricks)} tricks.")
        if move is Word.OUT and not (self.trump_only and table.plays):
            raise RecordError(line, "Nobody can be out of the hand here.")
        if not table.trump and isinstance(move, Card) and (reason := refusal(table, (move,), move)):
            raise RecordError(line, reason)
        if move in table.replaced:
            raise RecordError(line, f"The {move} was in a hand that was shown and replaced.")
        for step in self.steps:
            if step.move == move != Word.OUT:
                if isinstance(move, Card) and move.is_joker and table.rules.jokers_look_alike:
                    raise RecordError(line, f'{move.code} is played twice. Write each as "joker".')
                raise RecordError(
                    line, f"The {move} is played twice: it is also on line {step.line}."
                )
        self.steps.append(_Step(line, table.turn, move))
        self.table = table.after(move)

    def _less_old_outs(self, moves: list[Card | Word]) -> list[Card | Word]:
        """Drops each "out" that only keeps the place of a player who went out earlier."""
        table = self.table
        if len(moves) != table.rules.players:
            return moves
        return [
            move
            for steps, move in enumerate(moves)
            if move is not Word.OUT or table.rules.left_of(table.turn, steps) not in table.out
        ]

    def _is_known_to_be_out(self) -> bool:
        table = self.table
        if not self.infers_outs or table.is_over or table.turn not in self.given:
            return False
        gone = table.cards_played(table.turn)
        return not playable(
            table, tuple(card for card in self.given[table.turn] if card not in gone)
        )

    def _is_every_trump_gone(self) -> bool:
        table = self.table
        return {*table.out_of_play, *(play.card for play in table.plays)} >= set(table.trumps)
