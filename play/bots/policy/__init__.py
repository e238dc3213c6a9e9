"""The policy learned by self-play. It values each move from what the seat on turn can see."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from threading import Lock
from typing import NamedTuple

import numpy as np

from play.bots.policy.features.before_play import (
    describe_bids,
    describe_calls,
    describe_discards,
    describe_trumps,
)
from play.bots.policy.features.cards import describe_cards
from play.bots.policy.net import Described, Net, scores
from play.bots.sim.bits import Array
from play.bots.sim.deals import Deals
from play.bots.sim.options import NONE
from play.engine import Phase, Rules
from play.engine.families import Family, family_of

WEIGHTS = Path(__file__).with_name("weights.npz")
DECISIONS = (Phase.AUCTION, Phase.TRUMP, Phase.DISCARD, Phase.CALL, Phase.PLAY)
_READING = Lock()


class Policy(NamedTuple):
    nets: dict[Phase, Net]
    is_brief: bool
    """Whether it sees only the main features of the play."""


class Nets(NamedTuple):
    club: Policy
    quick: Policy
    """A small copy of `club`, for playing thousands of deals out."""
    chances: Net

    @classmethod
    def from_named(cls, named: dict[str, Net]) -> "Nets":
        club, quick = (
            {phase: named[f"{size}-{phase.value}"] for phase in DECISIONS}
            for size in ("club", "quick")
        )
        is_brief = len(quick[Phase.PLAY][0]) < len(club[Phase.PLAY][0])
        return cls(Policy(club, False), Policy(quick, is_brief), named["chances"])


def save(families: Mapping[Family, dict[str, Net]], path: Path) -> None:
    arrays = {
        f"{family}.{name}.{n}": layer.astype(np.float16)
        for family in Family
        for name, net in families[family].items()
        for n, layer in enumerate(net)
    }
    with path.open("wb") as file:
        np.savez_compressed(file, allow_pickle=False, **arrays)


def load(rules: Rules, path: Path = WEIGHTS) -> Nets:
    """Loads the networks for the family of these rules."""
    # On Python 3.11, NumPy's parsing of the file can fail when two threads do it at once.
    with _READING:
        return _read(family_of(rules), path)


@cache
def _read(family: Family, path: Path) -> Nets:
    # Freeing one large block teaches glibc to keep smaller ones, and not map each array anew.
    # It then keeps up to twice this much memory that is free, so the block must not be too large.
    np.empty(6 << 20, np.uint8)
    named: dict[str, Net] = {}
    with np.load(path, allow_pickle=False) as saved:
        for key in saved:
            owner, name, _ = key.split(".")
            if owner == family:
                named.setdefault(name, []).append(saved[key].astype(np.float32))
    return Nets.from_named(named)


def pace(rules: Rules) -> float:
    """How fast deals are played out under these rules, as a share of the usual rate."""
    return 1 if load(rules).quick.is_brief else 0.65


def describe_moves(deals: Deals, moves: Array, brief: bool = False) -> tuple[Described, Array]:
    """Describes each move as numbers, and gives the penalty that comes off its score."""
    is_move = moves != NONE
    rows, flat = np.flatnonzero(is_move) // moves.shape[1], moves[is_move]
    match deals.phase:
        case Phase.AUCTION:
            return describe_bids(deals, rows, flat)
        case Phase.TRUMP:
            return describe_trumps(deals, rows, flat)
        case Phase.DISCARD:
            return describe_discards(deals, rows, flat)
        case Phase.CALL:
            return describe_calls(deals, rows, flat)
    return describe_cards(deals, rows, flat, brief)


def likings(policy: Policy, deals: Deals, moves: Array) -> Array:
    """Scores each move by the policy, in quarters of a hand. NONE scores minus infinity."""
    is_move = moves != NONE
    liking = np.where(is_move, np.float32(0), np.float32(-np.inf))
    has_choice = is_move.sum(1) > 1
    choosing = np.flatnonzero(has_choice)
    if len(choosing) == 0:
        return liking
    if len(choosing) < 0.9 * len(deals):
        deals, moves, is_move = deals.take(choosing), moves[choosing], is_move & has_choice[:, None]
    described, charges = describe_moves(deals, moves, policy.is_brief)
    liking[is_move] = scores(policy.nets[deals.phase], described) - charges
    return liking
