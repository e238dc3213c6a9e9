"""Explains the few words that a playbook uses, as they stand under one game's rules."""

from play.engine import Point, Rules, Suit
from play.facts.points import MOST_BELOW_LOW
from play.playbook.lines import Playbook
from play.playbook.terms import is_possible, points_to_capture
from play.wording.english import counted, listed
from play.wording.points import point_name

ALIKE = {frozenset({"5", "off5"}): "a pedro", frozenset({"3", "off3"}): "a three"}
WORDS = (
    ("under a ten", "Under a ten", "A nine or lower, trump or not."),
    (
        "cheapest",
        "Cheapest",
        "Your lowest card that does not score. If all score, the lowest of those worth least. "
        "Between two of one rank, play either.",
    ),
    (
        "richest",
        "Richest",
        "Of the cards that the line allows, the one worth most, and the lowest of equals.",
    ),
    (
        "boss",
        "Boss",
        "A trump is a boss once you hold or have seen every higher one, even in this trick.",
    ),
    ("honor", "Honor", "The ace, king or queen."),
    ("sure", "Sure", "No opponent who is still to play could beat it, with any unseen card."),
    ("card points", "Card points", "Toward Game: ten 10, ace 4, king 3, queen 2, jack 1."),
)
"""What a line may say, the word that the key then gives, and its meaning."""


def big_point_name(rules: Rules) -> str:
    """Names the cards that are worth more than a point, as in "the three" or "a pedro"."""
    big = [point for point in points_to_capture(rules) if point.value > 1]
    if len(big) == 1:
        return _card_name(rules, big[0])
    return ALIKE.get(frozenset(point.name for point in big), "a card worth two points or more")


def key_to(book: Playbook, rules: Rules) -> dict[str, str]:
    """Returns each word that these lines use, with its meaning."""
    said = " ".join(f"{line.when} {line.play}" for line in book.lines)
    key = {"Scoring card": _scoring_cards(rules)}
    if rules.follow != "trump_only":
        key["Plain card"] = "Any card that is not a trump. Every trump is higher."
    return key | {word: meaning for sign, word, meaning in WORDS if sign in said}


def _card_name(rules: Rules, point: Point) -> str:
    return "the jack" if point.name == "J" else point_name(rules, point)


def _group(rules: Rules, points: list[Point]) -> str:
    """Names cards of one worth, as in "the jack and the ten (1 point each)"."""
    each = " each" if len(points) > 1 else ""
    names = listed(_card_name(rules, point) for point in points)
    return f"{names} ({counted(points[0].value, 'point')}{each})"


def _scoring_cards(rules: Rules) -> str:
    named = points_to_capture(rules)
    values = sorted({point.value for point in named}, reverse=True)
    groups = [_group(rules, [p for p in named if p.value == value]) for value in values]
    if groups:
        groups[0] = f"in trumps, {groups[0]}"
    if is_possible("may_be_low", rules):
        which = f"the lowest that you hold or have seen, if {_highest_low(rules)}"
        groups.append(f"a trump that may be Low ({which})")
    if any(point.name == "game" for point in rules.points):
        groups.append("any ten")
    if not groups:
        return "No card scores for the side that wins it under these rules."
    return f"From the richest down: {'; then '.join(groups)}."


def _highest_low(rules: Rules) -> str:
    rising = [card for card in reversed(list(rules.trump_power[Suit.SPADES])) if not card.is_joker]
    return f"no higher than the {rising[min(MOST_BELOW_LOW, len(rising) - 1)].face}"
