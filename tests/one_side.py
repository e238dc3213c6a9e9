"""Played hands, written down as South alone could tell them."""

from play.engine import Phase, read_cards, write_move, write_record
from play.engine.notation import write_cards
from play.table.south import players_seat
from tutorial.reviews.tapped_hand import TappedHand

TEN_POINT = """\
Rules: ten-point
Dealer: South
South: KH 9H 3H AS 8S 7C 4C QD 6D
Bids: 6 pass pass pass
Trump: hearts
South draws: 5H, rest plain
West drew: 2
Play:
AH 4H 6H 5H
QH TH 7H KH
9H JH 2H 8H
big joker out out 3H
JD out
little joker
"""


TEN_POINT_TAPS = (
    "KH 9H 3H AS 8S 7C 4C QD 6D 6 pass pass pass hearts 5H plain drew-2 unsure unsure "
    "AH 4H 6H 5H QH TH 7H KH 9H JH 2H 8H joker1 out out 3H JD joker2"
)


def souths_record(hand, draws=True, face_up=False, rest=False):
    """The whole record less the others' lines, with whatever more South remembers."""
    table, rules = hand.table, hand.table.rules
    south, exchange = players_seat(rules), table.exchange
    others = [name for name in rules.seat_names if name != "South"]
    hidden = [f"{name}{end}" for name in others for end in (":", " discards", " draws")]
    has_kitty = table.bidder == south and table.phase is not Phase.AUCTION
    hidden += [] if has_kitty else ["Kitty"]
    lines = [line for line in write_record(hand).splitlines() if not line.startswith(tuple(hidden))]
    more, seen = [], set()
    for turn in exchange.discards if exchange else ():
        name, is_again = rules.seat_names[turn.seat], turn.seat in seen
        seen.add(turn.seat)
        if turn.seat == south or not turn.is_done:
            continue
        if draws and not is_again and turn.seat in exchange.discarders:
            more.append(f"{name} drew: {exchange.wanted.get(turn.seat, 0)}")
        if face_up and (cards := write_cards(turn.trumps + turn.plain)):
            more.append(f"{name} discards{' again' if is_again else ''}: {cards}, rest plain")
    if rest and (cards := taken_by_south(hand)):
        more.append(f"South takes: {write_cards(cards)}")
    place = lines.index("Play:") if "Play:" in lines else len(lines)
    return "\n".join([*lines[:place], *more, *lines[place:]]) + "\n"


def taken_by_south(hand):
    """The rest of the deck, if South took it."""
    south, now = players_seat(hand.table.rules), hand.restart()
    for move in hand.moves:
        now = now.after(move)
        exchange = now.table.exchange
        if exchange and exchange.is_drawn:
            return (
                now.held[south][-exchange.rest :]
                if exchange.rest and exchange.robber == south
                else ()
            )
    return ()


def souths_taps(hand, draws=True):
    """Answers each of the page's questions about a played hand, and returns what is tapped."""
    table, rules = hand.table, hand.table.rules
    south, piles = players_seat(rules), _souths_piles(hand)
    tapped = TappedHand.start(table.as_dealt)
    while not tapped.view.table.is_over:
        now, exchange = tapped.view.table, tapped.exchange
        if not tapped.is_dealt:
            word = hand.dealt[south][len(tapped.dealt)].code
        elif tapped.prompt.startswith("Tap the kitty"):
            word = hand.kitty[len(tapped.kitty)].code
        elif exchange and exchange.steps:
            seat, act = exchange.steps[0]
            cards = [card.code for card in piles.get(act, ()) if card in tapped.offers]
            if seat != south:
                word = f"drew-{table.exchange.wanted.get(seat, 0)}" if draws else "unsure"
            else:
                word = cards[0] if cards else next(iter(tapped.words))
        elif now.phase is Phase.AUCTION:
            word = write_move(rules, table.bids[len(now.bids)])
        elif now.phase is Phase.PLAY:
            word = write_move(rules, table.turns_played[len(now.turns_played)])
        else:
            word = write_move(rules, table.trump if now.phase is Phase.TRUMP else table.called)
        tapped = tapped.after(word)
    return tapped


def _souths_piles(hand):
    lines = (line.partition(": ") for line in souths_record(hand, rest=True).splitlines())
    return {
        label.removeprefix("South "): read_cards(cards)
        for label, _, cards in lines
        if label.startswith("South ") and cards != "none"
    }
