"""Whether a position makes a puzzle at the table.

It gets three looks, each dearer than the last: Club's opinion, a few samples, and the grader.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from math import inf
from typing import NamedTuple

from play.bots import club, value_moves
from play.bots.valuation import value_choices
from play.coach.figures import Figures, is_in_doubt
from play.coach.natural_moves import natural_choices, natural_discards, natural_moves
from play.coach.turns import has_choice
from play.engine import Hand, Phase, Record, SeatView, write_move, write_record
from play.engine.moves import Choice
from play.playbook import playbook_for
from play.table.south import turned_to_south
from tutorial.authoring.variety import Quotas, joined, likeness
from tutorial.exercises.goals import AT_THE_TABLE, PLAN
from tutorial.exercises.kinds.best import Best
from tutorial.exercises.kinds.plan import MOST_DECISIONS, next_decision
from tutorial.exercises.standards import ACCEPTED, CLEARLY_WRONG, Unfair
from tutorial.puzzles.estimates import HARD, of_a_decision, of_a_plan
from tutorial.puzzles.playbook_lines import line_use
from tutorial.puzzles.puzzle import Puzzle, make_puzzle
from tutorial.puzzles.themes import themes_of

MARGIN = 2
"""Standard errors to spare, so that an audit seldom overturns a verdict."""
GLANCE = 120
"""Samples for a first look."""
ABSURD_BID = 2.5
"""A bid that costs more points than this tempts nobody."""
NEARLY_HARD = HARD - 100
"""Club's opinion gives only a rough rating."""


class Guess(NamedTuple):
    hand: Hand
    best: Choice
    tempting: Choice
    wrong: dict[Choice, float]
    is_only_move: bool

    @property
    def view(self) -> SeatView:
        return self.hand.view(self.hand.table.turn)


def at_the_table(quotas: Quotas, hand: Hand) -> Puzzle | None:
    guess = _first_guess(hand)
    return _graded(quotas, [guess]) if guess else None


def hard_one(quotas: Quotas, hand: Hand) -> Puzzle | None:
    """Looks for a plan of two or three moves, or a card that habit and the rule-based bot miss."""
    if not (first := _first_guess(hand)):
        return None
    guesses = [first]
    while len(guesses) < MOST_DECISIONS and (last := guesses[-1]).is_only_move:
        later = next_decision(last.hand, last.best)
        if not (guess := later and _by_opinion(later)):
            break
        guesses.append(guess)
    rating = of_a_plan(of_a_decision(guess.view, guess.wrong) for guess in guesses)
    # Habit gets most bids wrong, so a lone bid's rating says little.
    if rating < NEARLY_HARD or not (guesses[1:] or first.view.legal_cards):
        return None
    puzzle = _graded(quotas, guesses)
    return puzzle if puzzle and (puzzle.goal == PLAN or puzzle.rating >= HARD) else None


def on_a_line(quotas: Quotas, hand: Hand) -> Puzzle | None:
    """Finds a card for a line of the playbook that is short of puzzles, or of exceptions."""
    table, view = hand.table, hand.view(hand.table.turn)
    if table.phase is not Phase.PLAY or not view.legal_cards[1:]:
        return None
    # The line's own rule is the cheapest screen, but it can speak only once trump is named.
    if table.trump and not quotas.is_short(playbook_for(table.rules).pick(view).line.id):
        return None
    guess = _by_opinion(hand)  # even with two cards left, which is when some lines matter most
    use = line_use(guess.view, guess.wrong) if guess else None
    return _graded(quotas, [guess]) if guess and use and quotas.lacks(use) else None


def at_a_discard(quotas: Quotas, hand: Hand) -> Puzzle | None:
    table, view = hand.table, hand.view(hand.table.turn)
    if not (table.phase is Phase.DISCARD and table.exchange and has_choice(view)):
        return None
    if table.exchange.is_mid_turn or not quotas.has_room(False, "the-discard"):
        return None
    best, natural = next(iter(_gaps(view))), natural_discards(view)
    if {best} == {*natural}:
        return None
    values = value_choices(view, {best, *natural}, GLANCE, seed=0)
    is_clear = any(values[each].cost >= CLEARLY_WRONG + values[each].error for each in natural)
    return _made(hand, AT_THE_TABLE) if is_clear and is_in_doubt(values[best].win_chance) else None


def _first_guess(hand: Hand) -> Guess | None:
    return _by_opinion(hand) if len(hand.held[hand.table.turn]) >= 3 else None


def _graded(quotas: Quotas, guesses: Sequence[Guess]) -> Puzzle | None:
    if not quotas.is_new(joined(likeness(g.view, g.best, g.tempting) for g in guesses)):
        return None
    glance = _at_a_glance(guesses[0])
    themes = themes_of(glance) if glance else []
    if not (glance and themes and quotas.has_room(False, themes[0])):
        return None
    if not guesses[1:]:
        return _made(guesses[0].hand, AT_THE_TABLE)
    # Both moves must pass, so a closer look at each is cheaper than the grader's failing.
    looks = (guesses[1], GLANCE), (guesses[0], 4 * GLANCE), (guesses[1], 4 * GLANCE)
    is_promising = not glance.right[1:] and all(_at_a_glance(*look) for look in looks)
    return _made(guesses[0].hand, PLAN) if is_promising else None


def _made(hand: Hand, goal: str) -> Puzzle | None:
    with suppress(Unfair):
        puzzle = make_puzzle(write_record(turned_to_south(hand)), goal, MARGIN)
        return puzzle if is_worth_solving(puzzle) else None
    return None


def _gaps(view: SeatView) -> dict[Choice, float]:
    """How much less Club likes each choice than its favorite, which comes first."""
    liked = club.liked_choices(view)
    worths = {move: opinion.liking + opinion.penalty for move, opinion in liked.items()}
    ranked = sorted(worths, key=worths.__getitem__, reverse=True)
    return {move: worths[ranked[0]] - worths[move] for move in ranked}


def _by_opinion(hand: Hand) -> Guess | None:
    """Club's move and a natural one that looks bad, if no move looks middling."""
    view = hand.view(hand.table.turn)
    if view.table.phase is Phase.DISCARD or len(view.legal_moves) < 2:
        return None
    gaps = _gaps(view)
    wrong = {move: gap for move, gap in gaps.items() if gap > 0.15}
    if 2 * len(wrong) < len(gaps) or min(wrong.values()) < 0.35:
        return None
    most = inf if view.legal_cards else ABSURD_BID
    tempting = next((move for move in natural_moves(view) if 0.4 < gaps[move] < most), None)
    if tempting is None:
        return None
    return Guess(hand, next(iter(gaps)), tempting, wrong, len(wrong) == len(gaps) - 1)


def _at_a_glance(guess: Guess, samples: int = GLANCE) -> Best | None:
    hand, view = guess.hand, guess.view
    values = value_moves(view, samples)
    right = [value for value in values if value.cost <= ACCEPTED + value.error / 2]
    wrong = {value.move: value for value in values if value not in right}
    tempting = next((move for move in natural_moves(view) if move in wrong), None)
    is_clear = all(value.cost >= CLEARLY_WRONG + value.error / 2 for value in wrong.values())
    if tempting is None or not is_clear or not is_in_doubt(values[0].win_chance):
        return None
    glance, write = Best(Record.of(hand), "move"), partial(write_move, view.table.rules)
    glance.working = {
        "right": [write(value.move) for value in right],
        "tempting": write(tempting),
        "facts": {write(value.move): Figures.of(value) for value in values},
    }
    return glance


def is_worth_solving(puzzle: Puzzle) -> bool:
    """Whether a puzzle has a theme and a wrong natural move, and a guess is no better than even."""
    exercise = puzzle.exercise
    assert isinstance(exercise, Best)
    view, tempting = exercise.view, exercise.tempting
    is_absurd = not view.legal_cards and exercise.figures[tempting].cost > ABSURD_BID
    is_tempting = tempting in natural_choices(view) and not is_absurd
    return bool(puzzle.themes) and is_tempting and 2 * len(exercise.right) <= len(exercise.figures)
