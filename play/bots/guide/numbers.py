"""Each preset's guide, and one adapted from the nearest of them for any other rules."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from functools import cache, lru_cache
from pathlib import Path
from random import Random

import numpy as np

from play.engine import PRESETS, SUITS, Card, Rules, Suit
from play.engine.cards import ACE
from play.engine.families import family_of
from play.engine.rules import STAGES
from play.engine.stages import RuleStage

GUIDES = Path(__file__).with_name("guides.json")
SAMPLE_HANDS = 200


class BidSituation(StrEnum):
    """Where a seat stands in the auction. The guide has a row of counts for each.

    Outside the first, a row is for the cheapest bid. A jump needs what it would to open.
    """

    OPENING = "opening"
    OVER_THEM = "over-them"
    OVER_PARTNER = "over-partner"
    DEALER = "dealer"
    DEALER_OVER_PARTNER = "dealer-over-partner"


@dataclass(frozen=True)
class Guide:
    counts: dict[str, int]
    """By `role`, for the trumps that have a count of their own."""
    other_card: int
    side_ace: int
    needed: dict[BidSituation, dict[int, int]]
    """The least count for each bid."""
    late: int
    """The total from which a game is near its end."""
    late_bid: int = 0
    """The one bid that `late_bonus` is for, or 0 if it is for all."""
    late_bonus: int = 0
    blocking_bonus: int = 0
    """For any bid, when theirs would win the game."""
    trailing_bonus: int = 0
    leading_cut: int = 0
    """Like the last, for a gap of a whole hand's points."""
    partner_bonus: int = 0
    jack_from: int = 0
    """The least bid that needs the jack, or 0 if none does."""
    adapted_from: str = ""

    def count_card(self, rules: Rules, card: Card, trump: Suit) -> int:
        if card in rules.trump_power[trump]:
            return self.counts.get(role(card, trump), self.other_card)
        return self.side_ace * (card.rank == ACE)


def role(card: Card, trump: Suit) -> str:
    """Names a trump as the guide counts it, as in "K", "offJ" and "joker"."""
    if card.is_joker:
        return "joker"
    return card.face if card.suit is trump else f"off{card.face}"


def roles(rules: Rules) -> list[str]:
    """Lists the roles of the trumps that are worth telling apart, from the top."""
    notable = {"A", "K", "Q", "J", *(point.name for point in rules.points)}
    order = [role(card, Suit.SPADES) for card in rules.trump_power[Suit.SPADES]]
    notable |= {name for name in order if name.startswith(("off", "joker"))}
    notable |= {"2"} if "low" in notable else set()
    return [name for name in dict.fromkeys(order) if name in notable]


def late_from(rules: Rules) -> int:
    """The total from which one hand can end the game."""
    return max(1, rules.target - rules.hand_points)


def pays_to_jump(rules: Rules, bid: int) -> bool:
    """Whether this bid scores more than a lower one that is made."""
    return rules.scoring == "bid" or bid > rules.hand_points


@cache
def shipped() -> dict[str, Guide]:
    guides = json.loads(GUIDES.read_text(encoding="utf-8"))
    for entry in guides.values():
        rows = entry["needed"].items()
        entry["needed"] = {
            BidSituation(spot): {int(b): n for b, n in row.items()} for spot, row in rows
        }
    return {slug: Guide(**entry) for slug, entry in guides.items()}


def ship(guides: Mapping[str, Guide]) -> None:
    lines = (f'"{slug}": {json.dumps(asdict(guide))}' for slug, guide in guides.items())
    GUIDES.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


@lru_cache(maxsize=64)
def guide_for(rules: Rules) -> Guide:
    slug = min(shipped(), key=lambda slug: _distance(rules, PRESETS[slug].rules))
    return shipped()[slug] if PRESETS[slug].rules == rules else _adapted(slug, rules)


def _distance(rules: Rules, preset: Rules) -> float:
    """Scores how unlike two games are to a bidder.

    Most of a hand's worth depends on the points at stake, and on who else is at the table.
    """
    differing = rules.differences(preset)
    weighty = [
        name for name in differing if {RuleStage.EXCHANGE, RuleStage.POINTS} & {*STAGES[name]}
    ]
    return (
        20 * (family_of(rules) is not family_of(preset))
        + 2 * abs(rules.hand_points - preset.hand_points)
        + 2 * abs(rules.players - preset.players)
        + 2 * (rules.follow != preset.follow)
        + 2 * len(weighty)
        + len(differing) / 2
    )


def _adapted(slug: str, rules: Rules) -> Guide:
    """Adapts a preset's guide to other rules.

    A bid needs as rare a hand as the same share of the points does under the preset.
    """
    base, guide = PRESETS[slug].rules, shipped()[slug]
    extra = (guide.counts.get("J", guide.other_card) + guide.other_card + 1) // 2
    counts = {
        name: guide.counts.get(name, guide.other_card if name in roles(base) else extra)
        for name in roles(rules)
    }
    has_target = not rules.hands
    adapted = replace(
        guide,
        counts={name: count for name, count in counts.items() if count != guide.other_card},
        late=late_from(rules),
        late_bid=_scaled(guide.late_bid, base, rules),
        late_bonus=guide.late_bonus * has_target,
        blocking_bonus=guide.blocking_bonus * has_target,
        partner_bonus=guide.partner_bonus * rules.has_fixed_partners,
        jack_from=_scaled(guide.jack_from, base, rules) * ("J" in map(str, rules.points)),
        adapted_from=slug,
    )
    drift = _usual_count(adapted, rules) - _usual_count(guide, base)
    spots = [spot for spot in BidSituation if rules.has_fixed_partners or "partner" not in spot]
    needed = {spot: _row(guide.needed[spot], base, rules, drift) for spot in spots}
    for spot in {BidSituation.OVER_THEM, BidSituation.OVER_PARTNER} & needed.keys():
        needed[spot] = {bid: least for bid, least in needed[spot].items() if bid > rules.min_bid}
    return replace(adapted, needed={spot: needed.get(spot, {}) for spot in BidSituation})


def _scaled(bid: int, base: Rules, rules: Rules) -> int:
    return round(bid * rules.hand_points / base.hand_points)


def _row(row: dict[int, int], base: Rules, rules: Rules, drift: float) -> dict[int, int]:
    """Scales one row of a guide to other rules. It leaves the smudge and the moon to the player."""
    shares = {bid / base.hand_points: n for bid, n in row.items() if bid <= base.hand_points}
    return {
        bid: max(
            0, round(drift + np.interp(bid / rules.hand_points, [*shares], [*shares.values()]))
        )
        for bid in range(rules.bottom_bid, rules.hand_points + 1)
        if bid / rules.hand_points <= max(shares, default=0)
    }


def _usual_count(guide: Guide, rules: Rules) -> float:
    rng = Random(0)
    hands = [rng.sample(rules.deck, rules.deal) for _ in range(SAMPLE_HANDS)]
    best = (
        max(sum(guide.count_card(rules, card, suit) for card in hand) for suit in SUITS)
        for hand in hands
    )
    return sum(best) / len(hands)
