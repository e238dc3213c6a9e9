"""Whose turn it is to bid, once round the table or for as long as two are left."""

from functools import lru_cache

from play.engine.options import PASS, Options


def is_bidding_over(rules: Options, bids: tuple[int, ...]) -> bool:
    if rules.auction == "once" or len(bids) < rules.players:
        return len(bids) >= rules.players
    return bids.count(PASS) >= rules.players - 1


@lru_cache(maxsize=4096)
def speakers(players: int, dealer: int, bids: tuple[int, ...]) -> tuple[int, ...]:
    """Lists the seat that made each bid, and then the next to speak. A pass is final."""
    waiting, spoken = [(dealer + steps) % players for steps in range(1, players + 1)], []
    for bid in bids:
        spoken.append(waiting.pop(0))
        if bid != PASS:
            waiting.append(spoken[-1])
    return (*spoken, *waiting[:1])
