"""Cards, bids, suits and seats as text: read as people write them, written in one form."""

import re
import unicodedata

from play.engine.cards import DECK, JOKERS, SUITS, Card, Cards, Suit
from play.engine.errors import Unreadable, quoted
from play.engine.moves import Draw, Move, Word
from play.engine.options import PASS
from play.engine.rules import Rules

_SIGNS = str.maketrans(
    dict(zip("♤♡❤♧♢", "♠♥♥♣♦", strict=True)) | dict.fromkeys("‐‑‒–—−", "-")
    # Emoji selectors, zero-width marks and quotation marks carry no meaning here.
    | dict.fromkeys("\ufe0e\ufe0f\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\"“”", "")
)  # fmt: skip
_SUITS = {
    word: suit for suit in SUITS for word in (suit.lower(), suit.symbol, suit.singular, suit.plural)
}
_RANK, _SUIT = "(?:10|[2-9tjqka])", "[shcd♠♥♣♦]"
CARD = f"joker[12]|{_RANK}{_SUIT}|{_SUIT}{_RANK}"
_CARDS = {
    text: card
    for card in DECK
    for rank in (card.face.lower(), card.code[0].lower())
    for suit in (card.suit.lower(), card.suit.symbol)
    for text in (rank + suit, suit + rank)
} | {joker.code: joker for joker in JOKERS}
JOKER = re.compile(
    r"(?:(big|high|red|little|low|small|black)[ -]?)?(?:joker|jkr?\b|jk(?=[12])|🃏)"
    # A 1 or a 2 is the joker's number, unless it begins the next card.
    rf"(?:[- ]?([12])(?![0-9]|{_SUIT}| {_SUIT}(?![0-9a-z])))?"
)
_BID_WORDS = dict.fromkeys(("p", "pass", "passes", "passed", "-"), PASS)
_BID_WORDS |= {"one": 1, "two": 2, "three": 3, "four": 4}
SOUTH_WORDS = ("me", "i", "you")
SEAT = rf"(?:north|south)(?:[- ]?(?:east|west))?|east|west|[ns][ew]?|[ew]|{'|'.join(SOUTH_WORDS)}"


def tidy(text: str) -> str:
    """Lowers the case, and gives look-alike spaces, dashes, digits and suits their plain form."""
    return unicodedata.normalize("NFKC", text).translate(_SIGNS).lower().strip()


def words(text: str) -> list[str]:
    return re.findall(r"[^\s,;]+", tidy(text).rstrip("."))


def _joker_code(found: re.Match[str]) -> str:
    is_little = found[2] == "2" or found[1] in ("little", "low", "small", "black")
    return f" {JOKERS[is_little].code} "


def read_cards(text: str) -> Cards:
    cards: list[Card] = []
    text = re.sub(r"(?<=[\w♠♥♣♦])-(?=[\w♠♥♣♦])", " ", tidy(text))
    remaining = iter(words(JOKER.sub(_joker_code, text)))
    for word in remaining:
        joined = word
        if re.fullmatch(f"{_RANK}|{_SUIT}", word):  # half a card, as in "10 ♥"
            joined += next(remaining, "")
        if not re.fullmatch(f"(?:{CARD})+", joined):
            raise Unreadable(
                f"{quoted(word.upper())} is not a card. Write a rank and a suit, as in AH or 10♥."
            )
        cards += (_CARDS[found] for found in re.findall(CARD, joined))
    return tuple(cards)


def read_card(text: str) -> Card:
    cards = read_cards(text)
    if len(cards) != 1:
        raise Unreadable(f"{quoted(text)} is not one card.")
    return cards[0]


def read_suit(text: str) -> Suit:
    suits = {_SUITS.get(word) for word in words(text)}
    if len(suits) != 1 or (suit := suits.pop()) is None:
        raise Unreadable(f"{quoted(text)} is not a suit. Write spades, hearts, clubs or diamonds.")
    return suit


def read_bid(rules: Rules, text: str) -> int:
    word = tidy(text)
    if word == rules.slam != "none":
        return rules.top_bid
    if word in _BID_WORDS:
        return _BID_WORDS[word]
    if word in ("smudge", "moon"):
        raise Unreadable(f"There is no {word} under these rules.")
    if re.fullmatch("[0-9]{1,3}", word):
        return int(word)
    choices = ", ".join(map(rules.bid_name, rules.bids))
    raise Unreadable(f"{quoted(text)} is not a bid. The bids are: {choices}.")


def initials(seat_name: str) -> str:
    """Shortens a seat's name, to N for North and NW for Northwest."""
    return (seat_name[0] + seat_name[5:6]).upper()


def read_seat(rules: Rules, text: str) -> int:
    word = re.sub(r"\W", "", tidy(text))
    for seat, name in enumerate(rules.seat_names):
        if ("south" if word in SOUTH_WORDS else word) in (name.lower(), initials(name).lower()):
            return seat
    seats = ", ".join(rules.seat_names)
    raise Unreadable(f"{quoted(text)} is not a seat. Under these rules the seats are: {seats}.")


def read_move(rules: Rules, text: str) -> Move:
    word = tidy(text)
    if word in _CARDS:
        return rules.as_printed(_CARDS[word])
    if word in _SUITS:
        return _SUITS[word]
    if word in [said.value for said in Word]:
        return Word(word)
    if word.startswith("+"):
        return Draw(read_cards(word.replace("+", " ")))
    if word in ("smudge", "moon"):
        return read_bid(rules, word)
    try:
        return read_bid(rules, word)
    except Unreadable:
        raise Unreadable(f"{quoted(text)} is not a card, a bid or a suit.") from None


def write_move(rules: Rules, move: Move) -> str:
    if isinstance(move, Card):
        return move.code
    if isinstance(move, Word):
        return move.value
    if isinstance(move, Draw):
        return "".join(f"+{card.code}" for card in move.cards)
    return move.plural if isinstance(move, Suit) else rules.bid_name(move)


def write_cards(cards: Cards) -> str:
    return " ".join(card.code for card in cards)
