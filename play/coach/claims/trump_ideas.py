"""Why one suit is a better trump than another, and one trump a better call."""

from play.coach.claims.base import Gamble, Idea
from play.coach.claims.phrases import priced
from play.engine import Card, Suit
from play.engine.cards import Cards
from play.facts import Facts
from play.wording.cards import holding, the
from play.wording.english import counted, sentence


def suit_named(move: Card | Suit) -> Suit:
    """The suit that a move makes trump, by word or by the first lead."""
    return move.suit if isinstance(move, Card) else move


class SuitIdea(Idea[Card | Suit]):
    """An idea that compares two suits as trump. `merit` and `lack` hold its words."""

    def trumps(self, move: Card | Suit) -> Cards:
        """The trumps that the seat would hold after this move, the highest first."""
        return self.facts.trumps_held_with(suit_named(move))

    def suit(self, move: Card | Suit) -> str:
        suit = suit_named(move)
        return f"{suit.plural} ({holding(self.facts.view, suit)})"

    def merit(self) -> str:
        raise NotImplementedError

    def lack(self) -> str:
        raise NotImplementedError

    def words(self) -> str:
        if isinstance(self.move, Card):
            return f"The {self.move} makes {self.suit(self.move)} trump. They {self.merit()}."
        return f"{sentence(self.suit(self.move))} {self.merit()}."

    def against(self) -> str:
        if isinstance(self.other, Card):
            return f"The {self.other} makes {self.suit(self.other)} trump. They {self.lack()}."
        return f"{sentence(self.suit(self.other))} {self.lack()}."


class LongerSuit(SuitIdea):
    """The move's suit gives more trumps."""

    def fits(self, move: Card | Suit) -> bool:
        return len(self.trumps(move)) > len(self.trumps(self.other))

    @property
    def points(self) -> set[str]:
        return set(self.facts.points)

    def merit(self) -> str:
        ours, theirs = (len(self.trumps(move)) for move in (self.move, self.other))
        return f"give you {ours} trumps, and {suit_named(self.other).plural} only {theirs}"

    def lack(self) -> str:
        trumps = counted(len(self.trumps(self.other)), "trump")
        return f"give you only {trumps}, and another suit gives more"


class ScoringSuit(SuitIdea):
    """The move's suit gives trumps that score more."""

    def scorers(self, move: Card | Suit) -> dict[Card, str]:
        held, suit = self.trumps(move), suit_named(move)
        named = {point.card(suit): point.name for point in self.facts.rules.points}
        return {card: named[card] for card in held if card in named}

    def worth(self, move: Card | Suit) -> int:
        return sum(self.facts.points[name].value for name in self.scorers(move).values())

    def fits(self, move: Card | Suit) -> bool:
        return self.worth(move) > self.worth(self.other)

    @property
    def points(self) -> set[str]:
        return set(self.scorers(self.move).values()) - set(self.scorers(self.other).values())

    def merit(self) -> str:
        scorers, others = the(list(self.scorers(self.move))), suit_named(self.other).plural
        return f"hold more that scores than {others} do: {scorers}"

    def lack(self) -> str:
        return "hold less that scores than another of your suits"


class HigherSuit(SuitIdea):
    """The move's suit has the higher trump, at the first place where the two differ."""

    def powers(self, move: Card | Suit) -> list[int]:
        order = self.facts.rules.trump_power[suit_named(move)]
        shortest = min(len(self.trumps(each)) for each in (self.move, self.other))
        return [order[card] for card in self.trumps(move)[:shortest]]

    @property
    def cards(self) -> tuple[Card, Card]:
        """The two trumps at that place."""
        places = zip(self.powers(self.move), self.powers(self.other), strict=True)
        place = next(n for n, (ours, theirs) in enumerate(places) if ours != theirs)
        return self.trumps(self.move)[place], self.trumps(self.other)[place]

    def fits(self, move: Card | Suit) -> bool:
        return self.powers(move) > self.powers(self.other)

    @property
    def points(self) -> set[str]:
        return set(self.facts.points)

    def merit(self) -> str:
        ours, theirs = self.cards
        rival = suit_named(self.other).plural
        return f"are stronger card for card, with the {ours} against the {theirs} in {rival}"

    def lack(self) -> str:
        return "are not as high at the top as another of your suits"


class LowerSuit(SuitIdea, Gamble[Card | Suit]):
    """The move's suit has the likelier Low."""

    def lowest(self, move: Card | Suit) -> Card:
        low = Facts(self.facts.view, suit_named(move)).table.lowest(self.trumps(move))
        assert low
        return low

    def fits(self, move: Card | Suit) -> bool:
        return "low" in self.facts.points and self.lowest(move).rank < self.lowest(self.other).rank

    @property
    def points(self) -> set[str]:
        return {"low"}

    def merit(self) -> str:
        return f"give you the {self.lowest(self.move)}, a better chance of Low"

    def lack(self) -> str:
        return "have less chance of Low than another of your suits"


class FindsAPartner(Idea[Card]):
    """The called card may be in another hand."""

    def fits(self, move: Card) -> bool:
        return move in self.facts.unseen

    def words(self) -> str:
        found = f"Whoever holds the {self.move} becomes your partner"
        return f"{found}. Nobody else can have the {self.other}."

    def against(self) -> str:
        return f"Nobody else can have the {self.other}, so calling it leaves you with no partner."


class GoesAlone(Idea[Card]):
    """No other seat can hold the called card, so the bidder has no partner."""

    def fits(self, move: Card) -> bool:
        return move not in self.facts.unseen

    def words(self) -> str:
        return f"Nobody else can have the {self.move}, so you play alone and share no points."

    def against(self) -> str:
        return (
            f"Whoever holds the {self.other} would share your points, and you can do without them."
        )


class CallsHigher(Idea[Card]):
    """The move calls the higher trump."""

    def fits(self, move: Card) -> bool:
        facts = self.facts
        return move in facts.unseen and facts.table.beats(move, self.other)

    @property
    def is_top(self) -> bool:
        return not self.facts.unseen_above(self.move)

    @property
    def points(self) -> set[str]:
        return set(self.facts.points)

    def words(self) -> str:
        rank = "the best trump left to call" if self.is_top else f"higher than the {self.other}"
        return (
            f"The {self.move} is {rank}. Calling it puts its holder on your side, not against you."
        )

    def against(self) -> str:
        return f"Calling the {self.other} may leave a higher trump with the opponents."


class CallsAPrize(Idea[Card]):
    """The move calls the card that scores more."""

    def fits(self, move: Card) -> bool:
        facts = self.facts
        return move in facts.unseen and facts.weight(move) > facts.weight(self.other)

    @property
    def points(self) -> set[str]:
        return {prize.point.name for prize in self.facts.prizes((self.move,))}

    def words(self) -> str:
        (prize,) = self.facts.prizes((self.move,))
        found = f"Whoever holds {priced(prize)} becomes your partner"
        return f"{found}, and must play it to your first lead."

    def against(self) -> str:
        return f"{sentence(the([self.other]))} brings your side less than another call would."
