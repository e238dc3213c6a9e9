"""The short lesson on what changes from one game to another."""

from collections.abc import Callable
from functools import lru_cache, partial

from play.engine import Rules
from tutorial.course.known_rules import is_answered_alike, known_rules
from tutorial.course.lessons import COURSES_KEPT, place_of, shipped_content
from tutorial.course.positions.samples import Samples
from tutorial.course.step_reader import Entry, StepReader, faults_at
from tutorial.course.traits import Traits, traits_of, worded
from tutorial.exercises.kinds import KINDS
from tutorial.exercises.steps import Step

ASPECTS: dict[str, Callable[[Rules], object]] = {
    "seating": lambda rules: (rules.players, rules.sides),
    "off_card_ranks": lambda rules: rules.off_cards,
    "joker_place": lambda rules: rules.jokers and rules.joker_rank,
    "low_rule": lambda rules: [point.to_holder for point in rules.points if point.name == "low"],
    "worths": lambda rules: {
        p._replace(to_holder=False) if p.name == "low" else p for p in rules.points
    },
    "length": lambda rules: (rules.hands, rules.hands or rules.target),
    "nobody_bids": lambda rules: (rules.all_pass, rules.least_stuck_bid - rules.min_bid),
    "dealing": lambda rules: (rules.deal, rules.hand_size, rules.discard),
    "top_bid": lambda rules: (rules.slam, rules.slam_pays),
}
"""Groups of options that a player takes in as one thing."""


def traits_of_change(old: Rules, new: Rules) -> Traits:
    """Gives the new rules' traits, and those that start with "was-" and "differs-"."""
    was, now, changed = traits_of(old), traits_of(new), new.differences(old)
    return {
        **now,
        **{f"was-{name}": held for name, held in was.items()},
        **{f"differs-{name}": held != now[name] for name, held in was.items()},
        **{f"differs-{option}": option in changed for option in new.options()},
        **{f"differs-{name}": of(old) != of(new) for name, of in ASPECTS.items()},
    }


def filled_in(entry: Entry) -> Entry:
    """Completes an entry from the step that it is `like`, whose condition must hold too."""
    entry = {key: value for key, value in entry.items() if key != "teaches"}
    if "like" not in entry:
        return {"show": ["winning", "trump"]} | entry
    slug, step_id = entry["like"].split("/")
    lesson = shipped_content(f"lessons/{slug}")
    model = next(step for step in lesson["step"] if step["id"] == step_id and "find" in step)
    traits = " ".join(part.get("when", "") for part in (lesson, model, entry)).split()
    when = " ".join(trait for trait in traits if trait != f"no-had-{step_id}")
    whole = {"show": lesson["show"]} | model | entry | {"when": when}
    return {key: value for key, value in whole.items() if key not in ("like", "position", "notes")}


@lru_cache(maxsize=COURSES_KEPT)
def what_changes(old: Rules, new: Rules) -> tuple[Step, ...]:
    """Lays out the steps. Each has a position whose answer rests only on what is taught by then."""
    traits, taught, steps = traits_of_change(old, new), list[str](), list[Step]()
    for entry in shipped_content("changes")["step"]:
        with faults_at(place_of("changes.toml", "step", entry["id"])):
            known = known_rules(old, new, [*taught, *entry["teaches"]])
            step = _fair_step(filled_in(entry), new, traits, known)
        if step:
            steps.append(step)
            taught += entry["teaches"]
    return tuple(steps)


def _fair_step(entry: Entry, rules: Rules, traits: Traits, known: Rules) -> Step | None:
    kind = next(kind for kind in KINDS if kind in entry)
    is_fair = partial(is_answered_alike, kind=kind, task=worded(entry[kind], traits), known=known)
    return StepReader(Samples(rules), traits, is_fair=is_fair).read(entry)
