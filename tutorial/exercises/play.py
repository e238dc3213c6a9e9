"""Play: play on toward a goal with every card face up. An exact solver has the other seats."""

from collections.abc import Iterator

from play.bots.goals import DecideBid, Goal, TakePoint, TakeTricks
from play.bots.solver import Solver
from play.engine import Hand, IllegalMove, Phase, Record, Unreadable, read_card
from tutorial.exercises.base import Answer, ContentError, Exercise, Outcome, Scene, look_up
from tutorial.exercises.endings import how_it_ended

POINTS = {"low": "low", "jack": "J", "game": "game"}


def read_goal(task: str, hand: Hand, side: int) -> Goal:
    table = hand.table
    name, _, count = task.partition(" ")
    if name == "tricks" and count.isdecimal():
        return TakeTricks(side, int(count), len(table.tricks), table.rules.hand_size)
    goals: dict[str, Goal] = {name: TakePoint(side, point) for name, point in POINTS.items()}
    goals["make" if table.bidding_side == side else "set"] = DecideBid(side)
    return look_up(goals, task)


class Play(Exercise):
    """An answer is the learner's own cards, in order."""

    kind = "play"

    def __init__(self, record: Record, task: str) -> None:
        super().__init__(record)
        self.start = record.hand()
        if self.start.table.phase is not Phase.PLAY or not self.view.is_my_turn:
            raise ContentError("It must be South's turn to play a card.")
        self.goal = read_goal(task, self.start, self.view.side)
        self.solver = Solver(self.goal)

    def answers(self) -> Iterator[Answer]:
        """Every card at each turn of the solution. Whole lines would run to thousands."""
        solution = self.solution()
        for turn in range(len(solution)):
            kept = solution[:turn]
            yield from ((*kept, card.code) for card in self.scene(kept).view.legal_cards)

    def scene(self, kept: Answer = ()) -> Scene:
        return self._scene(self._after(kept))

    def grade(self, answer: Answer) -> Outcome:
        if not answer:
            raise Unreadable("Play a card.")
        before, card = self._after(answer[:-1]), read_card(answer[-1])
        steps = self._run_on(before.play(card))
        scenes, end = tuple(map(self._scene, steps)), steps[-1]
        reached = self.solver.verdict(end)
        if reached is None:
            return Outcome(scenes=scenes, kept=answer)
        ending = how_it_ended(self.goal, end, self.view.seat, since=self.start)
        if reached:
            return Outcome("right", ending, scenes, kept=answer)
        named = "" if before.table.trump else f", which makes {card.suit.plural} trump"
        return Outcome(
            "wrong",
            f"After the {card}{named}, they can always stop you. {ending}",
            scenes,
            kept=answer[:-1],
            line=end.table.tricks[len(before.table.tricks) :],
        )

    def solution(self, kept: Answer = ()) -> Answer:
        if not self.solver.can_reach(self.start):
            raise ContentError("No line reaches the goal.")
        line = (*kept, self.solver.best_card(self._after(kept)).code)
        return line if self.grade(line).verdict else self.solution(line)

    def hint(self, kept: Answer = ()) -> str:
        hand = self._after(kept)
        card = self.solver.best_card(hand)
        played = hand.after(card)
        while played.table.trick:
            played = played.after(self.solver.best_card(played))
        is_ours = self.view.is_friend(played.table.tricks[-1].winner)
        suit = "trump" if hand.table.is_trump(card) else card.suit.singular
        plan = "Your side should take this trick" if is_ours else "Let them have this trick"
        legal = sorted(hand.view(self.view.seat).legal_cards)
        if any(other.suit is not card.suit for other in legal):
            return f"Play a {suit}. {plan}."
        which = {legal[0]: "your lowest", legal[-1]: "your highest"}.get(card, "a middle")
        return f"Play {which} {suit}. {plan}."

    def _scene(self, hand: Hand) -> Scene:
        return Scene(hand.view(self.view.seat), hand.held)

    def _after(self, kept: Answer) -> Hand:
        """The position after these cards, none of which may have ended the exercise."""
        hand = self.start
        for code in kept:
            hand = self._run_on(hand.play(read_card(code)))[-1]
            if self.solver.verdict(hand) is not None:
                raise IllegalMove("That line is already over.")
        return hand

    def _run_on(self, hand: Hand) -> list[Hand]:
        """Plays to the learner's next turn or, once the goal is out of reach, to the end."""
        solver, steps = self.solver, [hand]
        is_alive = solver.can_reach(hand)
        while solver.verdict(hand) is None and not (is_alive and hand.table.turn == self.view.seat):
            hand = hand.after(solver.best_card(hand))
            steps.append(hand)
        return steps
