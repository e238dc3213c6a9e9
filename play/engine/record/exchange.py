"""Replays the discards and the draw."""

from play.engine.discarding import discard_moves
from play.engine.errors import RecordError
from play.engine.hand import Hand
from play.engine.moves import Draw, Phase
from play.engine.record.fields import Fields, line_of, text_of
from play.engine.record.labels import COUNT, EXCHANGES
from play.engine.record.values import blaming, read_card_field
from play.engine.rules import Rules
from play.engine.table import Table

NOTHING = ("", "none", "-", "0", "?")


def tells_exchange(fields: Fields) -> bool:
    return any(name.endswith(EXCHANGES) for name in fields)


def exchange_field(table: Table) -> str:
    """Names the field that holds the next step of the exchange, such as "West draws"."""
    seat = table.rules.seat_names[table.turn]
    if table.phase is Phase.DRAW:
        return f"{seat} draws"
    exchange = table.exchange
    is_again = exchange and exchange.is_drawn and table.turn in exchange.discarders
    return f"{seat} discards again" if is_again else f"{seat} discards"


def undealt(rules: Rules, fields: Fields) -> RecordError:
    """Makes the error for a record that tells the exchange, but not the whole deal."""
    seats = [name for name in rules.seat_names if not text_of(fields, name.lower())]
    missing = [f"the cards of {', '.join(seats)}"] if seats else []
    if rules.kitty and not text_of(fields, "kitty"):
        missing.append("the kitty")
    return RecordError(
        min(line_of(fields, name) for name in fields if name.endswith(EXCHANGES)),
        f"The record lacks {' and '.join(missing)}. "
        "Discards and draws can be checked only with every hand and the kitty as dealt, "
        "or with South's hand alone.",
    )


def check_no_exchange(fields: Fields) -> None:
    """Raises RecordError for any card that changes hands, under rules in which none does."""
    for name in fields:
        if name.endswith(EXCHANGES) and text_of(fields, name) not in NOTHING:
            cause = (
                f'"{name.capitalize()}" does not fit this hand, as nobody discards or draws under '
                'these rules. For another game, name it, as in "Rules: ten-point".'
            )
            raise RecordError(line_of(fields, name), cause)


def run_exchange(hand: Hand, fields: Fields, must_finish: bool) -> Hand:
    waiting = [name for name in fields if name.endswith(EXCHANGES)]
    for name in waiting:
        text = text_of(fields, name)
        if text not in NOTHING and (COUNT.fullmatch(text) or name.endswith("takes")):
            cause = (
                "With every hand given, name the cards of each discard and draw, and leave out "
                "the rest of the deck. Or give South's hand alone."
            )
            raise RecordError(line_of(fields, name), cause)
    while hand.table.phase in (Phase.DISCARD, Phase.DRAW):
        label = exchange_field(hand.table)
        name = label.lower()
        if name not in waiting:
            if not (waiting or must_finish):
                break
            number = line_of(fields, waiting[0] if waiting else "play")
            raise RecordError(number, f'The line "{label}:" is missing. It may say "none".')
        waiting.remove(name)
        cards = read_card_field(hand.table.rules, fields[name])
        is_draw = hand.table.phase is Phase.DRAW
        with blaming(line_of(fields, name), f"{label}: "):
            hand = hand.play(*([Draw(cards)] if is_draw else discard_moves(hand.table, cards)))
    for name in waiting:
        if text_of(fields, name) not in NOTHING and read_card_field(hand.table.rules, fields[name]):
            cause = f'"{name.capitalize()}" does not fit this hand. Is trump given?'
            raise RecordError(line_of(fields, name), cause)
    return hand
