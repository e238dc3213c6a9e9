"""What changes from one game to another: no question rests on a difference that comes later."""

from contextlib import suppress
from dataclasses import fields, replace
from random import Random

import pytest

from play.engine import PRESETS, Rules, Trick, Unplayable, score
from play.engine.scoring import awards
from tests.hands import ALL_RULES
from tutorial.course.changes import filled_in, traits_of_change, what_changes
from tutorial.course.lessons import shipped_content
from tutorial.course.traits import holds
from tutorial.exercises.kinds import KINDS

ENTRIES = {entry["id"]: entry for entry in shipped_content("changes")["step"]}
IN_SIGHT = {"players", "sides", "hand_size"}
SOME_PAIRS = [("classic", "pedro"), ("ten-point", "classic"), ("pedro", "five-point")]
# Each game is arrived at from three others, and its sample hands are played once for all three.
MANY_PAIRS = [
    (old, new) for new in PRESETS for old in Random(new).sample(sorted({*PRESETS} - {new}), 3)
]
MANY_PAIRS += [("smear", "random-1"), ("random-2", "smear"), ("open-draw", "four-pairs")]


def trick_under(table, trick):
    best = trick.plays[0]
    for play in trick.plays[1:]:
        best = play if table.beats(play.card, best.card) else best
    return Trick(trick.plays, best, table.suit_of(trick.plays[0].card), trick.points)


def the_engines_answer(task, view, rules):
    """What the engine makes of the same cards under these rules."""
    table = replace(view.table, rules=rules)
    table = replace(
        table,
        tricks=tuple(trick_under(table, trick) for trick in table.tricks),
        trick=table.trick and trick_under(table, table.trick),
    )
    view = replace(view, table=table)
    match task:
        case "legal":
            return view.legal_cards
        case "trumps":
            return [card for card in view.cards if table.is_trump(card)]
        case "trick-winner":
            return table.tricks[-1].winner
        case "low":
            return [award.side for award in awards(table) if award.point.name == "low"]
        case "points-taken":
            return score(table).taken[view.side]
        case "our-total":
            return score(table).scores[view.column]
        case "game-winner":
            return score(table).winner
        case "cheapest-bid":
            return view.legal_bids[:1]
        case "least-promise":
            return min(view.legal_moves)
        case "top-bid":
            return view.legal_bids[-1:]
        case "longest-trump":
            held = {s: len({*view.cards} & {*order}) for s, order in rules.trump_power.items()}
            return {suit for suit in held if held[suit] == max(held.values())}
        case "cards-to-draw":
            return rules.hand_size - sum(map(table.is_trump, view.cards))
    assert task == "least-discards", f"Work out the answer to {task} here."
    trumps = sum(map(table.is_trump, view.cards))
    return len(view.cards) - (trumps if rules.discard == "non_trumps" else rules.hand_size)


def undone(old, new, taught):
    """The new rules with the untaught differences undone, one at a time and then all together."""
    names = [field.name for field in fields(Rules) if field.name not in taught | IN_SIGHT]
    was = {name: getattr(old, name) for name in names if getattr(old, name) != getattr(new, name)}
    if "points" in was and "low" in taught:
        low = [point for point in new.points if point.name == "low"]
        was["points"] = (*low, *(point for point in old.points if point.name != "low"))
    if "points" in taught and "low" not in taught:
        held = any(point.name == "low" and point.to_holder for point in old.points)
        was["points"] = tuple(
            p._replace(to_holder=held) if p.name == "low" else p for p in new.points
        )
    for options in (*({name: value} for name, value in was.items()), was):
        with suppress(Unplayable):
            yield replace(new, **options)


def unfair_steps(old, new):
    taught = set()
    for step in what_changes(old, new):
        entry, view = filled_in(ENTRIES[step.id]), step.exercise.view
        taught.update(ENTRIES[step.id]["teaches"])
        task = next(entry[kind] for kind in KINDS if kind in entry)
        answer = the_engines_answer(task, view, new)
        if any(the_engines_answer(task, view, each) != answer for each in undone(old, new, taught)):
            yield step.id


def due_steps(old, new):
    traits = traits_of_change(old, new)
    return [name for name, entry in ENTRIES.items() if holds(filled_in(entry)["when"], traits)]


@pytest.mark.parametrize(
    ("old", "new"),
    [*SOME_PAIRS, *(pytest.param(*pair, marks=pytest.mark.thorough) for pair in MANY_PAIRS)],
)
def test_each_answer_is_the_same_with_the_untaught_differences_undone(old, new):
    assert what_changes(ALL_RULES[old], ALL_RULES[new])
    assert list(unfair_steps(ALL_RULES[old], ALL_RULES[new])) == []


@pytest.mark.parametrize(("old", "new"), SOME_PAIRS)
def test_no_difference_is_dropped_for_want_of_a_fair_position(old, new):
    old, new = ALL_RULES[old], ALL_RULES[new]
    assert [step.id for step in what_changes(old, new)] == due_steps(old, new)


def test_low_is_taught_before_a_hand_is_counted():
    steps = [step.id for step in what_changes(Rules(), PRESETS["pedro"].rules)]
    assert steps.index("low") < steps.index("points")
