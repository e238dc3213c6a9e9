"""A game's bidding guide, laid out for its one printed page."""

from dataclasses import dataclass

from play.bots.guide.numbers import BidSituation, Guide, guide_for, pays_to_jump
from play.engine import PRESETS, Card, Rules, Suit
from play.engine.cards import ACE, JACK
from tutorial.course.lessons import Lesson, course
from tutorial.course.theme_lessons import lesson_on
from tutorial.exercises.bidding_guide import named_counts

HEADINGS = {
    BidSituation.OPENING: "First bid, or a jump",
    BidSituation.OVER_THEM: "One over theirs",
    BidSituation.OVER_PARTNER: "One over partner's",
    BidSituation.DEALER: "As dealer",
    BidSituation.DEALER_OVER_PARTNER: "As dealer, over partner",
}
ROWS_A_PAGE = 14
BIDS_IN_SHORT = 4
EXAMPLE_RANKS = (ACE, JACK, 7)


@dataclass(frozen=True)
class GuideSheet:
    rules: Rules

    @property
    def guide(self) -> Guide:
        return guide_for(self.rules)

    @property
    def adapted_from(self) -> str:
        return self.guide.adapted_from and PRESETS[self.guide.adapted_from].name

    @property
    def lesson(self) -> Lesson | None:
        """The lesson that teaches this count, if the game has one."""
        lesson = course(self.rules).get(lesson_on("bid-or-pass", self.rules))
        return lesson if lesson and not lesson.follows_the_rules else None

    @property
    def counts(self) -> dict[str, int]:
        return named_counts(self.rules) | {"any other": self.guide.other_card}

    @property
    def in_short(self) -> list[str]:
        """Gives the guide in three lines: the count, the first bid, and a bid over theirs."""
        counts = ", ".join(f"{name} {count}" for name, count in self.counts.items())
        opening = self._lowest_bids(BidSituation.OPENING)
        raising = self._lowest_bids(BidSituation.OVER_THEM)
        return [
            f"Add up your best suit: {counts}.",
            f"If nobody has bid, say {opening}." if opening else "If nobody has bid, pass.",
            f"To go one over an opponent, say {raising}. Otherwise pass."
            if raising
            else "Otherwise pass.",
        ]

    def _lowest_bids(self, situation: BidSituation) -> str:
        """Words a column's lowest bids, as in "2 with 10, or 3 with 14"."""
        row, jack_from = self.guide.needed[situation], self.guide.jack_from
        bids = sorted(bid for bid in row if bid <= self.rules.hand_points)[:BIDS_IN_SHORT]
        needs = [
            f"{bid} with {row[bid]}{' and the jack' if 0 < jack_from <= bid else ''}"
            for bid in bids
        ]
        return ", or ".join(filter(None, (", ".join(needs[:-1]), *needs[-1:])))

    @property
    def example(self) -> list[tuple[Card, int]]:
        cards = (Card(rank, Suit.HEARTS) for rank in EXAMPLE_RANKS)
        held = (card for card in cards if card in self.rules.deck)
        return [(card, self.guide.count_card(self.rules, card, Suit.HEARTS)) for card in held]

    @property
    def example_count(self) -> int:
        return sum(count for _, count in self.example)

    @property
    def has_extra_trumps(self) -> bool:
        return bool(self.rules.jokers or self.rules.off_cards)

    @property
    def adjustments(self) -> list[tuple[str, str]]:
        """Lists what the score and a partner's bid add, each as its amount and its condition."""
        guide, rules = self.guide, self.rules
        rival = "the other side" if rules.columns == 2 and rules.sides != "solo" else "a rival"
        late = "anyone" if rules.finish == "must_bid" else rival
        toward = f"toward a bid of {guide.late_bid}, " if guide.late_bid else ""
        every = [
            (guide.partner_bonus, "if your partner has bid, and been outbid."),
            (guide.late_bonus, f"{toward}once {late} has {guide.late}."),
            (guide.blocking_bonus, f"if their total plus their bid reaches {rules.target}."),
            (guide.trailing_bonus, f"if you trail by {rules.hand_points} or more."),
            (-guide.leading_cut, f"if you lead by {rules.hand_points} or more."),
        ]
        return [(f"{'Add' if n > 0 else 'Take off'} {abs(n)}", when) for n, when in every if n]

    @property
    def columns(self) -> dict[str, dict[int, int]]:
        rows = {spot: row for spot, row in self.guide.needed.items() if row}
        if self.rules.auction == "rounds":  # nobody has the last word
            rows = {spot: row for spot, row in rows.items() if "dealer" not in spot}
        if rows.get(BidSituation.OVER_PARTNER) == rows.get(BidSituation.OVER_THEM):
            rows.pop(BidSituation.OVER_PARTNER, None)
        headings = HEADINGS | (
            {} if BidSituation.OVER_PARTNER in rows else {BidSituation.OVER_THEM: "One higher"}
        )
        return {headings[spot]: row for spot, row in rows.items()}

    @property
    def limits(self) -> list[tuple[str, list[int | None]]]:
        """Lists each bid with the least count for it in each column."""
        rows = self.columns.values()
        bids = sorted({bid for row in rows for bid in row})
        return [(self.rules.bid_name(bid), [row.get(bid) for row in rows]) for bid in bids]

    @property
    def fits_a_page(self) -> bool:
        return len(self.limits) <= ROWS_A_PAGE

    @property
    def notes(self) -> list[str]:
        rules, guide = self.rules, self.guide
        notes = ["If it reaches none, pass."]
        if rules.all_pass == "stick":
            notes[0] += f" A stuck dealer bids {rules.least_stuck_bid}."
        if rules.auction == "once" and not pays_to_jump(rules, rules.min_bid):
            may_match = rules.dealer_match in ("always", "below_top")
            notes.append(
                "As dealer, only match the bid. Never raise it."
                if may_match
                else "As dealer, bid the least that takes it."
            )
        if guide.jack_from:
            notes.append(f"Bid {guide.jack_from} only in a suit with the jack.")
        if rules.slam != "none" and rules.top_bid not in guide.needed[BidSituation.OPENING]:
            notes.append(f"Leave the {rules.slam} to hands that cannot lose a trick.")
        return notes
