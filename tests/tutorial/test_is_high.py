"""The answer to "Is it High?", held to the real deal."""

from collections import Counter
from random import Random

from play.engine import score
from tests.hands import ALL_RULES, random_play, view_after
from tests.sweeps import sweep
from tutorial.exercises.kinds.choose import UNSURE, is_high


def answer(view):
    (label,) = (label for label, judgment in is_high(view).items() if judgment.is_right)
    return label


def test_yes_and_no_are_true_and_the_end_of_the_hand_leaves_no_doubt():
    met = Counter()
    for name, rules in ALL_RULES.items():
        for number in range(sweep(1, 4)):
            *hands, end = random_play(rules, Random(f"{name} {number}"))
            highs = [a.card for a in score(end.table).awards if a.point.name == "high"]
            if not highs or not end.table.plays or rules.jokers_look_alike:
                continue
            for seat in range(rules.players):
                own = list(filter(end.table.is_trump, end.table.cards_played(seat)))
                for hand in [hand for hand in hands if hand.table.plays and own][::4]:
                    met[said := answer(hand.view(seat))] += 1
                    assert said in (UNSURE, "Yes" if highs[0] in own else "No"), name
                if own:
                    assert answer(end.view(seat)) == ("Yes" if highs[0] in own else "No"), name
    assert met.keys() == {"Yes", "No", UNSURE}


def test_a_trump_is_high_once_the_others_have_shown_that_they_have_none():
    view = view_after("pass pass pass 2 KS 2H 3H 4H", "9S 6S QH 7D 4C")
    assert answer(view) == "Yes"


def test_a_trump_is_not_high_where_every_higher_one_must_be_in_a_hand():
    rules = ALL_RULES["ten-point"]
    hands = [hand for hand in random_play(rules, Random(1)) if len(hand.table.plays) == 1]
    views = map(hands[0].view, range(rules.players))
    answers = [answer(view) for view in views if any(map(view.table.is_trump, view.cards))]
    assert "No" in answers
    assert UNSURE not in answers
