"""Why one set of discards is better than another."""

from play.coach.claims.base import Gamble, Idea
from play.engine import Card
from play.engine.cards import Cards
from play.engine.discarding import may_draw
from play.facts import Facts
from play.wording.cards import the
from play.wording.english import counted

Thrown = frozenset[Card]


def cards_drawn(facts: Facts, thrown: Thrown) -> int:
    """How many cards the seat would draw after these discards."""
    kept = len(facts.view.cards) - len(thrown)
    return max(0, facts.rules.hand_size - kept) if may_draw(facts.table) else 0


class DiscardIdea(Idea[Thrown]):
    """An idea that compares the cards which only one of two sets of discards keeps."""

    def kept(self, move: Thrown) -> Cards:
        """The cards that this choice keeps and the other does not, the strongest first."""
        table, cards = self.facts.table, (self.move ^ self.other) - move
        return tuple(sorted(cards, key=lambda c: (table.is_trump(c), table.power(c), c)))[::-1]

    def count(self, move: Thrown) -> int:
        return sum(map(self.facts.toward_game, self.kept(move)))

    def strength(self, move: Thrown) -> list[tuple[bool, int]]:
        table = self.facts.table
        return [(table.is_trump(card), table.power(card)) for card in self.kept(move)]


class KeepsMoreTrumps(DiscardIdea):
    """The move keeps more trumps."""

    def trumps(self, move: Thrown) -> list[Card]:
        return list(filter(self.facts.table.is_trump, self.kept(move)))

    def fits(self, move: Thrown) -> bool:
        return len(self.trumps(move)) > len(self.trumps(self.other))

    def words(self) -> str:
        return f"Keep {the(self.trumps(self.move))}: a trump beats every other suit."

    def against(self) -> str:
        return "That throws away a trump that you could keep."


class DrawsMore(DiscardIdea):
    """The move draws more new cards."""

    def fits(self, move: Thrown) -> bool:
        return cards_drawn(self.facts, move) > cards_drawn(self.facts, self.other)

    def words(self) -> str:
        ours, theirs = (cards_drawn(self.facts, move) for move in (self.move, self.other))
        instead = f", and not {theirs}" if theirs else ""
        return f"Each new card is a chance of a trump, so draw {ours}{instead}."

    def against(self) -> str:
        drawn = counted(cards_drawn(self.facts, self.other), "card")
        return f"That draws {drawn}, and each one more is a chance of a trump."


class KeepsCounters(DiscardIdea, Gamble[Thrown]):
    """The move keeps more card points, to win them for Game."""

    def fits(self, move: Thrown) -> bool:
        return self.count(move) > self.count(self.other)

    @property
    def points(self) -> set[str]:
        return {"game"}

    def words(self) -> str:
        cards = [card for card in self.kept(self.move) if card.points]
        return (
            f"Keep {the(cards)}, worth {self.count(self.move)} toward Game on a trick that you win."
        )

    def against(self) -> str:
        return "That throws away card points that you could win for Game."


class ShedsCounters(DiscardIdea):
    """The move keeps fewer card points that an opponent could win."""

    def fits(self, move: Thrown) -> bool:
        return self.count(move) < self.count(self.other)

    @property
    def points(self) -> set[str]:
        return {"game"}

    def _risk(self) -> str:
        cards = [card for card in self.kept(self.other) if card.points]
        return f"{the(cards)}, which an opponent could win for {self.count(self.other)} toward Game"

    def words(self) -> str:
        return f"Throw away {self._risk()}."

    def against(self) -> str:
        return f"That keeps {self._risk()}."


class KeepsHigherCards(DiscardIdea):
    """The move keeps a higher card."""

    def fits(self, move: Thrown) -> bool:
        is_played = self.facts.rules.follow != "trump_only" or any(
            t for t, _ in self.strength(move)
        )
        return is_played and self.strength(move)[:1] > self.strength(self.other)[:1]

    def words(self) -> str:
        return f"Keep {the(self.kept(self.move)[:1])}: a higher card has more chance of a trick."

    def against(self) -> str:
        return "That throws away a higher card, which has more chance of a trick."
