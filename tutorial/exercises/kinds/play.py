"""The Play exercise: reach a goal with every card face up, against an exact solver."""

from collections.abc import Iterator
from functools import reduce
from itertools import accumulate

from play.bots.solver.goals import DecideBid, Goal, TakePoint, TakeTricks
from play.bots.solver.minimax import Solver, TooHard, after_card, must_go_out, settled
from play.engine import Card, Hand, IllegalMove, Phase, Record, Unreadable, read_card, read_cards
from play.engine.cards import Cards
from play.engine.notation import write_cards
from play.table.help import Help
from play.wording.pronouns import your_side
from tutorial.exercises.base import (
    Answer,
    ContentError,
    Exercise,
    Grading,
    Moment,
    Scene,
    Working,
    look_up,
    open_scene,
    refusal,
)
from tutorial.exercises.goal_results import how_it_ended
from tutorial.exercises.replays import moments

POINTS = {"low": "low", "jack": "J", "game": "game", "off-jack": "offJ", "big-joker": "joker1"}
POINTS |= {"ten": "10", "three": "3", "five": "5", "off-five": "off5"}
MOST_CARDS = 24
"""The most cards in all hands together. The solver fails with more, and may give up on fewer."""
MOST_TURNS = 300
"""The most turns that a learner may reach without going wrong. The answers to each are stored."""
QUICK = 2
"""With no more cards than this in hand, the solver needs no working to answer at once."""


def read_goal(task: str, hand: Hand, side: int) -> Goal:
    table = hand.table
    name, _, count = task.partition(" ")
    if name == "tricks" and count.isdecimal():
        return TakeTricks(side, int(count), len(table.tricks), table.rules.hand_size)
    scored = {point.name for point in table.rules.points}
    goals: dict[str, Goal] = {n: TakePoint(side, p) for n, p in POINTS.items() if p in scored}
    own = "make" if table.bidding_side == side else "set"
    if task in ("make", "set") and task != own:
        raise ContentError(f"The seat on turn can only {own} the bid, not {task} it.")
    goals[own] = DecideBid(side)
    return look_up(goals, task)


class Play(Exercise):
    """An open hand to play toward a goal. An answer is the learner's own cards, in order."""

    kind = "play"
    is_move = needs_working = True
    giveaways = Help.NONE  # every card is face up, and no mark shows a line

    def __init__(self, record: Record, task: str) -> None:
        table, rules = record.table, record.table.rules
        if table.phase is not Phase.PLAY:
            raise ContentError("The record must stop where the puzzle starts, with a card to play.")
        if rules.sides == "called" and not table.tricks:
            raise ContentError("The solver needs known sides, so start after the first trick.")
        super().__init__(record, table.turn)
        self.start = record.hand()
        if must_go_out(self.start):
            raise ContentError("The seat on turn has no trump left to play.")
        if len(self.start.unplayed) - len(table.trick.plays if table.trick else ()) > MOST_CARDS:
            raise ContentError(f"An open hand may have at most {MOST_CARDS} cards left to play.")
        self.goal = read_goal(task, self.start, self.view.side)
        self._solved: dict[Answer, dict[Card, Cards]] = {}

    def work_out(self) -> Working:
        """Solves each turn that the learner can reach: each card with its replies, best first."""
        solver = Solver(self.goal)
        if not solver.can_reach(self.start):
            raise ContentError("No line reaches the goal.")
        working: Working = {}
        waiting = [tuple[str, ...]()]
        for kept in waiting:
            if not kept or len(self.view.cards) - len(kept) > QUICK:
                if len(working) == MOST_TURNS:
                    raise TooHard(
                        "Too many lines reach the goal to list them. Start a trick or two later."
                    )
                lines = self._lines(kept, solver)
                working[" ".join(kept)] = list(map(write_cards, lines.values()))
                answers = ((*kept, card.code) for card in lines)
                waiting += (answer for answer in answers if not self.grade(answer).verdict)
        return working

    def answers(self) -> Iterator[Answer]:
        """Yields every card at each turn of the solution. Whole lines would run to thousands."""
        solution = self.solution()
        for turn in range(len(solution)):
            kept = solution[:turn]
            yield from ((*kept, card.code) for card in self.scene(kept).view.legal_cards)

    @property
    def wrong_starts(self) -> list[Card]:
        return [c for c in self.view.legal_cards if self.grade((c.code,)).verdict == "wrong"]

    def scene(self, kept: Answer = ()) -> Scene:
        return open_scene(self._after(kept), self.view.seat)

    def grade(self, answer: Answer) -> Grading:
        if not answer:
            raise Unreadable("Play a card.")
        before = self._after(answer[:-1])
        line = self._line(before, answer)
        steps = list(accumulate(line, after_card, initial=before))[1:]
        scenes, end = tuple(open_scene(step, self.view.seat) for step in steps), steps[-1]
        reached = settled(self.goal, end)
        if reached is None:
            return Grading(scenes=scenes, kept=answer)
        ending = how_it_ended(self.goal, end, self.view.seat, since=self.start)
        if reached:
            return Grading("right", ending, scenes, kept=answer)
        named = "" if before.table.trump else f", which makes {line[0].suit.plural} trump"
        return Grading(
            "wrong",
            f"After the {line[0]}{named}, they can always stop you. {ending}",
            scenes,
            kept=answer[:-1],
            line=end.table.tricks[len(before.table.tricks) :],
        )

    def replay(self, answer: Answer) -> list[Moment]:
        is_wrong = self.grade(answer).verdict == "wrong"
        return self.told(answer, since=self._after(answer[:-1])) if is_wrong else []

    def told(self, answer: Answer, since: Hand) -> list[Moment]:
        """Tells a whole answer's line trick by trick, from some hand along it."""
        before, seat = self._after(answer[:-1]), self.view.seat
        end = reduce(after_card, self._line(before, answer), before)
        ending = how_it_ended(self.goal, end, seat, since=self.start)
        return list(moments(since, end.moves[len(since.moves) :], seat, ending))

    def solution(self, kept: Answer = ()) -> Answer:
        line = (*kept, next(iter(self._lines(kept))).code)
        verdict = self.grade(line).verdict
        if verdict == "wrong":
            raise ContentError("No line reaches the goal.")
        return line if verdict else self.solution(line)

    def hint(self, kept: Answer = ()) -> str:
        hand = self._after(kept)
        card, line = next(iter(self._lines(kept).items()))
        trick = reduce(after_card, line, hand).table.tricks[len(hand.table.tricks)]
        is_ours = self.view.is_friend(trick.winner)
        suit = "trump" if hand.table.is_trump(card) else card.suit.singular
        who = your_side(hand.table.rules).capitalize()
        plan = f"{who} should take this trick" if is_ours else "Let them have this trick"
        legal = sorted(hand.view(self.view.seat).legal_cards, key=hand.table.power)
        if len(set(map(hand.table.suit_of, legal))) > 1:
            return f"Play a {suit}. {plan}."
        which = {legal[0]: "your lowest", legal[-1]: "your highest"}.get(card, "a middle")
        return f"Play {which} {suit}. {plan}."

    def _after(self, kept: Answer) -> Hand:
        """Gives the position after these cards, none of which may have ended the exercise."""
        hand = self.start
        for turn in range(1, len(kept) + 1):
            hand = reduce(after_card, self._line(hand, kept[:turn]), hand)
            if settled(self.goal, hand) is not None:
                raise IllegalMove("That line is already over.")
        return hand

    def _line(self, before: Hand, answer: Answer) -> Cards:
        """Gives the answer's last card, and the replies."""
        card = read_card(answer[-1])
        if reason := refusal(before.view(self.view.seat), card):
            raise IllegalMove(reason)
        return self._lines(tuple(read_card(word).code for word in answer[:-1]))[card]

    def _lines(self, kept: Answer, solver: Solver | None = None) -> dict[Card, Cards]:
        if kept not in self._solved:
            if written := self.working.get(" ".join(kept)):
                lines = list(map(read_cards, written))
            else:
                hand, solver = self._after(kept), solver or Solver(self.goal)
                cards = solver.best_card(hand), *hand.view(self.view.seat).legal_cards
                lines = [self._run_on(solver, hand, card) for card in dict.fromkeys(cards)]
            self._solved[kept] = {line[0]: line for line in lines}
        return self._solved[kept]

    def _run_on(self, solver: Solver, hand: Hand, card: Card) -> Cards:
        """Plays to the learner's next turn or, once the goal is out of reach, to the end."""
        line, hand = [card], after_card(hand, card)
        is_alive = solver.can_reach(hand)
        while settled(self.goal, hand) is None:
            if is_alive and hand.table.turn == self.view.seat:
                break
            line.append(solver.best_card(hand))
            hand = after_card(hand, line[-1])
        return tuple(line)
