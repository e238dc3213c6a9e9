"""Keeps the bank even across its themes, and free of near-twins."""

from collections import Counter
from collections.abc import Collection, Iterable

from play.coach.natural_moves import longest_suits_top
from play.engine import Card, Phase, SeatView, read_card
from play.engine.moves import Choice
from play.facts import Facts, is_bidding
from tutorial.exercises.kinds.best import Best
from tutorial.puzzles.playbook_lines import LineUse, line_uses
from tutorial.puzzles.puzzle import Puzzle

ALIKE = 6
"""The most puzzles that may pose one problem with different cards."""
FOR_A_LINE, EXCEPTIONS = 16, 3
"""How many puzzles the miner seeks for each line of the playbook, and how many of them break it."""

Likeness = tuple[str, str]
"""A loose one, which a few puzzles may share, and a close one, which none may."""


def likeness(view: SeatView, right: Choice, tempting: Choice) -> Likeness:
    table, facts = view.table, Facts(view)

    def role(move: Choice) -> object:
        if isinstance(move, frozenset):
            return sum(card.points for card in view.cards if card not in move)
        if not isinstance(move, Card):
            return move
        if table.phase is Phase.CALL:
            return table.trumps.index(move)
        if table.trump is None:
            return move.rank, len(facts.trumps_held_with(move.suit))
        return table.is_trump(move), facts.is_on_top(move), facts.point_won_with(move)

    place: object
    if trick := table.trick:
        place = len(view.still_to_play) == 1, trick.led is table.trump, view.is_friend(trick.winner)
    elif table.trump:
        place = is_bidding(view), len(table.tricks)
    else:
        is_late = max(table.scores) + table.rules.hand_points >= table.rules.target
        place = () if view.legal_cards else (len(table.bids), table.bid, is_bidding(view), is_late)
    suit = table.trump or longest_suits_top(view).suit
    ranks = sorted(card.rank for card in view.cards if card.suit is suit)
    ranks = ranks or sorted(card.rank for card in view.cards)  # or all such hands would be twins
    loose = place, role(right), role(tempting)
    return str(loose), str((loose, ranks))


def joined(decisions: Iterable[Likeness]) -> Likeness:
    loose, close = zip(*decisions, strict=True)
    return " ".join(loose), " ".join(close)


def likeness_of(puzzle: Puzzle) -> Likeness:
    exercise = puzzle.exercise
    if isinstance(exercise, Best):
        return joined(likeness(d.view, d.right[0], d.tempting) for d in exercise.decisions)
    first = read_card(exercise.solution()[0])
    loose, close = likeness(exercise.view, first, first)
    return f"{puzzle.goal} {loose}", f"{puzzle.goal} {close}"


class Quotas:
    """What has been found so far. A shelf holds the puzzles of one kind with one first theme.

    `aims` are the lines of the playbook for which puzzles are sought. A line that lacks some gets
    them whatever the shelves hold, and may pose one problem more often than `ALIKE` allows.
    """

    def __init__(self, at_the_table: int, open_hands: int, aims: Collection[str] = ()) -> None:
        self.aims = aims
        self.room = {False: at_the_table, True: open_hands}
        self.shelves: Counter[tuple[bool, str]] = Counter()
        self.likenesses: Counter[str] = Counter()
        self.lines: Counter[LineUse] = Counter()

    def lacks(self, use: LineUse) -> bool:
        """Whether a line that is aimed at needs more puzzles in which it holds, or exceptions."""
        if use.line_id not in self.aims:
            return False
        exceptions = min(EXCEPTIONS, self.lines[use._replace(holds=False)])
        return self.lines[use] + exceptions < FOR_A_LINE if use.holds else exceptions < EXCEPTIONS

    def is_short(self, line_id: str) -> bool:
        return any(self.lacks(LineUse(line_id, holds)) for holds in (True, False))

    def has_room(self, is_open: bool, theme: str) -> bool:
        return bool(self.aims) or self.shelves[is_open, theme] < self.room[is_open]

    def is_new(self, likeness: Likeness) -> bool:
        loose, close = (self.likenesses[key] for key in likeness)
        return not close and (loose < ALIKE or bool(self.aims))

    def add(self, puzzle: Puzzle) -> bool:
        """Counts a find if it is still wanted, and says whether it was."""
        if self.aims and not any(map(self.lacks, line_uses(puzzle.exercise))):
            return False
        has_room = self.has_room(puzzle.is_open, puzzle.themes[0])
        if is_wanted := has_room and self.is_new(likeness_of(puzzle)):
            self.count(puzzle)
        return is_wanted

    def count(self, puzzle: Puzzle) -> None:
        self.shelves[puzzle.is_open, puzzle.themes[0]] += 1
        self.likenesses.update(likeness_of(puzzle))
        self.lines.update(line_uses(puzzle.exercise))
