"""Plays the other seats' cards to finish a trick after an answer, and says what they did."""

from play.bots.solver.goals import TakeTricks
from play.bots.solver.minimax import Solver, must_go_out
from play.engine import Hand, Word
from play.wording.seats import seat_does
from tutorial.exercises.base import Scene


def finish_trick(hand: Hand, seat: int) -> tuple[Scene, ...]:
    """Plays the other seats' cards to the end of the trick, each side taking it if it can."""
    number = len(hand.table.tricks)
    solver = Solver(TakeTricks(hand.table.side_of(seat), 1, number, number + 1))
    scenes = []
    while hand.table.trick and hand.table.turn != seat:
        hand = hand.after(Word.OUT if must_go_out(hand) else solver.best_card(hand))
        scenes.append(Scene(hand.view(seat)))
    return tuple(scenes)


def what_befell(scenes: tuple[Scene, ...]) -> str:
    """Says so if the other side has just taken the trick from the learner's."""
    if not scenes or scenes[-1].view.table.trick:
        return ""
    view = scenes[-1].view
    trick = view.table.tricks[-1]
    seats = [play.seat for play in trick.plays]
    if view.is_friend(trick.winner) or seats.index(trick.winner) < seats.index(view.seat):
        return ""
    is_ruff = view.table.suit_of(trick.best.card) is not trick.led
    does = seat_does(view, trick.winner, "trump" if is_ruff else "win")
    prize = max(trick.cards, key=lambda card: (card != trick.best.card, card.points))
    has_game = any(point.name == "game" for point in view.table.rules.points)
    loss = f", and the {prize} goes with the trick" if prize.points and has_game else ""
    return f" {does} with the {trick.best.card}{loss}."
