"""A puzzle's themes, derived from what its right move gains over the tempting one."""

from collections.abc import Iterator
from itertools import chain

from play.bots.solver.goals import TakePoint
from play.coach.natural_moves import natural_moves
from play.coach.themes import card_themes, contract_theme, themes_at_the_table
from play.engine import Card, read_card
from tutorial.exercises.kinds.best import Best
from tutorial.exercises.kinds.play import Play
from tutorial.puzzles.playbook_lines import line_uses


def themes_of(exercise: Best | Play) -> list[str]:
    """Lists a puzzle's themes, the most telling first, and last its lines of the playbook."""
    if isinstance(exercise, Play):
        return list(_open_themes(exercise))
    themes = (
        themes_at_the_table(each.view, each.right[0], each.tempting, each.right, each.gain)
        for each in exercise.decisions
    )
    lines = (use.line_id for use in line_uses(exercise))
    return list(dict.fromkeys(chain(*themes, lines)))


def _open_themes(exercise: Play) -> Iterator[str]:
    view, goal, best = exercise.view, exercise.goal, read_card(exercise.solution()[0])
    if not isinstance(goal, TakePoint) or view.table.trump is None:
        yield contract_theme(view)
        return
    hand, prize = exercise.start, goal.award(exercise.start).card
    holders = {card: seat for seat, card in hand.table.plays}
    holders |= {card: seat for seat, cards in enumerate(hand.held) for card in cards}
    tempting = next(move for move in (*natural_moves(view), *view.legal_cards) if move != best)
    assert isinstance(tempting, Card)
    is_ours = prize is not None and view.is_friend(holders[prize])
    yield from card_themes(view, best, tempting, goal.name, is_ours)
