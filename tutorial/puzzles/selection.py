"""Decides which of the shipped puzzles are served under some rules, and moves them there."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from play.engine import PRESETS, Hand, Move, PitchError, Rules, Suit, read_record, write_record
from play.engine.families import MODELS, family_of
from play.engine.stages import RuleStage
from tutorial.exercises.kinds.play import POINTS
from tutorial.puzzles.bank import in_rotation
from tutorial.puzzles.puzzle import Puzzle

ENOUGH = 100
"""With fewer puzzles than this under their own rules, a learner gets the model game's bank."""
SELECTIONS_KEPT = len(PRESETS) + 6
OPEN_HAND_STAGES = (RuleStage.PLAY, RuleStage.TIES)
"""With every card face up, only these decide who wins a card. Replaying the record shows whether
the earlier stages allow it, and each goal is checked against the points."""


class Selection(NamedTuple):
    """The puzzles that a learner is served."""

    rules: Rules
    """What they are played under: the learner's, or else the family's model game."""
    puzzles: list[Puzzle]


def selection_for(rules: Rules) -> Selection:
    """Selects the puzzles that carry over to these rules or, if few do, the family's whole bank."""
    game = MODELS[family_of(rules)]
    model = PRESETS[game].rules
    if rules != model and len(fitting := _fitting(game, rules)) >= ENOUGH:
        return Selection(rules, fitting)
    return Selection(model, in_rotation(game))


@lru_cache(maxsize=SELECTIONS_KEPT)
def _fitting(game: str, rules: Rules) -> list[Puzzle]:
    model = PRESETS[game].rules
    if not rules.agrees_with(model, OPEN_HAND_STAGES):
        return []
    is_same_race = differ_only_in_target(model, rules)

    def fits(puzzle: Puzzle) -> bool:
        if not puzzle.is_open:
            return is_same_race and bool(_moved_totals(_written_totals(puzzle), model, rules))
        if not _has_the_same_goal(puzzle, model, rules):
            return False
        # Replaying a record is slow, and where only the target differs it cannot fail.
        return is_same_race or moved_to(puzzle, rules) is not None

    return list(filter(fits, in_rotation(game)))


def differ_only_in_target(old: Rules, new: Rules) -> bool:
    """Whether two sets of rules are the same game, played to totals that may differ."""
    return replace(new, target=old.target) == old


def moved_to(puzzle: Puzzle, rules: Rules) -> Puzzle | None:
    """Sets the puzzle under these rules, if it is legal there and has the same answer.

    The answer to a puzzle at the table rests on how everyone bids and plays, so it moves only to
    the same game with another target, where each side is left as far from winning as it was.
    """
    if (hand := read_record(puzzle.position).full_hand) is None:
        return None
    table, old = hand.table, hand.table.rules
    totals: tuple[int, ...] | None = None
    if differ_only_in_target(old, rules) and not puzzle.is_open:
        totals = _moved_totals(table.scores, old, rules)
    elif _has_the_same_play(hand, rules) and _has_the_same_goal(puzzle, old, rules):
        totals = (0,) * rules.columns
    if totals is None:
        return None
    try:
        start = Hand.start(rules, table.dealer, totals, hand.dealt, hand.kitty)
        moved = start.play(*_moves_under(rules, hand))
    except PitchError:
        return None
    was_slam, is_slam = table.bid > old.hand_points, moved.table.bid > rules.hand_points
    if moved.held != hand.held or moved.table.trump is not table.trump or was_slam != is_slam:
        return None
    return replace(puzzle, position=write_record(moved))


def _written_totals(puzzle: Puzzle) -> list[int]:
    """Reads a shipped puzzle's totals without the cost of reading its whole record."""
    line = re.search(r"^Score: .*", puzzle.position, re.MULTILINE)
    return [int(total) for total in re.findall(r"-?[0-9]+", line[0])] if line else [0]


def _moved_totals(totals: Sequence[int], old: Rules, new: Rules) -> tuple[int, ...] | None:
    """Moves the totals along with the target, unless the distance from zero could matter.

    It does matter where totals stop at zero, and a moon is worth less to a side that is below it.
    """
    moved = tuple(total + new.target - old.target for total in totals)
    has_a_race = not old.hands and old.floor == "none"
    return moved if has_a_race and min(*totals, *moved) >= 0 else None


def _has_the_same_play(hand: Hand, rules: Rules) -> bool:
    """Whether the rest of an open hand is played alike under these rules."""
    old = hand.table.rules
    is_trump_settled = bool(hand.table.plays) or rules.agrees_with(old, [RuleStage.TRUMP])
    has_same_slam = hand.table.bid <= old.hand_points or differ_only_in_target(old, rules)
    return is_trump_settled and has_same_slam and rules.agrees_with(old, OPEN_HAND_STAGES)


def _moves_under(rules: Rules, hand: Hand) -> list[Move]:
    """Lists the hand's moves, with trump named aloud only if these rules have it so."""
    table, moves = hand.table, list(hand.moves)
    if rules.trump_by == "lead":
        return [move for move in moves if not isinstance(move, Suit)]
    if table.rules.trump_by == "lead" and table.trump:
        moves.insert(len(table.bids), table.trump)
    return moves


def _has_the_same_goal(puzzle: Puzzle, old: Rules, new: Rules) -> bool:
    differing = {point.name for point in {*old.points} ^ {*new.points}}
    if puzzle.goal in POINTS:
        return POINTS[puzzle.goal] not in differing
    return puzzle.is_open and not differing
