"""What differs in a game, said to someone who knows another."""

from collections.abc import Callable, Iterator

from play.engine import Rules
from play.engine.cards import RANK_NAMES
from play.engine.points import OFF_RANKS, RANKS
from play.variants.rulebook.options import OPTIONS, plural, say
from play.wording.english import sentence
from play.wording.points import point_name


def _ranks_put_back(rules: Rules, known: Rules) -> Iterator[str]:
    for face in RANKS:
        if face in known.removed_ranks - rules.removed_ranks:
            yield f"The {plural(face)} are in the deck."


def _off_cards_lost(rules: Rules, known: Rules) -> Iterator[str]:
    for face, rank in OFF_RANKS.items():
        if face in known.off_cards - rules.off_cards:
            yield f"There is no off-{RANK_NAMES[rank]}."


def _points_lost(rules: Rules, known: Rules) -> Iterator[str]:
    points = {point.name: point for point in rules.points}
    for was in known.points:
        name, now = sentence(point_name(known, was)), points.get(was.name)
        if now is None:
            yield f"{name} does not score."
            continue
        if was.value > now.value == 1:
            yield f"{name} is worth only 1."
        if was.to_holder and not now.to_holder:
            yield f"{name} scores for the side that wins it in a trick."


LOST: dict[str, Callable[[Rules, Rules], Iterator[str]]] = {
    "removed_ranks": _ranks_put_back,
    "off_cards": _off_cards_lost,
    "points": _points_lost,
}
"""The options that are lists. The sentence for one says what is in it, and not what has gone."""


def what_differs(rules: Rules, known: Rules) -> list[str]:
    """Says each thing that the rulebook says of these rules and not of the known ones.

    What the known rules have and these lack is said too.
    """
    said = []
    for name in OPTIONS:
        if (here := say(rules, name)) and here != say(known, name):
            lost = LOST[name](rules, known) if name in LOST else ()
            said.append(" ".join((*lost, here)))
    return said
