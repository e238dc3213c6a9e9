"""The short lesson on what changes from one game to another."""

from collections.abc import Callable
from functools import lru_cache

from play.engine import Rules
from tutorial.course.lessons import COURSES_KEPT, place_of, shipped_content
from tutorial.course.positions.samples import Samples
from tutorial.course.step_reader import Entry, StepReader, faults_at
from tutorial.course.traits import Traits, traits_of
from tutorial.exercises.steps import Step

ASPECTS: dict[str, Callable[[Rules], object]] = {
    "seating": lambda rules: (rules.players, rules.sides),
    "off_card_ranks": lambda rules: rules.off_cards,
    "joker_place": lambda rules: rules.jokers and rules.joker_rank,
    "worths": lambda rules: {(point.name, point.value) for point in rules.points},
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
    reader = StepReader(Samples(new), traits_of_change(old, new))

    def read(entry: Entry) -> Step | None:
        with faults_at(place_of("changes.toml", "step", entry["id"])):
            return reader.read(filled_in(entry))

    return tuple(filter(None, map(read, shipped_content("changes")["step"])))
