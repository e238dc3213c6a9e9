"""The playbooks as data, as a bot's cards, and as a page."""

from dataclasses import replace
from random import Random

import pytest

from play.arena.match import OWN_BOTS
from play.bots import Level
from play.bots.driver import play_on
from play.engine import PRESETS, Hand, Phase, Rules, read_card
from play.engine.families import MODELS
from play.playbook import playbook_for
from play.playbook.terms import CONDITIONS, KINDS, ORDERS, PARTS
from play.variants.links import write_key
from tests.hands import random_play, random_rules, view_after
from tests.pages import soup, text
from tests.sweeps import sweep

MODEL_RULES = {slug: PRESETS[slug].rules for slug in MODELS.values()}


def card_choices(rules, rng):
    views = (hand.view(hand.table.turn) for hand in random_play(rules, rng))
    return [view for view in views if view.table.phase is Phase.PLAY and view.legal_cards]


@pytest.mark.parametrize("slug", MODEL_RULES)
def test_a_familys_page_is_short_whole_and_in_order(slug):
    book = playbook_for(MODEL_RULES[slug])
    assert len({line.id for line in book.lines}) == len(book.lines) <= 12
    assert not book.left_out
    assert sum(line.is_start for line in book.lines) == 3
    parts = [line.rule.part for line in book.lines]
    assert parts == sorted(parts, key=list(PARTS).index)
    for line in book.lines:
        assert set(line.rule.conditions) <= CONDITIONS.keys()
        assert set(line.rule.kinds) <= KINDS.keys()
        assert line.rule.order in ORDERS


@pytest.mark.parametrize(
    ("moves", "cards", "line", "card"),
    [
        ("2 pass pass pass AH 5H 6H 7H", "KH JH 3H 9S 4C", "draw-trumps", "KH"),
        ("2 pass pass pass AH 5H 6H 7S", "JH 9H 3H AS 4C", "keep-drawing", "9H"),
        ("2 pass pass pass AH 5H 6H 7H", "JH 2H AS 4C 8D", "keep-drawing", "JH"),
        ("2 pass pass pass AH 5H 6H 7S", "9H TS AS 4C 8D", "play-your-cheapest", "4C"),
        ("2 pass pass pass AH 5H 6H 7H", "TS 9S 8D 4C 2D", "lead-high", "9S"),
        ("2 pass pass pass AH 8H", "JH 9H 6H 9S 4C 3D", "feed-partner", "JH"),
        ("2 pass pass pass 8H 5H", "TH 7H 9S 4C 3D 2D", "wait-to-feed", "7H"),
        ("2 pass pass pass AH 5H 6H 7H 8H", "KH 9H 4H 9S 4C", "cover-a-trump", "9H"),
        ("2 pass pass pass AH 5H 6H 7H 9S", "9H 8S TC KD QD", "throw-small", "8S"),
        ("2 pass pass pass AH 5H 6H 7H AS 4S 3S", "2H 9H 5S 9C 3D", "bring-low-home", "2H"),
        ("2 pass pass pass AH 5H 6H 7H 9S", "9H TC KD QD JD", "win-if-you-must", "9H"),
        ("2 pass pass pass AH 5H 6H 7H 9S", "TS AS 2S 9H 3D", "win-in-the-suit", "TS"),
        ("2 pass pass pass AH 5H 6H 7H AS", "KH 8H 2S 9C 3D", "trump-a-rich-trick", "8H"),
        ("2 pass pass pass AH 5H 6H 7H QS", "TC KD 9C 4D 8H", "throw-small", "4D"),
    ],
)
def test_classics_lines_pick_what_their_words_say(moves, cards, line, card):
    view = view_after(moves, cards)
    picked = playbook_for(Rules()).pick(view)
    assert (picked.line.id, picked.card) == (line, read_card(card))


def test_any_rules_get_a_legal_card_and_a_line_is_left_out_only_if_it_never_applies():
    rng, left_out = Random(1), 0
    for _ in range(sweep(15, 100)):
        rules = random_rules(rng)
        book = playbook_for(rules)
        for view in card_choices(rules, rng):
            trump = None if view.table.trump else view.legal_cards[0].suit
            assert book.pick(view, trump).card in view.legal_cards
            for line in book.left_out:
                left_out += 1
                whole = replace(book, lines=(line, *book.lines))
                assert whole.pick(view, trump).line != line
    assert left_out


@pytest.mark.parametrize("slug", ["classic", "call-partner"])
@pytest.mark.parametrize("name", ["playbook", "graduate"])
def test_the_arenas_bots_play_by_the_page(name, slug):
    rules, rng, by_the_page = MODEL_RULES[slug], Random(2), 0
    for dealer in range(3):
        hand = Hand.deal(rules, dealer, (0,) * rules.columns, rng)
        for after in play_on(hand, [OWN_BOTS[name]] * rules.players, rng):
            view, move = hand.view(hand.table.turn), after.moves[-1]
            is_a_card = hand.table.phase is Phase.PLAY and view.legal_cards
            if is_a_card and (hand.table.plays or name == "graduate"):
                trump = None if hand.table.trump else move.suit
                assert move == playbook_for(rules).pick(view, trump).card
                by_the_page += 1
            elif hand.table.phase is Phase.AUCTION:
                assert (move,) == OWN_BOTS["guide" if name == "graduate" else Level.CLUB](view)
            hand = after
    assert by_the_page > 10


@pytest.mark.django_db
def test_the_page_shows_every_line_and_says_whose_it_is(client):
    page = soup(client.get("/playbook/?rules=pedro"))
    lines = playbook_for(MODEL_RULES["pedro"]).lines
    assert [item["id"] for item in page.select(".plays li")] == [line.id for line in lines]
    assert "If a pedro is in the trick" in text(page.select_one("#protect-the-prize"))
    assert len(page.select(".plays .start")) == 3
    assert not page.select(".borrowed")

    no_low = write_key(Rules().changed({"points": "high,J", "slam": "none"}))
    page = soup(client.get(f"/playbook/?rules={no_low}"))
    assert text(page.select_one(".borrowed")) == (
        "This is the page for Classic Pitch, less 1 line that cannot apply in your game. "
        "It has not been tested under your rules."
    )
    assert "any ten" not in text(page.select_one(".playbook-key"))
