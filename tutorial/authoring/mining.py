"""Finds puzzles in games that Club plays against itself."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from math import inf
from random import Random

from play.arena.workers import in_parallel
from play.bots import Level, club, value_moves
from play.bots.driver import play_on
from play.bots.solver.minimax import Solver
from play.coach.figures import Figures, is_bidding, is_in_doubt
from play.coach.natural_moves import natural_moves
from play.coach.themes import PRIZES
from play.engine import Game, Hand, Phase, Record, Rules, SeatView, write_move, write_record
from play.engine.moves import Choice
from play.table.south import turned_to_south
from tutorial.authoring.variety import Quotas, likeness
from tutorial.exercises.goals import AT_THE_TABLE
from tutorial.exercises.grading import ACCEPTED, CLEARLY_WRONG, Unfair
from tutorial.exercises.kinds.best import Best
from tutorial.exercises.kinds.play import POINTS, read_goal
from tutorial.puzzles.puzzle import Puzzle, make_puzzle
from tutorial.puzzles.themes import themes_of

GAMES_A_ROUND = 12
MARGIN = 2
"""Standard errors to spare, so that an audit seldom overturns a verdict."""
GLANCE = 120
"""Samples for a first look."""
ABSURD_BID = 2.5
"""A bid that costs more points than this tempts nobody."""
OPEN_SIZES = (3, 3, 3, 4, 4, 4, 5)
CONTRACT_THEMES = {"game": "win-game", "make": "make-the-bid", "set": "set-the-bidder"}


def mine(rules: Rules, quotas: Quotas, seed: int, rounds: int) -> Iterator[list[Puzzle]]:
    """Each round's finds. They depend on the seed alone, not on the number of cores."""
    with in_parallel() as each:
        for number in range(rounds):
            seeds = [f"{seed} {number} {game}" for game in range(GAMES_A_ROUND)]
            games = list(each(partial(mine_game, rules, quotas), seeds))
            yield [puzzle for found in games for puzzle in found if quotas.add(puzzle)]


def numbered(puzzles: Iterable[Puzzle], first_id: int, seed: int) -> list[Puzzle]:
    """Shuffled, as the rare themes are found last."""
    shuffled = list(puzzles)
    Random(seed).shuffle(shuffled)
    return [replace(puzzle, id=number) for number, puzzle in enumerate(shuffled, first_id)]


def mine_game(rules: Rules, quotas: Quotas, seed: str) -> list[Puzzle]:
    """At most one puzzle from each hand."""
    rng, found = Random(seed), []
    game = Game.start(rules, rng)
    while True:
        *turns, last = game.hand, *play_on(game.hand, [Level.CLUB.turn] * rules.players, rng)
        turns = [hand for hand in turns if hand.table.phase not in (Phase.DISCARD, Phase.DRAW)]
        rng.shuffle(turns)
        tries = (_at_the_table(quotas, hand) for hand in turns)
        if puzzle := next(filter(None, tries), None) or _open_hand(quotas, turns, rng):
            found.append(replace(puzzle))  # a copy, without its exercise and solver
        game = Game((last,))
        if game.winner is not None:
            return found
        game = game.deal(rng)


def _at_the_table(quotas: Quotas, hand: Hand) -> Puzzle | None:
    """Three looks, each dearer than the last: Club's opinion, a few samples, and the grader."""
    view = hand.view(hand.table.turn)
    if len(view.legal_moves) < 2 or len(view.cards) < 3:
        return None
    guess = _by_opinion(view)
    if not (guess and quotas.is_new(likeness(view, *guess))):
        return None
    glance = _at_a_glance(hand, view)
    themes = themes_of(glance) if glance else []
    if not (themes and quotas.has_room(False, themes[0])):
        return None
    with suppress(Unfair):
        puzzle = make_puzzle(write_record(turned_to_south(hand)), AT_THE_TABLE, MARGIN)
        return puzzle if is_worth_solving(puzzle) else None
    return None


def _by_opinion(view: SeatView) -> tuple[Choice, Choice] | None:
    """Club's move and a natural one that looks bad, if no move looks middling."""
    liked = club.liked_choices(view)
    worths = {move: opinion.liking + opinion.penalty for move, opinion in liked.items()}
    best = max(worths, key=worths.__getitem__)
    gaps = {move: worths[best] - worth for move, worth in worths.items()}
    is_clear = not any(0.15 < gap < 0.35 for gap in gaps.values())
    if not is_clear or 2 * sum(gap <= 0.15 for gap in gaps.values()) > len(gaps):
        return None
    most = inf if view.legal_cards else ABSURD_BID
    return next(((best, move) for move in natural_moves(view) if 0.4 < gaps[move] < most), None)


def _at_a_glance(hand: Hand, view: SeatView) -> Best | None:
    values = value_moves(view, GLANCE)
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
    """It has a theme, a natural move is wrong, and a guess is no better than even."""
    exercise = puzzle.exercise
    assert isinstance(exercise, Best)
    view, tempting = exercise.view, exercise.tempting
    is_absurd = not view.legal_cards and exercise.figures[tempting].cost > ABSURD_BID
    is_tempting = tempting in natural_moves(view) and not is_absurd
    return bool(puzzle.themes) and is_tempting and 2 * len(exercise.right) <= len(exercise.figures)


def _open_hand(quotas: Quotas, turns: list[Hand], rng: Random) -> Puzzle | None:
    size = rng.choice(OPEN_SIZES)
    for hand in turns:
        view, rules = hand.view(hand.table.turn), hand.table.rules
        tricks_left = rules.hand_size - len(hand.table.tricks)
        # Where only trumps are played, few are left for the last tricks.
        is_short = tricks_left == size or (rules.follow == "trump_only" and tricks_left == size + 1)
        if is_short and hand.table.tricks and len(view.legal_cards) >= 3:
            prizes = {point.name for point in rules.points if not point.to_holder}
            goals = [goal for goal, point in POINTS.items() if point in prizes]
            goals.append("make" if is_bidding(view) else "set")
            for goal in rng.sample(goals, len(goals)):
                is_wanted = any(quotas.has_room(True, theme) for theme in _themes_for(goal))
                if is_wanted and _has_one_way(hand, view, goal):
                    return make_puzzle(write_record(turned_to_south(hand)), goal)
    return None


def _themes_for(goal: str) -> list[str]:
    if goal in CONTRACT_THEMES:
        return [CONTRACT_THEMES[goal]]
    return [f"{act}-{PRIZES.get(POINTS[goal], 'a-point')}" for act in ("save", "catch")]


def _has_one_way(hand: Hand, view: SeatView, goal: str) -> bool:
    """One card alone reaches the goal, and it is not the natural one."""
    solver = Solver(read_goal(goal, hand, view.side))
    if solver.goal.is_reached(hand) is not None:
        return False
    is_natural = solver.can_reach(hand.after(natural_moves(view)[0]))
    return not is_natural and len(solver.winning_cards(hand)) == 1
