"""Explains the few words that a playbook uses, as they stand under one game's rules."""

from play.engine import Point, Rules, Suit
from play.facts.points import MOST_BELOW_LOW
from play.playbook.lines import Playbook
from play.playbook.terms import is_possible, points_to_capture
from play.wording.english import listed
from play.wording.points import point_name

ALIKE = {frozenset({"5", "off5"}): "a pedro", frozenset({"3", "off3"}): "a three"}


def big_point_name(rules: Rules) -> str:
    """Names the cards that are worth more than a point, as in "the three" or "a pedro"."""
    big = [point for point in points_to_capture(rules) if point.value > 1]
    if len(big) == 1:
        return _card_name(rules, big[0])
    return ALIKE.get(frozenset(point.name for point in big), "a card worth two points or more")


def key_to(book: Playbook, rules: Rules) -> dict[str, str]:
    """Returns each word that these lines use, with its meaning."""
    terms = {term for line in book.lines for term in line.rule.terms}
    key = {"Scoring card": _scoring_cards(rules)}
    if rules.follow != "trump_only":
        key["Plain card"] = (
            "Any card that is not a trump. Every trump is higher than every plain card."
        )
    key["Cheapest"] = "Your lowest card that does not score. If all score, the one worth least."
    if "richest" in terms:
        key["Richest"] = (
            "The scoring card worth most, and the lowest of equals. If none scores, the lowest."
        )
    if terms & {"top_trump", "not_top_trump", "top_trump_held", "one_top_trump_held"}:
        key["Boss"] = "A trump is a boss once every higher one has been played or is in your hand."
    if "no_honor_winning" in terms:
        key["Honor"] = "The ace, king or queen."
    if terms & {"sure", "trick_sure", "trick_unsure"}:
        key["Surely ours"] = (
            "No opponent who is still to play could beat it, with any card that you have not seen."
        )
    if terms & {"rich_trick", "trick_worth_a_trump", "most_card_points"}:
        key["Card points"] = "They count toward Game: ten 10, ace 4, king 3, queen 2, jack 1."
    return key


def _card_name(rules: Rules, point: Point) -> str:
    return "the jack" if point.name == "J" else point_name(rules, point)


def _scoring_cards(rules: Rules) -> str:
    named = points_to_capture(rules)
    values = sorted({point.value for point in named}, reverse=True)
    groups = [listed(_card_name(rules, p) for p in named if p.value == value) for value in values]
    if groups:
        groups[0] = f"in trumps, {groups[0]}"
    if is_possible("may_be_low", rules):
        groups.append(f"a trump that may be Low (the lowest yet seen, if {_highest_low(rules)})")
    if any(point.name == "game" for point in rules.points):
        groups.append("any ten")
    if not groups:
        return "No card scores for the side that wins it under these rules."
    return f"From the richest down: {'; then '.join(groups)}."


def _highest_low(rules: Rules) -> str:
    rising = [card for card in reversed(list(rules.trump_power[Suit.SPADES])) if not card.is_joker]
    return f"no higher than the {rising[min(MOST_BELOW_LOW, len(rising) - 1)].face}"
