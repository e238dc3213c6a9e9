"""Records as people type them: each is read rightly, or its true fault is named."""

import re

import pytest

from play.engine import PRESETS, RecordError, read_cards, read_record, read_records, write_record
from tests.engine.test_record import CLEAN, HEAD, PLAY, numbered
from tests.engine.test_variant_records import DRAW, TRUMPS_ONLY

NO_SCORE = CLEAN.replace("Score: NS 25, EW 18\n", "")
NO_RULES = CLEAN.replace("Rules: classic\n", "")
BIDS = "2 3 pass pass"
WEST = "KS AH QH 7H 4H JC"


def led(form):
    tricks = zip("WWWWEW", PLAY.splitlines(True), strict=True)
    return "".join(form.format(seat, n=n) + trick for n, (seat, trick) in enumerate(tricks, 1))


@pytest.mark.parametrize(
    "score",
    [
        "NS 25, EW 18",
        "NS: 25\nEW: 18",
        "Score is NS 25, EW 18",
        "Score\tNS 25\tEW 18",
        "North-South 25, East-West 18",
        "Us 25, Them 18",
        "Them: 18 / Us: 25",
        "We have 25 and they have 18.",
        "25 NS, 18 EW",
        "North: 25\nEast: 18",
        "Score:\nNorth: 25\nEast: 18",
        "Score: we 25, they 18",
        "**Score before:** NS 25, EW 18",
    ],
)
def test_a_score_is_read_on_top_or_between_fields(score):
    for source in (f"{score}\n{NO_SCORE}", NO_SCORE.replace("North:", f"{score}\nNorth:")):
        record = read_record(source)
        assert (record.result().scores, record.result().winner) == ((25, 21), 1)
        assert not record.skipped


@pytest.mark.parametrize(
    "rules",
    [
        "Target: 11",
        "Game to 11",
        "Playing to eleven",
        "target=11",
        "Variant: classic target=11",
        "Classic, game to 11",
        "Rules: classic\nTarget: 11",
        "Game to 11\nRules: classic",
    ],
)
def test_a_target_is_read(rules):
    record = read_record(f"{rules}\n{NO_RULES}")
    assert record.table.rules == PRESETS["classic"].rules.changed({"target": "11"})
    assert not record.skipped


def test_a_presets_name_on_top_gives_the_rules():
    for slug, preset in PRESETS.items():
        for title in (slug, preset.name, f"Rules {slug}"):
            assert read_record(f"{title}\nDealer: South").table.rules == preset.rules
    assert read_record("Setback to 11\nDealer: S").table.rules == PRESETS["setback"].rules


@pytest.mark.parametrize(
    "title",
    ["Friday at Ann's", "Smear", "NS 1, EW 2", "Rules we like", "Game 2", "#1 hand of the night"],
)
def test_a_title_changes_nothing_and_is_listed(title):
    record = read_record(f"\n{title}\n{CLEAN}# The end")
    assert write_record(record.hand()) == CLEAN
    assert record.skipped == ((2, title), (18, "# The end"))


FORMS = {
    "#1": numbered("#{} "),
    "#1.": numbered("#{}. "),
    "Trick #1:": numbered("Trick #{}: "),
    "Hand #2": f"Hand #2\n{CLEAN}",
    "Me": CLEAN.replace("South:", "Me:"),
    "East deals": CLEAN.replace("Dealer: East", "East deals"),
    "leaders": HEAD + "Play:\n" + led("{}: "),
    "numbers and leaders": HEAD + "Play:\n" + led("#{n} {}: "),
    "leads": HEAD + "Play:\n" + led("{n}. {} leads "),
    "one leader": CLEAN.replace("7D 8D 4H", "East: 7D 8D 4H"),
    "hands below led tricks": "Play:\n" + led("{}: ") + "".join(HEAD.splitlines(True)[::-1][1:])
    + f"Bids: {BIDS}",
    "dashes as bullets": numbered("- "),
    "dots as bullets": numbered("• "),
    "stars as bullets": numbered("* "),
    "every line a bullet": re.sub("(?m)^(?=.)", "- ", CLEAN),
    "hyphens": HEAD + "Play:\n" + PLAY.replace(" ", "-"),
    "spaced hyphens": HEAD + "Play:\n" + PLAY.replace(" ", " - "),
    "named bids": CLEAN.replace(BIDS, "South 2, West 3, North pass, East pass"),
    "a bid a line": CLEAN.replace(BIDS, "\nSouth: 2\nWest: 3\nNorth: pass\nEast: -"),
    "bids in words": CLEAN.replace(BIDS, "I bid 2, W bids three, N passes, E - pass"),
    "by suit": CLEAN.replace(WEST, "♠K ♥AQ74 ♣J"),
    "by suit, spaced": CLEAN.replace(WEST, "♠ K ♥ A Q 7 4 ♣ J ♦ -"),
    "by suit, in letters": CLEAN.replace(WEST, "S: K, H: AQ74, C: J"),
    "by suit, suit last": CLEAN.replace(WEST, "K♠ AQ74♥ J♣"),
    "score after": CLEAN + "Score after: Us 25, Them 21",
}  # fmt: skip


@pytest.mark.parametrize("source", FORMS.values(), ids=FORMS)
def test_it_reads_the_same_with_nothing_skipped(source):
    record = read_record(source)
    assert (write_record(record.hand()), record.skipped) == (CLEAN, ())


@pytest.mark.parametrize("title", ["Café", "Noël à Montréal", "René’s “game” – 1", "Müller\xa0½"])
@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_a_short_file_keeps_its_accents(title, encoding):
    record = read_record(f"{title}\r\nSouth:\xa0{WEST}".encode(encoding))
    assert (record.skipped, record.held[2]) == (((1, title),), read_cards(WEST))


def test_a_short_file_keeps_its_suit_signs():
    assert read_record("K♠\xa0A♥\xa0Q♥\xa07♥\xa04♥\xa0J♣".encode()).held[2] == read_cards(WEST)


def test_hands_may_be_headed_with_a_number_sign():
    game = f"Hand #1\n{NO_SCORE}Hand #2\nThe late one\nBids: {BIDS}\nPlay:\n{PLAY}Dealer: East"
    first, second = read_records(game)
    assert (first.skipped, second.skipped) == ((), ((17, "The late one"),))
    assert second.result().scores == (0, 6)


def test_a_score_below_the_play_is_the_score_before_and_that_is_said():
    record = read_record(NO_SCORE + "Score: NS 25, EW 18")
    assert record.result().scores == (25, 21)
    assert "line 15 is read as the score before" in record.assumed[0]
    assert not read_record(CLEAN).assumed


@pytest.mark.parametrize("source", [WEST, f"Me: {WEST}", "♠K ♥AQ74 ♣J", f"Hand: {WEST}"])
def test_cards_alone_are_souths_who_bids_first(source):
    record = read_record(source)
    assert (record.table.turn, record.view(2).cards) == (2, read_cards(WEST))
    assert record.assumed == ("No dealer is given, so East deals and South bids first.",)


@pytest.mark.parametrize(
    ("old", "new"),
    [("joker2", "joker"), ("joker1 joker2", "joker joker"), ("South: joker2", "South: joker")],
)
def test_a_plain_joker_is_the_one_that_it_must_be(old, new):
    record = read_record(DRAW.replace(old, new))
    assert (record.hand(), record.assumed) == (read_record(DRAW).hand(), ())


def test_a_plain_joker_that_could_be_either_is_not_guessed_in_silence():
    head = "Rules: classic jokers=2\nDealer: E\nBids: 2 p p p\nPlay:\n"
    assert "line 5 is read as the big joker" in read_record(head + "AH joker").assumed[0]
    with pytest.raises(RecordError, match="line 5: This could be either joker"):
        read_record(head + "AH joker joker")


def test_a_bullet_is_told_from_a_player_who_is_out():
    head, play = TRUMPS_ONLY.split("Play:\n")
    bulleted = re.sub("(?m)^(?=.)", "- ", play.replace("out", "-"))
    assert read_record(f"{head}Play:\n{bulleted}").hand() == read_record(TRUMPS_ONLY).hand()


@pytest.mark.parametrize(
    ("source", "line", "cause"),
    [
        (CLEAN + "Score after: NS 25, EW 22", 16, "to NS 25, EW 21, not to NS 25, EW 22"),
        (NO_SCORE + "NS 25, EW 18", 15, "Say which score this is"),
        (f"NS-25, EW-18\n{NO_SCORE}", 1, "Give each side once"),
        (f"Score is 25 to 18\n{NO_SCORE}", 1, "Give each side once"),
        ("Rules: cutthroat-3\nDealer: S\nUs 3, Them 4", 3, "Give each side once"),
        (CLEAN.replace("classic", "classic target=15\nGame to 11"), 2, "also given as 15"),
        (CLEAN.replace(BIDS, "West 2, North 3"), 8, "It is South's bid, not West's."),
        (CLEAN.replace("7D 8D 4H", "W: 7D 8D 4H"), 14, "It is East's lead, not West's."),
        (numbered("- ").replace("KS TS 2C QS", "KS TS 2C"), 12, "Trick 3 is short"),
        (numbered("#{} ").replace("2C QS", "2C QX"), 12, '"QX" is not a card'),
        (CLEAN.replace(WEST, "KS AH Q 7H 4H JC"), 7, '"Q" is not a card'),
        (CLEAN.replace("Play:\n", ""), 9, "Start this line with its field"),
        (CLEAN.replace("Dealer", "Deeler").partition("\n")[2], 1, 'the field "Dealer:"'),
        (DRAW.replace("Kitty: 9C\n", ""), 8, "The record lacks the kitty."),
    ],
    ids=lambda value: "" if "\n" in str(value) else None,
)
def test_what_stays_refused_names_its_cause(source, line, cause):
    with pytest.raises(RecordError) as caught:
        read_record(source)
    assert cause in caught.value.cause
    assert caught.value.line == line
