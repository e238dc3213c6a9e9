"""Each rule option as a question, and each of its values as a sentence."""

from collections.abc import Callable
from typing import NamedTuple

from play.engine import Rules
from play.engine.cards import RANK_NAMES
from play.engine.points import OFF_RANKS, RANKS
from play.wording.english import counted, listed
from play.wording.points import titled, who_scores


class Option(NamedTuple):
    question: str
    help: str
    answers: dict[str, str] | Callable[[Rules], str]
    """A sentence for each value, or the function that writes one."""


def plural(face: str) -> str:
    name = RANK_NAMES[RANKS[face]]
    return f"{name}es" if name == "six" else f"{name}s"


def _removed(rules: Rules) -> str:
    ranks = [plural(face) for face in reversed(RANKS) if face in rules.removed_ranks]
    return f"The {listed(ranks)} are taken out." if ranks else "No cards are taken out."


def _off_cards(rules: Rules) -> str:
    names = [RANK_NAMES[rank] for face, rank in OFF_RANKS.items() if face in rules.off_cards]
    if not names:
        return "No card of another suit is a trump."
    if len(names) == 1:
        return (
            f"The other {names[0]} of trump's color, the off-{names[0]}, is a trump and no longer "
            f"belongs to its printed suit. It ranks just below the {names[0]} of trumps."
        )
    return (
        f"The other {listed(names)} of trump's color, the off cards, are trumps and no longer "
        "belong to their printed suit. Each ranks just below the trump of its own rank."
    )


def _jokers(rules: Rules) -> str:
    return (
        "There are no jokers.",
        "One joker is added, and it is always a trump.",
        "Two jokers are added. Both are always trumps, and the big one beats the little one.",
    )[rules.jokers]


def _kitty(rules: Rules) -> str:
    if not rules.kitty:
        return "There is no kitty."
    return f"A kitty of {counted(rules.kitty, 'card')} is dealt face down for the bidder."


def _points(rules: Rules) -> str:
    total = counted(rules.hand_points, "point")
    return f"A hand has {total}: {listed(map(titled, rules.points))}.{who_scores([*rules.points])}"


SECTIONS = {
    "Players": {
        "players": Option(
            "How many of you play?", "From 2 to 8.", lambda r: f"There are {r.players} players."
        ),
        "sides": Option(
            "Do you have partners?",
            "Teams need 4, 6 or 8 players.",
            {
                "teams": "Two teams sit in alternate seats.",
                "solo": "Everyone plays alone.",
                "called": "The bidder calls a trump, and its holder is partner for the hand.",
            },
        ),
    },
    "The deck": {
        "removed_ranks": Option(
            "Do you take any cards out of the deck?", "A rank leaves all four suits.", _removed
        ),
        "off_cards": Option(
            "Is the other jack of the same color a trump? The other ace or three?",
            "To make one score, add it to the points too.",
            _off_cards,
        ),
        "jokers": Option("How many jokers do you use?", "0, 1 or 2.", _jokers),
        "joker_rank": Option(
            "Does a joker beat the ten of trumps?",
            "This matters only with jokers.",
            {
                "above_ten": "A joker ranks below the jacks and above the ten.",
                "bottom": "A joker ranks below every other trump, but is Low only when jokers "
                "are the only trumps in play.",
            },
        ),
    },
    "The deal": {
        "deal": Option(
            "How many cards do you hold while bidding?",
            "From 3 to 13.",
            lambda r: f"Each player is dealt {r.deal} cards.",
        ),
        "hand_size": Option(
            "How many cards do you hold when play starts?",
            "From 3 to 13, and no more than were dealt.",
            lambda r: f"Each player holds {r.hand_size} cards when play starts.",
        ),
        "kitty": Option("How many extra cards does the bidder pick up?", "From 0 to 6.", _kitty),
        "discard": Option(
            "Do you throw cards away and get new ones?",
            "Trump must be named before any discard.",
            {
                "excess": "There is no draw: a player discards only to get down to a full hand.",
                "choice": "Each player may discard any non-trumps, then draws to a full hand.",
                "non_trumps": "Each player discards all but trumps, then draws to a full hand.",
            },
        ),
        "stock": Option(
            "Does the bidder get the rest of the deck?",
            "This happens after any draw.",
            {
                "aside": "The rest of the deck stays unseen and out of play.",
                "bidder": "The bidder takes the rest of the deck, and discards to a full hand.",
            },
        ),
    },
    "Bidding": {
        "min_bid": Option(
            "What is the lowest bid?",
            "The highest is all the points in a hand.",
            lambda r: f"The lowest bid is {r.min_bid}.",
        ),
        "slam": Option(
            "Is there an all-or-nothing bid?",
            "A moon needs exactly two fixed sides.",
            {
                "smudge": "The top bid is the smudge, which needs every trick and every point.",
                "moon": "The top bid is the moon, which stakes the game on taking every point.",
                "none": "There is no smudge or moon.",
            },
        ),
        "dealer_match": Option(
            "Can the dealer take the bid without raising it?",
            "The dealer always bids last.",
            {
                "always": "The dealer may take any bid by matching it.",
                "never": "The dealer must beat the bid like anyone else.",
                "below_top": "The dealer may take any bid but the top one by matching it.",
                "top_only": "The dealer may match the top bid, and must beat any other.",
            },
        ),
        "all_pass": Option(
            "What happens when nobody bids?",
            "A hand that is thrown in scores nothing.",
            {
                "stick": "If everyone else passes, the dealer must bid.",
                "redeal": "If everyone passes, the same dealer deals again.",
                "next_dealer": "If everyone passes, the next player deals.",
            },
        ),
    },
    "The play": {
        "trump_by": Option(
            "Do you say trump aloud or just lead it?",
            "The bidder must hold a trump in the suit.",
            {
                "lead": "The suit of the bidder's first card becomes trump.",
                "name": "The bidder names trump aloud.",
                "name_after_kitty": "The bidder picks up the kitty, and then names trump.",
            },
        ),
        "first_lead": Option(
            "Must the first card be a trump?",
            "After that, a trick's winner leads.",
            {
                "trump": "The bidder leads first, with a trump.",
                "any": "The bidder leads first, with any card.",
            },
        ),
        "follow": Option(
            "Can you trump when you could follow suit?",
            "A trump lead always calls for a trump.",
            {
                "or_trump": "Follow suit or trump. If you cannot follow, play anything.",
                "strict": "Follow suit if you can. If you cannot, play anything.",
                "must_trump": "Follow suit if you can. If you cannot, you must trump if you can.",
                "free": "Answer a trump with a trump if you can. To another lead, play anything.",
                "trump_only": "Only trumps are played. A player with none left is out of the hand.",
            },
        ),
    },
    "Scoring": {
        "points": Option(
            "What scores, and how much?",
            "In counting order. The taker wins a card in a trick; the holder played it.",
            _points,
        ),
        "scoring": Option(
            "You bid 2 and take 4. What do you score?",
            "Other sides always score what they take.",
            {
                "taken": "A side that makes its bid scores every point that it takes.",
                "bid": "A side that makes its bid scores only the bid.",
            },
        ),
        "floor": Option(
            "Can a score go below zero?",
            "A side that is set subtracts its bid.",
            {"none": "A total can go below zero.", "zero": "A total never goes below zero."},
        ),
    },
    "Winning": {
        "target": Option(
            "What do you play to?", "From 1 to 999.", lambda r: f"The game is to {r.target}."
        ),
        "finish": Option(
            "Must you bid to go out?",
            "A side that is set never wins on that hand.",
            {
                "must_bid": "You win only on a hand that your side bids and makes.",
                "bidder_first": "Defenders can win too. If several get there, only a made bid "
                "settles it; otherwise play goes on.",
                "count_order": "Defenders can win too. A bidder who makes it and gets there wins. "
                "Otherwise the points are counted in order, and the first to get there wins.",
                "higher": "Defenders can win too. The highest total wins, and a tie plays on.",
            },
        ),
    },
}
OPTIONS = {name: option for section in SECTIONS.values() for name, option in section.items()}


def say(rules: Rules, name: str) -> str:
    """One option's value as a sentence, which is empty if these rules never meet the option."""
    if name == "joker_rank" and not rules.jokers:
        return ""
    answers = OPTIONS[name].answers
    return answers(rules) if callable(answers) else answers[getattr(rules, name)]
