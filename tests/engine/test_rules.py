import ast
import sys
from pathlib import Path

import pytest

import play.engine
from play.engine import PRESETS, Rules, Suit, Unplayable, read_cards
from play.engine.options import option
from play.engine.rules import CHOICES, STAGES, WORDS_OR_NUMBER
from play.engine.stages import RuleStage
from tests.hands import ALL_RULES


def test_the_engine_imports_one_library_to_decode_records():
    imported = set()
    for path in Path(play.engine.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module)
    outside = {name for name in imported if not name.startswith("play.engine")}
    assert {name.partition(".")[0] for name in outside} - sys.stdlib_module_names == {
        "charset_normalizer"
    }


def test_the_presets_offer_their_own_bids():
    assert PRESETS["classic"].rules.bids == (0, 2, 3, 4, 5)
    for slug, sides in {"eleven": 2, "eleven-2": 2, "eleven-3": 3}.items():
        rules = PRESETS[slug].rules
        assert (rules.bids, rules.target, rules.columns) == ((0, 1, 2, 3, 4), 11, sides)


@pytest.mark.parametrize(
    ("options", "blamed", "reason"),
    [
        ("deal=13 kitty=2 trump_by=name", "deal", "needs 54 cards, but the deck has 52."),
        ("deal=5", "deal", "at least as many cards as they play"),
        ("players=3", "sides", "Two equal teams need 4, 6 or 8 players."),
        ("players=2 sides=called", "sides", "at least three players"),
        ("sides=called", "trump_by", "trump must be named first"),
        ("sides=called trump_by=name first_lead=any", "first_lead", "falls on the first trick"),
        ("sides=called trump_by=name finish=count_order", "finish", "Temporary partners"),
        ("kitty=2", "trump_by", "must know trump before they discard"),
        ("deal=9", "trump_by", "must know trump before they discard"),
        ("discard=choice", "trump_by", "must know trump before they discard"),
        ("stock=bidder", "trump_by", "must know trump before they discard"),
        ("first_lead=any", "first_lead", "The first lead sets trump"),
        ("trump_by=name_after_kitty", "trump_by", "There is no kitty to look at."),
        ("trump_by=name follow=trump_only first_lead=any", "first_lead", "Only trumps are played"),
        ("off_cards=3 removed_ranks=3", "off_cards", "The threes are out of the deck"),
        ("points=none", "points", "at least one point"),
        ("points=high,high,low", "points", "each once"),
        ("points=high:0,low,J", "points", "each worth 1 or more"),
        ("removed_ranks=J", "points", "The jack scores, but it is not a trump"),
        ("points=high,joker2 jokers=1", "points", "A joker scores that is not in"),
        ("points=high,offJ", "points", "The off-jack scores, but"),
        ("points=high,game/h", "points", "Game is counted"),
        ("points=high,game removed_ranks=A,K,Q,J,10", "points", "Game is counted"),
        ("min_bid=5", "min_bid", "The lowest bid is 5, but a hand has only 4 points."),
        ("slam=moon sides=solo", "slam", "exactly two fixed sides"),
        ("slam=moon sides=called trump_by=name", "slam", "exactly two fixed sides"),
        ("players=9", "players", "from 2 to 8"),
        ("jokers=3", "jokers", "from 0 to 2"),
        ("kitty=7", "kitty", "from 0 to 6"),
        ("hand_size=2", "hand_size", "from 3 to 13"),
        ("off_cards=K", "off_cards", "can be"),
        ("removed_ranks=1", "removed_ranks", "The ranks are"),
        ("points=high:21", "points", "at most"),
        ("min_bid=0", "min_bid", "1 or more"),
        ("target=0", "target", "from 1"),
        ("target=lots", "target", "whole number"),
        ("follow=never", "follow", "must be one of"),
        ("joker_tie=first jokers=1", "joker_tie", "only when there are two"),
        ("joker_tie=last jokers=2 points=high,joker1", "joker_tie", "must score alike"),
        ("joker_tie=last jokers=2 points=joker1,joker2:2", "joker_tie", "must score alike"),
        ("game_tie=joker", "game_tie", "both a joker and Game"),
        ("game_tie=joker jokers=1 points=high,low", "game_tie", "both a joker and Game"),
        ("stuck_bid=1 all_pass=redeal", "stuck_bid", "never stuck"),
        ("stuck_bid=5", "stuck_bid", "from 1 to 4"),
        ("stuck_bid=0", "stuck_bid", "from 1 to 4"),
        ("stuck_bid=low", "stuck_bid", "must be min or a number"),
        ("slam_pays=10 slam=none", "slam_pays", "no smudge or moon"),
        ("slam_pays=4", "slam_pays", "from 5 to 999"),
        ("slam_pays=game sides=solo", "slam_pays", "exactly two fixed sides"),
        ("slam=moon players=6 sides=pairs", "slam", "exactly two fixed sides"),
        ("sides=pairs", "sides", "6 or 8 players"),
        ("stock=dealer", "trump_by", "must know trump before they discard"),
        ("misdeal=new_hand players=8", "misdeal", "leaves too few"),
        ("misdeal=redeal removed_ranks=A,K,Q,J,10,2 points=high,low", "misdeal", "never end"),
        ("hands=41", "hands", "from 0 to 40"),
        ("colour=red", "colour", "no option"),
    ],
)
def test_unplayable_rules_name_the_option(options, blamed, reason):
    with pytest.raises(Unplayable, match=reason) as caught:
        Rules().changed(dict(pair.split("=") for pair in options.split()))
    assert caught.value.option == blamed


def test_each_presets_deck_stock_and_points():
    found = {
        slug: (len(preset.rules.deck), preset.rules.stock_size, preset.rules.hand_points)
        for slug, preset in PRESETS.items()
    }
    assert found == {
        "classic": (52, 28, 4),
        "eleven": (52, 28, 4),
        "eleven-2": (52, 40, 4),
        "eleven-3": (52, 34, 4),
        "cutthroat-2": (52, 40, 4),
        "cutthroat-3": (52, 34, 4),
        "cutthroat-4": (52, 28, 4),
        "cutthroat-5": (52, 22, 4),
        "connecticut": (52, 28, 4),
        "setback": (52, 28, 4),
        "auction-pitch": (52, 28, 4),
        "draw": (52, 28, 4),
        "five-point": (52, 25, 5),
        "six-point": (53, 29, 6),
        "seven-point": (54, 18, 7),
        "nine-point": (52, 16, 9),
        "ten-point": (54, 18, 10),
        "eleven-point": (54, 18, 11),
        "thirteen-point": (54, 18, 13),
        "call-partner": (50, 0, 10),
        "smear": (54, 14, 7),
        "schmier": (53, 17, 6),
        "ten-point-smear": (54, 14, 10),
        "three-pairs": (52, 16, 4),
        "pedro": (52, 16, 14),
        "cinch": (52, 16, 14),
    }


def test_the_trump_order_with_everything_switched_on():
    rules = Rules(off_cards=frozenset("AJ53"), jokers=2)
    order = "AH AD KH QH JH JD joker1 joker2 TH 9H 8H 7H 6H 5H 5D 4H 3H 3D 2H"
    assert tuple(rules.trump_power[Suit.HEARTS]) == read_cards(order)


def test_the_released_options_are_written_in_their_released_order():
    released = (
        "players sides removed_ranks off_cards jokers joker_rank deal hand_size kitty points "
        "min_bid dealer_match all_pass slam trump_by discard stock first_lead follow scoring floor "
        "target finish joker_tie auction slam_pays discards_face hands misdeal game_tie stuck_bid"
    )
    assert " ".join(Rules().options()).startswith(released)


def test_an_option_cannot_be_declared_without_a_stage():
    with pytest.raises(TypeError, match="stage"):
        option(0)
    assert STAGES.keys() == Rules().options().keys()
    assert {stage for stages in STAGES.values() for stage in stages} == set(RuleStage)


def test_rules_agree_on_the_stages_that_no_difference_touches():
    rules = PRESETS["ten-point"].rules
    other = rules.changed({"joker_rank": "bottom", "target": "52"})
    assert other.differing_stages(rules) == {RuleStage.PLAY, RuleStage.END}
    assert other.agrees_with(rules, [RuleStage.AUCTION, RuleStage.POINTS])
    assert not other.agrees_with(rules, [RuleStage.AUCTION, RuleStage.PLAY])


def test_the_tests_rules_have_every_value_of_every_option():
    for name, values in (CHOICES | WORDS_OR_NUMBER).items():
        assert {getattr(rules, name) for rules in ALL_RULES.values()} >= set(values), name


def test_no_code_names_a_preset():
    root = Path(play.engine.__file__).parents[2]
    for path in (*root.glob("play/**/*.py"), *root.glob("tutorial/**/*.py")):
        tree = ast.parse(path.read_text(encoding="utf-8"))
        compared = (
            n for test in ast.walk(tree) if isinstance(test, ast.Compare) for n in ast.walk(test)
        )
        assert not {n.value for n in compared if isinstance(n, ast.Constant)} & PRESETS.keys(), path
