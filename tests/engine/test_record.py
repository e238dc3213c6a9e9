import re
from random import Random

import pytest

from play.engine import RecordError, read_cards, read_record, read_records, write_record
from play.engine.record import MAX_RECORD_BYTES
from tests.hands import RECORD

CLEAN = RECORD.partition("\n")[2]
HEAD, PLAY = CLEAN.split("Play:\n")
SYMBOLS = {"S": "♠", "H": "♥", "C": "♣", "D": "♦"}


def cards_as(form, suits=None):
    def write(found):
        suit = suits[found[2]] if suits else found[2]
        return form.format(rank=found[1].replace("T", "10"), suit=suit)

    return re.sub(r"\b([2-9TJQKA])([SHCD])\b", write, CLEAN)


def numbered(form):
    tricks = (form.format(n) + trick for n, trick in enumerate(PLAY.splitlines(True), 1))
    return HEAD + "Play:\n" + "".join(tricks)


def between_cards(separator):
    return re.sub(r"(?<=\b\w[SHCD]) (?=\w[SHCD]\b)", separator, CLEAN)


FORMS = {
    "lower case": CLEAN.lower(),
    "upper case": CLEAN.upper(),
    "10H": cards_as("{rank}{suit}"),
    "H10": cards_as("{suit}{rank}"),
    "10♥": cards_as("{rank}{suit}", SYMBOLS),
    "♥10": cards_as("{suit}{rank}", SYMBOLS),
    "10 ♥": cards_as("{rank} {suit}", SYMBOLS),
    "outlined suits": cards_as("{rank}{suit}", dict(zip("SHCD", "♤♡♧♢", strict=True))),
    "emoji suits": cards_as("{rank}{suit}\ufe0f", SYMBOLS),
    "initials": re.sub(r"(N)orth|(E)ast|(S)outh|(W)est", lambda m: m[0][0], CLEAN),
    "P and dash": CLEAN.replace("pass pass", "P -"),
    "long dashes": CLEAN.replace("pass pass", "– —"),
    "commas": between_cards(", "),
    "semicolons": between_cards(";"),
    "tabs": between_cards("\t"),
    "no gaps": between_cards(""),
    "blank lines": CLEAN.replace("\n", "\n\n"),
    "comments": "# Friday\n" + CLEAN.replace("\n", "  # note: so\n"),
    "title": "Friday game: hand 3\n=========\n" + CLEAN,
    "title that starts like a field": "Scores from Friday night\nPlay of the night\n" + CLEAN,
    "1.": numbered("{}. "),
    "1)": numbered("{}) "),
    "1": numbered("{} "),
    "Trick 1:": numbered("Trick {}: "),
    "one line": HEAD + "Play: " + PLAY.replace("\n", " "),
    "one line with bars": HEAD + "Play: " + PLAY.replace("\n", " | "),
    "sides swapped": CLEAN.replace("NS 25, EW 18", "E-W 18, N-S 25"),
    "sides in full": CLEAN.replace("NS 25, EW 18", "North/South: 25; East & West: 18"),
    "spaces around colons": CLEAN.replace(":", " : "),
    "any order": "Play:\n" + PLAY + "".join(reversed(HEAD.splitlines(True))),
    "no rules": CLEAN.replace("Rules: classic\n", ""),
    "trump given": CLEAN.replace("Play:", "Trump: Hearts\nPlay:"),
    "spreadsheet": "".join(f'"{line}",,\n' for line in CLEAN.splitlines()),
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "CR": CLEAN.replace("\n", "\r").encode(),
    "byte order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": cards_as("{rank}{suit}", SYMBOLS).encode("utf-16"),
    "UTF-16 with no mark": CLEAN.encode("utf-16-be"),
    "non-breaking spaces": CLEAN.replace(" ", "\xa0").encode(),
    "Windows-1252": CLEAN.replace(" ", "\xa0").encode("cp1252"),
}


@pytest.mark.parametrize("source", FORMS.values(), ids=FORMS)
def test_a_record_as_people_write_it_reads_the_same(source):
    assert write_record(read_record(source).hand()) == CLEAN


def test_hands_that_the_play_reveals_may_be_left_out():
    record = read_record(re.sub(r"(North|East|South|West): .*\n", "", CLEAN))
    assert record.table == read_record(CLEAN).table
    assert set(record.hand().dealt[3]) == set(read_cards("KS AH QH 7H 4H JC"))


def test_a_record_may_stop_early_with_one_hand():
    record = read_record("Dealer: E\nNorth: TS 2S 5H AD 9D 7C\nBids: 2 3 p p\nPlay: AH")
    assert record.view(0).legal_moves == read_cards("5H")
    with pytest.raises(RecordError, match="does not give East's cards"):
        record.hand()


def test_passes_that_are_forced_may_be_left_out():
    source = CLEAN.replace("classic", "eleven").replace("2 3 pass pass", "2 4")
    assert read_record(source).table.bids == (2, 4, 0, 0)


@pytest.mark.parametrize("written", ["NS -3, EW 18", "NS −3 EW 18", "N-S: -3, E-W: +18"])
def test_a_negative_score(written):
    assert read_record(CLEAN.replace("NS 25, EW 18", written)).table.scores == (-3, 18)


def test_a_whole_game_carries_its_rules_dealer_and_score_from_hand_to_hand():
    later = "\nHand 2\nBids: 2 3 pass pass\nPlay:\n" + PLAY
    first, second = read_records(CLEAN.replace("classic", "classic target=50") + later)
    assert (second.table.rules, second.table.dealer) == (first.table.rules, 2)
    assert (second.table.scores, second.result().scores) == ((25, 21), (28, 21))
    with pytest.raises(RecordError, match="line 18: The game is over"):
        read_records(CLEAN + later)


SHORT = "Bids: 2 3 p p\nPlay:\n" + PLAY


@pytest.mark.parametrize("heading", ["", "Hand 2\n"])
def test_a_field_goes_to_its_own_hand(heading):
    source = f"Dealer: E\n{SHORT}Trump: hearts\n{heading}Score: NS 7, EW 1\nDealer: E\n{SHORT}"
    assert [record.table.scores for record in read_records(source)] == [(0, 0), (7, 1)]
    source = (
        f"Rules: setback\nDealer: N\n{SHORT}{heading}Bids: p p p p\n{heading}Dealer: W\n{SHORT}"
    )
    assert [record.table.dealer for record in read_records(source)] == [0, 1, 3]


def test_a_field_that_could_belong_to_either_hand_is_refused():
    with pytest.raises(RecordError, match="not clear which hand"):
        read_records(f"Dealer: E\n{SHORT}Score: NS 0, EW 3\n" * 2)


def test_a_file_may_hold_several_hands():
    records = read_records(RECORD + "\n" + RECORD.replace("NS 25", "NS 4"))
    assert [record.table.scores for record in records] == [(25, 18), (4, 18)]


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("East: 3S", "East: TS", 5, "The 10♠ is dealt twice: North (line 4) has it too."),
        ("7H AD 5D 5C", "7H AD 5D 3C", 15, "The 3♣ is played twice: it is also on line 11."),
        ("AH 5H 2H 3H", "AH 5H 2H 3H 4H", 10, "Trick 1 is long"),
        ("KS TS 2C QS", "KS TS 2C", 12, "Trick 3 is short: it has 3 cards"),
        ("7H AD 5D 5C", "7H AD 5D", 15, "Trick 6 is short: it has 3 cards"),
        ("7H AD 5D 5C\n", "", 14, "stops after 5 of 6 tricks"),
        ("AH 5H 2H 3H", "AH 5H 3H 2H", 10, "It is East's turn, but the 3♥ was dealt to South."),
        ("AH 5H", "AH 6H", 10, "dealt to nobody listed"),
        ("5H 2H 3H\nQH 2S", "2S 2H 3H\nQH 5H", 10, "North revokes with the 2♠. Hearts were led"),
        ("2 3 pass pass", "3 2 pass pass", 8, "West cannot bid 2. The bid stands at 3."),
        ("2 3 pass pass", "2 7 pass pass", 8, "The highest bid is smudge."),
        ("2 3 pass pass", "p p p p", 8, "East cannot pass."),
        ("2 3 pass pass", "2 3 pass", 8, "East's bid is missing."),
        ("2 3 pass pass", "2 3 p p p", 8, "Too many bids"),
        ("2 3 pass pass", "2 3 pass nope", 8, '"nope" is not a bid.'),
        ("North: TS", "North: 1S", 4, '"1S" is not a card.'),
        ("North: TS", "North:", 4, "North needs 6 cards, not 5."),
        ("classic", "euchre", 1, 'no rules called "euchre"'),
        ("classic", "classic target=0", 1, "The target must be"),
        ("Rules:", "Rulez:", 1, 'looks like the field "Rules:"'),
        ("Rules: classic", "Rulez eleven", 1, 'looks like the field "Rules:"'),
        ("Rules: classic", "Game: eleven", 1, 'looks like the field "Rules:"'),
        (
            HEAD.partition("North")[0],
            "Before: NS 3, EW 9\nDealer: E\n",
            1,
            'looks like the field "Score:"',
        ),
        ("Score:", "Points:", 3, '"points" is not a field.'),
        ("Dealer: East", "Dealer: Bob", 2, "is not a seat"),
        ("Dealer: East\n", "", 1, "Name the dealer"),
        ("Dealer: East", "Dealer: East\nDealer: West", 3, "already given on line 2"),
        ("NS 25, EW 18", "25, 18", 3, "Give each side once"),
        ("NS 25, EW 18", "NS-25, EW-18", 3, "Give each side once"),
        ("NS 25, EW 18", "NS 25, NS 18", 3, "Give each side once"),
        ("Play:", "Trump: spades\nPlay:", 9, "the first lead, the A♥, is not one"),
    ],
)
def test_a_fault_is_reported_with_its_line_and_cause(old, new, line, cause):
    with pytest.raises(RecordError) as caught:
        read_record(CLEAN.replace(old, new)).result()
    assert cause in caught.value.cause
    assert caught.value.line == line


def test_a_revoke_is_proved_from_later_cards_when_no_hands_are_given():
    with pytest.raises(RecordError, match="line 4: North revokes with the 2♠"):
        read_record("Dealer: E\nBids: 2 3 p p\nPlay:\nAH 2S 2H 3H\nQH 5H")


def test_the_size_limit():
    padded = CLEAN + "#" * (MAX_RECORD_BYTES - len(CLEAN))
    assert read_record(padded).table.is_over
    with pytest.raises(RecordError, match="at most 64 KB"):
        read_record(padded + "#")


def test_a_damaged_record_raises_nothing_but_a_record_error():
    rng, refused = Random(1), 0
    for _ in range(1500):
        data = bytearray(CLEAN.encode())
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(data))
            data[at : at + rng.randrange(12)] = rng.choice(
                [b"", b"\n", b":", b"-", rng.randbytes(2)]
            )
        try:
            read_record(bytes(data)).result()
        except RecordError:
            refused += 1
    assert refused > 1000
