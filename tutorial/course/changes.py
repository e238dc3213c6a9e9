"""The short lesson on what changes from one game to another."""

from collections.abc import Callable
from functools import lru_cache

from play.engine import Rules
from tutorial.course.lessons import COURSES_KEPT, shipped_content
from tutorial.course.positions.samples import Samples
from tutorial.course.step_reader import Entry, StepReader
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
"""Options that a player takes in as one thing."""


def _traits(old: Rules, new: Rules) -> Traits:
    was, now, changed = traits_of(old), traits_of(new), new.differences(old)
    return {
        **now,
        **{f"was-{name}": held for name, held in was.items()},
        **{f"differs-{name}": held != now[name] for name, held in was.items()},
        **{f"differs-{option}": option in changed for option in new.options()},
        **{f"differs-{name}": of(old) != of(new) for name, of in ASPECTS.items()},
    }


def _filled_in(entry: Entry) -> Entry:
    """Both its own condition and that of the step which it is like must hold."""
    if "like" not in entry:
        return {"show": ["winning", "trump"]} | entry
    slug, step_id = entry["like"].split("/")
    lesson = shipped_content(f"lessons/{slug}")
    (model,) = (step for step in lesson["step"] if step["id"] == step_id)
    when = " ".join(part.get("when", "") for part in (lesson, model, entry))
    whole = {"show": lesson["show"]} | model | entry | {"when": when}
    return {key: value for key, value in whole.items() if key not in ("like", "position")}


@lru_cache(maxsize=COURSES_KEPT)
def what_changes(old: Rules, new: Rules) -> tuple[Step, ...]:
    reader = StepReader(Samples(new), _traits(old, new))
    entries = map(_filled_in, shipped_content("changes")["step"])
    return tuple(filter(None, map(reader.read, entries)))
