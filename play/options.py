"""The rule options in plain words, for the admin's form and for the rules pages."""

from typing import NamedTuple

from play.engine import Rules
from play.engine.cards import CARD_POINTS, RANK_NAMES


class Option(NamedTuple):
    question: str
    answers: dict[str, str] = {}
    """A sentence for each value. An option with none takes a number."""


SECTIONS = {
    "The deal": {
        "players": Option(
            "How many of you play?",
            {"4": "Four people play.", "3": "Three people play.", "2": "Two people play."},
        ),
        "sides": Option(
            "Do you have partners?",
            {
                "teams": "Partners sit opposite each other and pool their tricks.",
                "solo": "Everyone plays alone.",
            },
        ),
    },
    "Bidding": {
        "min_bid": Option("What is the lowest bid?"),
        "slam": Option(
            "Is there an all-or-nothing bid?",
            {
                "smudge": "Above them all is the smudge, which needs every trick and every point.",
                "none": "There is no smudge.",
            },
        ),
        "dealer_match": Option(
            "Can the dealer take the bid without raising it?",
            {
                "always": "The dealer may take any bid by matching it.",
                "never": "The dealer must beat the bid like anyone else.",
                "below_top": "The dealer may take any bid but the highest by matching it.",
                "top_only": "The dealer may match the highest possible bid, and must beat others.",
            },
        ),
    },
    "The play": {
        "trump_by": Option(
            "Do you say trump aloud or just lead it?",
            {
                "lead": "The suit of the bidder's first card becomes trump.",
                "name": "The bidder names trump, in a suit that they hold.",
            },
        ),
        "first_lead": Option(
            "Must the first card be a trump?",
            {
                "trump": "The bidder leads first, and that card is a trump.",
                "any": "The bidder leads first, with any card.",
            },
        ),
        "follow": Option(
            "Can you trump when you could follow suit?",
            {
                "or_trump": "Follow suit or trump. If you cannot follow, play anything.",
                "strict": "Follow suit if you can. If you cannot, play anything.",
                "must_trump": "Follow suit if you can. If you cannot, you must trump if you can.",
                "free": "Answer a trump with a trump if you can. To another lead, play anything.",
            },
        ),
    },
    "Scoring": {
        "points": Option(
            "Can Low be captured?",
            {
                "high,low,J,game": "Low scores for the side that wins it in a trick.",
                "high,low/h,J,game": "Low scores for the side that was dealt it, whoever wins it.",
            },
        ),
        "scoring": Option(
            "You bid 2 and take 4. What do you score?",
            {
                "taken": "A side that makes its bid scores every point that it takes.",
                "bid": "A side that makes its bid scores only the bid.",
            },
        ),
        "floor": Option(
            "Can a score go below zero?",
            {
                "none": "A total can go below zero.",
                "zero": "A total never goes below zero.",
            },
        ),
    },
    "Winning": {
        "target": Option("What do you play to?"),
        "finish": Option(
            "Must you bid to go out?",
            {
                "must_bid": "You win only on a hand that your side bids and makes.",
                "bidder_first": "If several sides get there, a bidder who made the bid wins. "
                "Otherwise a side wins only when it is there alone.",
                "count_order": "A bidder who made the bid goes out first. Then the others count "
                "High, Low, Jack and Game in that order, and the first to get there wins.",
                "higher": "If several sides get there, the highest total wins. A tie plays on.",
            },
        ),
    },
}
OPTIONS = {name: option for section in SECTIONS.values() for name, option in section.items()}


def describe(rules: Rules) -> dict[str, list[str]]:
    """The whole rules as sentences, under their headings."""
    said = {name: OPTIONS[name].answers.get(value, "") for name, value in rules.options().items()}
    values = ", ".join(f"{RANK_NAMES[rank]} {points}" for rank, points in CARD_POINTS.items())
    smudge = [f"A smudge wins or loses {rules.smudge}."] if rules.smudge else []
    return {
        "The deal": [
            f"{said['players']} {said['sides']}",
            f"Each gets {rules.hand_size} cards from a deck of 52, aces high. "
            "The rest stay unseen.",
            "The deal passes to the left after each hand.",
        ],
        "Bidding": [
            "From the dealer's left, each player has one turn to pass or to beat the standing bid.",
            f"Bids run from {rules.min_bid} to {rules.hand_points}. {said['slam']}",
            said["dealer_match"],
            "If everyone else passes, the dealer must bid.",
        ],
        "The play": [
            said["trump_by"],
            said["first_lead"],
            said["follow"],
            "The highest trump takes the trick, or else the highest card of the suit led. "
            "Its winner leads next.",
        ],
        "Scoring": [
            "High, the highest trump dealt, scores for the side that was dealt it.",
            f"Low is the lowest trump dealt. {said['points']}",
            "Jack scores for the side that wins the jack of trumps, if it was dealt.",
            f"Game goes to the most card points won in any suit: {values}. A tie scores nobody.",
            f"{said['scoring']} Other sides always score what they take.",
            *smudge,
            f"A bidder who falls short is set, and subtracts the bid. {said['floor']}",
        ],
        "Winning": [f"The game is to {rules.target}.", said["finish"]],
    }


def outline(rules: Rules) -> str:
    """The rules in one line."""
    who = "in pairs" if rules.sides == "teams" else "each alone"
    finish = ", on a made bid" if rules.finish == "must_bid" else ""
    return f"{rules.players} players, {who} · to {rules.target}{finish}"
