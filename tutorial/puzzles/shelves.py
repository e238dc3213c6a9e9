"""Which of the shipped puzzles are served under some rules."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from play.engine import PRESETS, Hand, PitchError, Rules, read_record, write_record
from play.engine.families import MODELS, family_of
from tutorial.exercises.kinds.play import POINTS
from tutorial.puzzles.bank import in_rotation
from tutorial.puzzles.puzzle import Puzzle

ENOUGH = 100
SHELVES_KEPT = len(PRESETS) + 6
WHO_WINS_WHAT = {"players", "sides", "removed_ranks", "off_cards", "jokers", "joker_rank"}
WHO_WINS_WHAT |= {"joker_tie", "deal", "hand_size", "follow", "game_tie", "trump_by"}
"""With every card face up, no other option can change who wins a card. Replaying the record
shows whether the rest allow it."""


class Shelf(NamedTuple):
    rules: Rules
    """What they are played under: the learner's, or else the family's model game."""
    puzzles: list[Puzzle]


def shelf_for(rules: Rules) -> Shelf:
    game = MODELS[family_of(rules)]
    model = PRESETS[game].rules
    if rules != model and len(fitting := _fitting(game, rules)) >= ENOUGH:
        return Shelf(rules, fitting)
    return Shelf(model, in_rotation(game))


@lru_cache(maxsize=SHELVES_KEPT)
def _fitting(game: str, rules: Rules) -> list[Puzzle]:
    if rules.differences(PRESETS[game].rules).keys() & WHO_WINS_WHAT:
        return []
    model = PRESETS[game].rules
    alike = [puzzle for puzzle in in_rotation(game) if _has_the_same_goal(puzzle, model, rules)]
    return [puzzle for puzzle in alike if moved_to(puzzle, rules)] if alike[ENOUGH - 1 :] else []


def moved_to(puzzle: Puzzle, rules: Rules) -> Puzzle | None:
    """The same open hand under these rules, if it is legal there and has the same answer.

    A puzzle at the table never moves, as its answer rests on how everyone bids and plays.
    """
    record = read_record(puzzle.position)
    table = record.table
    if rules.differences(table.rules).keys() & WHO_WINS_WHAT:
        return None
    if not _has_the_same_goal(puzzle, table.rules, rules) or table.bid > table.rules.hand_points:
        return None
    hand = record.hand()
    try:
        start = Hand.start(rules, table.dealer, (0,) * rules.columns, hand.dealt, hand.kitty)
        moved = start.play(*hand.moves)
    except PitchError:
        return None
    is_alike = moved.held == hand.held and moved.table.bid <= rules.hand_points
    return replace(puzzle, position=write_record(moved)) if is_alike else None


def _has_the_same_goal(puzzle: Puzzle, old: Rules, new: Rules) -> bool:
    differing = {point.name for point in {*old.points} ^ {*new.points}}
    if puzzle.goal in POINTS:
        return POINTS[puzzle.goal] not in differing
    return puzzle.is_open and not differing
