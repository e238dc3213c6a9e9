"""Drills, dealt fresh from a seed under any rules."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import NamedTuple

from play.bots import rule_based
from play.engine import Hand, Phase, Record, Rules, Table, score
from play.table.board import PARTS
from play.table.south import players_seat, turned_to_south
from play.variants.rulebook.options import say
from play.wording.outcomes import how_far
from play.wording.pronouns import side_pronouns
from tutorial.course.card_reading import LEVELS
from tutorial.course.drill_hands import DEALS, played_by
from tutorial.exercises.kinds.choose import Choose
from tutorial.exercises.kinds.count import Count
from tutorial.exercises.kinds.score import Score
from tutorial.exercises.kinds.select import Select
from tutorial.exercises.steps import Step

CARDS_ONLY = frozenset({"trump", "winning", "sides"})

Deal = Callable[[Rules, Random], Step]


class Drill(NamedTuple):
    title: str
    about: str
    deal: Deal
    harder: tuple[Deal, ...] = ()
    """What deals each level after the first, in a drill that grows harder."""

    @property
    def levels(self) -> tuple[Deal, ...]:
        return (self.deal, *self.harder)


def _hand_by_hand(rules: Rules, rng: Random) -> Iterator[list[Hand]]:
    """Plays a few hands, none of them thrown in, and yields each as the list of its states."""
    for _ in range(DEALS):
        scores = [
            rng.randrange(max(1, rules.target - rules.hand_points)) for _ in rules.column_names
        ]
        played = rng.randrange(rules.hands) if rules.hands else 0
        deal = Hand.deal(rules, rng.randrange(rules.players), scores, rng, hands_played=played)
        yield list(played_by(rule_based.choose_turn, deal, rng))


def _legal_cards(rules: Rules, rng: Random) -> Step:
    def is_telling(hand: Hand) -> bool:
        view = hand.view(hand.table.turn)
        return 0 < len(view.legal_cards) < len(view.cards) - 1

    wants_a_choice, turns = rng.random() < 0.85, list[Hand]()
    for states in _hand_by_hand(rules, rng):
        playing = (hand for hand in states if hand.table.phase is Phase.PLAY)
        turns += (hand for hand in playing if hand.view(hand.table.turn).legal_cards)
        following = [hand for hand in turns if hand.table.trick and len(hand.table.tricks) < 3]
        if telling := [hand for hand in following if is_telling(hand) or not wants_a_choice]:
            break
    exercise = Select(Record.of(turned_to_south(rng.choice(telling or turns))), "legal")
    hint = say(rules, "follow")
    return Step("", exercise, "Mark every card that you may play.", CARDS_ONLY, hint=hint)


def _trick_winner(rules: Rules, rng: Random) -> Step:
    states = next(_hand_by_hand(rules, rng))
    ended = {len(hand.table.tricks): hand for hand in reversed(states) if hand.table.tricks}
    hands = list(ended.values())
    # A trick that the leader does not simply win asks more.
    last = [hand.table.tricks[-1] for hand in hands]
    weights = [len(t.plays) ** 2 * (1 + 2 * (t.best != t.plays[0])) for t in last]
    exercise = Choose(Record.of(rng.choices(hands, weights)[0]), "trick-winner")
    hint = "The highest trump wins."
    if rules.follow != "trump_only":
        hint += " With no trump, the highest card of the suit led."
    return Step("", exercise, "Who takes this trick?", CARDS_ONLY, hint=hint)


def _count_game(rules: Rules, rng: Random) -> Step:
    hand = next(_hand_by_hand(rules, rng))[-1]
    record = Record.of(turned_to_south(hand, rng.choice(hand.table.tricks).winner))
    we = side_pronouns(rules).we
    if all(point.name != "game" for point in rules.points):
        ask = f"These rules have no Game point. How many points did {we} take?"
        hint = say(rules, "points")
        return Step("", Count(record, "points-taken"), ask, CARDS_ONLY, hint=hint)
    ask = f"How many card points did {we} take toward Game?"
    hint = "Add the tens first, then the aces and the face cards. Every suit counts."
    return Step("", Count(record, "pile-points"), ask, CARDS_ONLY | {"legend"}, hint=hint)


def _score_the_hand(rules: Rules, rng: Random) -> Step:
    exercise = Score(Record.of(next(_hand_by_hand(rules, rng))[-1]), "hand")
    hint = "Find each point's card among the trumps. Then see whether the bid was made."
    return Step("", exercise, "Who scores each point?", PARTS - {"last_trick"}, hint=hint)


def _near_the_end(table: Table, rng: Random) -> Table:
    """Sets the totals so that this hand lands each side near the target, or near each other."""
    rules, taken = table.rules, score(table).taken
    goal = rules.hands * rules.hand_points // rules.columns if rules.hands else rules.target
    may_start_there = rules.hands or rules.finish == "must_bid"
    scores = []
    for column in range(rules.columns):
        total = goal - taken[table.side_of(column)] + rng.choice((-3, -2, -1, -1, 0, 1))
        scores.append(total if may_start_there else max(0, min(total, goal - 1)))
    played = max(0, rules.hands - rng.choice((1, 1, 2))) if rules.hands else 0
    return replace(table, scores=tuple(scores), hands_played=played)


def _game_over(rules: Rules, rng: Random) -> Step:
    hand = next(_hand_by_hand(rules, rng))[-1]
    hand = replace(hand, table=_near_the_end(hand.table, rng))
    view = hand.view(players_seat(rules))
    stage = "This is" if rules.hands else "The game is"
    text = f"{stage} {how_far(view.table)}. The totals are from before this hand."
    hint = f"Was the bid of {view.table.bid_name} made? Then add up each total."
    exercise = Choose(Record.of(hand), "game-winner")
    return Step("", exercise, "Is the game over?", PARTS - {"last_trick"}, text, hint)


DRILLS = {
    "legal-cards": Drill("Legal cards", "Which cards may you play?", _legal_cards),
    "trick-winner": Drill("Who takes the trick", "Find the winning card.", _trick_winner),
    "count-game": Drill("Count up", "Add up what was taken in a hand.", _count_game),
    "score-the-hand": Drill("Score the hand", "Each point, then the totals.", _score_the_hand),
    "game-over": Drill("Is the game over?", "See who has won, if anyone.", _game_over),
    "read-the-cards": Drill(
        "Read the cards",
        "Watch some tricks, then say where the trumps are.",
        LEVELS[0].deal,
        tuple(level.deal for level in LEVELS[1:]),
    ),
}


@lru_cache(maxsize=128)
def deal_drill(slug: str, rules: Rules, seed: int, level: int = 1) -> Step:
    return DRILLS[slug].levels[level - 1](rules, Random(seed))
