"""Why one bid is better than another, or than a pass."""

from play.coach.claims.base import Idea
from play.coach.claims.phrases import partner
from play.coach.figures import NOTABLE_GAP, SLIGHT_GAP
from play.engine import PASS, Phase
from play.engine.scoring import made_bid_scores, stake
from play.engine.winning import is_for_the_game
from play.wording.english import counted, sentence
from play.wording.moves import named
from play.wording.seats import seat_name

EVEN_CHANCE = 50


class BidIdea(Idea[int]):
    """An idea that compares two bids, or a bid and a pass."""

    def name(self, bid: int) -> str:
        return named(self.facts.view, bid)

    def makes(self, bid: int) -> int | None:
        """The bid's make rate, or None for a pass and for a bid that too seldom stands."""
        figures = self.figures[bid]
        return None if bid == PASS or figures.seldom_stands else figures.made

    def is_unlikely(self, bid: int) -> bool:
        rate = self.makes(bid)
        return rate is not None and rate < EVEN_CHANCE

    def penalty(self, bid: int) -> str:
        """Says what a set would cost, or nothing where it is not paid for in full."""
        table = self.facts.table
        if is_for_the_game(table.after(bid)):
            return ", and a set loses the game"
        cost = stake(table.rules, bid)
        is_paid = table.rules.floor == "none" or table.scores[self.facts.view.column] >= cost
        return f", and a set costs {counted(cost, 'point')}" if is_paid else ""

    @property
    def they(self) -> str:
        return "the other side" if self.facts.rules.sides == "teams" else "an opponent"


class Blocks(BidIdea):
    """The move is the higher bid, and less often loses the game on this hand."""

    least = NOTABLE_GAP

    def fits(self, move: int) -> bool:
        saved = self.figures[self.other].loses_now - self.figures[move].loses_now
        return move > self.other and saved >= self.least

    def words(self) -> str:
        return f"{sentence(self.they)} could win the game on this hand, so fight them for the bid."

    def against(self) -> str:
        way = "leaves the way open" if self.other == PASS else "is too low to stand in the way"
        danger = f"{sentence(self.they)} could win the game on this hand"
        return f"{danger}, and {self.name(self.other)} {way}."


class Sacrifices(Blocks):
    """The move blocks the opponents, and will probably be set."""

    least = SLIGHT_GAP

    def fits(self, move: int) -> bool:
        return super().fits(move) and self.is_unlikely(move)

    def words(self) -> str:
        return (
            f"This is a sacrifice. You will probably be set, but otherwise {self.they} "
            "could win the game on this hand."
        )

    def against(self) -> str:
        return f"{super().against()} A sacrifice costs less, even if it is set."


class GoesForTheGame(BidIdea):
    """The move is the higher, and more often wins the game on this hand."""

    def fits(self, move: int) -> bool:
        gained = self.figures[move].wins_now - self.figures[self.other].wins_now
        return move > self.other and gained >= NOTABLE_GAP

    def words(self) -> str:
        return "Bid to win: if you make it, the game can be yours on this hand."

    def against(self) -> str:
        timid = f"{self.name(self.other)} is too timid"
        return f"Taking the bid could win you the game on this hand, so {timid}."


class LeavesItToPartner(BidIdea):
    """The move is a pass, while a partner has the bid."""

    def fits(self, move: int) -> bool:
        view, table = self.facts.view, self.facts.table
        return move == PASS and table.bid != PASS and view.is_known_friend(table.bidder)

    def words(self) -> str:
        who = partner(self.facts, self.facts.table.bidder)
        return f"Leave the bid with {who}: whatever your cards win will count toward it."

    def against(self) -> str:
        who = partner(self.facts, self.facts.table.bidder)
        return f"That takes the bid from {who}, whom your cards would help just as well."


class StaysWithinReach(BidIdea):
    """The other bid is higher, and will probably be set."""

    def fits(self, move: int) -> bool:
        quoted = self.figures[move].rate_of(self.other) or 0  # it is over the lower bid's deals
        return move < self.other and self.is_unlikely(self.other) and quoted < EVEN_CHANCE

    def _needs(self) -> str:
        rules, bid = self.facts.rules, self.other
        if bid < rules.hand_points:
            return "is more than you are likely to take"
        if rules.bid_name(bid) == "smudge":
            return "needs every point and every trick"
        return "needs every point"

    def words(self) -> str:
        if self.move == PASS:
            return self.against()
        return f"Bid to name trump, but {self.name(self.other)} {self._needs()}."

    def against(self) -> str:
        return f"{sentence(self.name(self.other))} {self._needs()}{self.penalty(self.other)}."


class BidsNoMoreThanNeeded(BidIdea):
    """The other bid is higher, and pays no more for the same points."""

    def fits(self, move: int) -> bool:
        table, rules = self.facts.table, self.facts.rules
        if not PASS < move < self.other or is_for_the_game(table.after(self.other)):
            return False
        pays = (made_bid_scores(rules, bid, rules.hand_points) for bid in (move, self.other))
        return len(set(pays)) == 1

    @property
    def ends_the_bidding(self) -> bool:
        return self.facts.table.after(self.move).phase is not Phase.AUCTION

    def words(self) -> str:
        if self.ends_the_bidding:
            return f"Nobody bids after you, so this is enough to name trump. {self.against()}"
        return f"Bid to name trump, but no more than you need. {self.against()}"

    def against(self) -> str:
        return f"{sentence(self.name(self.other))} is harder to make, and pays no more."


class WouldBeTopped(BidIdea):
    """The move is a pass, and the other bid seldom wins the bidding."""

    def fits(self, move: int) -> bool:
        return move == PASS and self.figures[self.other].stands < EVEN_CHANCE

    def words(self) -> str:
        return self.against()

    def against(self) -> str:
        bid = sentence(self.name(self.other))
        return f"{bid} will probably be topped, so it gains little and risks a set."


class RisksLess(BidIdea):
    """The other bid is higher, and so risks more."""

    def fits(self, move: int) -> bool:
        return move < self.other

    def words(self) -> str:
        table = self.facts.table
        if self.move == PASS and table.bid != PASS:
            return f"Let {seat_name(self.facts.view, table.bidder)} run the risk. {self.against()}"
        return self.against()

    def against(self) -> str:
        bid = sentence(self.name(self.other))
        return f"{bid} risks more than it gains: it can fail{self.penalty(self.other)}."


class KeepsOthersOut(BidIdea):
    """The move more often wins the auction than the other bid."""

    def fits(self, move: int) -> bool:
        gained = self.figures[move].stands - self.figures[self.other].stands
        return self.other != PASS and gained >= SLIGHT_GAP

    def words(self) -> str:
        return f"Bid high enough to keep the others out. {self.against()}"

    def against(self) -> str:
        bid = sentence(self.name(self.other))
        return f"{bid} is too easy to top, and the top bidder names trump."


class PaysMore(BidIdea):
    """The move is the higher bid, and scores more when it is made."""

    def fits(self, move: int) -> bool:
        table, rules = self.facts.table, self.facts.rules
        if not PASS < self.other < move:
            return False
        ours, theirs = (made_bid_scores(rules, b, rules.hand_points) for b in (move, self.other))
        return ours > theirs or is_for_the_game(table.after(move))

    def words(self) -> str:
        bid, other = self.name(self.move), self.name(self.other)
        return f"{sentence(bid)} pays more than {other} when it is made."

    def against(self) -> str:
        return f"{sentence(self.name(self.other))} pays less than this hand could earn."


class NamesTrump(BidIdea):
    """The move is a bid, and the other a pass."""

    def fits(self, move: int) -> bool:
        return move != PASS

    @property
    def rival(self) -> int | None:
        """The opponent who has the bid so far."""
        view, table = self.facts.view, self.facts.table
        is_theirs = table.bid != PASS and not view.is_known_friend(table.bidder)
        return table.bidder if is_theirs else None

    def words(self) -> str:
        view = self.facts.view
        whom = "someone else" if self.rival is None else seat_name(view, self.rival)
        if self.rival is None and view.table.bid != PASS:
            who = partner(self.facts, view.table.bidder)
            if view.table.after(PASS).phase is Phase.AUCTION:
                return f"Bid over {who}, to name trump yourself and keep the others out."
            return f"Take the bid from {who}: your side does better if you name trump."
        if self.is_unlikely(self.move):
            return f"It is a stretch, but it costs more to let {whom} name trump."
        return f"This hand is worth a bid: name trump yourself, and do not leave it to {whom}."

    def against(self) -> str:
        view = self.facts.view
        whom = "someone else" if self.rival is None else seat_name(view, self.rival)
        return f"A pass leaves {whom} to name trump, and you would do better to name it yourself."
