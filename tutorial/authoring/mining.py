"""Finds puzzles in games that Club plays against itself."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from random import Random

from play.arena.workers import in_parallel
from play.bots import Level
from play.bots.driver import play_on
from play.engine import Game, Hand, Phase, Rules
from tutorial.authoring.open_puzzles import open_hand
from tutorial.authoring.table_puzzles import at_a_discard, at_the_table, hard_one, on_a_line
from tutorial.authoring.variety import Quotas
from tutorial.puzzles.puzzle import Puzzle

GAMES_A_ROUND = 12
Search = Callable[[Quotas, Hand], Puzzle | None]
SEARCHES: dict[str, Search] = {
    "any": at_the_table,
    "hard": hard_one,
    "discard": at_a_discard,
    "lines": on_a_line,
}


def mine(rules: Rules, quotas: Quotas, seed: int, rounds: int, kind: str) -> Iterator[list[Puzzle]]:
    """Yields each round's finds. They depend on the seed alone, not on the number of cores."""
    with in_parallel() as each:
        for number in range(rounds):
            if quotas.aims and not any(map(quotas.is_short, quotas.aims)):
                return
            seeds = [f"{seed} {number} {game}" for game in range(GAMES_A_ROUND)]
            games = list(each(partial(mine_game, rules, quotas, kind), seeds))
            yield [puzzle for found in games for puzzle in found if quotas.add(puzzle)]


def numbered(puzzles: Iterable[Puzzle], first_id: int, seed: int) -> list[Puzzle]:
    """Numbers the puzzles in a shuffled order, as the rare themes are found last."""
    shuffled = list(puzzles)
    Random(seed).shuffle(shuffled)
    return [replace(puzzle, id=number) for number, puzzle in enumerate(shuffled, first_id)]


def mine_game(rules: Rules, quotas: Quotas, kind: str, seed: str) -> list[Puzzle]:
    """Plays one game and finds puzzles in it, at most one in each hand."""
    rng, found = Random(seed), []
    game = Game.start(rules, rng)
    while True:
        *turns, last = game.hand, *play_on(game.hand, [Level.CLUB.turn] * rules.players, rng)
        turns = [hand for hand in turns if hand.table.phase is not Phase.DRAW]
        rng.shuffle(turns)
        puzzle = next(filter(None, (SEARCHES[kind](quotas, hand) for hand in turns)), None)
        if puzzle := puzzle or (open_hand(quotas, turns, rng) if kind == "any" else None):
            found.append(replace(puzzle))  # a copy, without its exercise and solver
        game = Game((last,))
        if game.winner is not None:
            return found
        game = game.deal(rng)
