"""Each rule option as a question, and each of its values as a sentence and as a phrase."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import NamedTuple

from play.engine import Rules
from play.engine.cards import RANK_NAMES
from play.engine.options import Options
from play.engine.points import OFF_RANKS, RANKS
from play.engine.scoring import stake
from play.wording.english import counted, listed
from play.wording.points import who_scores, with_worths

NUMBER = "number"


class Answer(NamedTuple):
    sentence: str
    phrase: str
    """For the name of house rules: "first joker wins"."""


class Option(NamedTuple):
    question: str
    help: str
    answers: dict[str, Answer] | Callable[[Rules], Answer]
    """One for each value, or the function that writes one."""
    applies: Callable[[Options], object] = lambda rules: True
    """Whether the question can arise, given the other answers."""
    labels: Mapping[str, str] = MappingProxyType({})
    """The form's label for each word and for NUMBER, if the value may be a word or a number."""
    is_paraphrased: bool = False
    """Whether the rules page gets it across in other words, and so leaves its sentence out."""


def plural(face: str) -> str:
    name = RANK_NAMES[RANKS[face]]
    return f"{name}es" if name == "six" else f"{name}s"


def _removed(rules: Rules) -> Answer:
    ranks = [plural(face) for face in reversed(RANKS) if face in rules.removed_ranks]
    if not ranks:
        return Answer("No cards are taken out.", "full deck")
    return Answer(f"The {listed(ranks)} are taken out.", f"no {listed(ranks, 'or')}")


def _off_cards(rules: Rules) -> Answer:
    names = [RANK_NAMES[rank] for face, rank in OFF_RANKS.items() if face in rules.off_cards]
    if not names:
        return Answer("No card of another suit is a trump.", "no off cards")
    said = (
        f"The other {listed(names)} of trump's color, the off cards, are trumps and no longer "
        "belong to their printed suit. Each ranks just below the trump of its own rank."
        if names[1:]
        else f"The other {names[0]} of trump's color, the off-{names[0]}, is a trump and no longer "
        f"belongs to its printed suit. It ranks just below the {names[0]} of trumps."
    )
    said += " Spades go with clubs, and hearts with diamonds."
    return Answer(said, listed(f"off-{name}" for name in names))


def _jokers(rules: Rules) -> Answer:
    return (
        Answer("There are no jokers.", "no jokers"),
        Answer("One joker is added, and it is always a trump.", "one joker"),
        Answer("Two jokers are added, and both are always trumps.", "two jokers"),
    )[rules.jokers]


def _kitty(rules: Rules) -> Answer:
    if not rules.kitty:
        return Answer("There is no kitty.", "no kitty")
    said = f"A kitty of {counted(rules.kitty, 'card')} is dealt face down for the bidder."
    return Answer(said, f"kitty of {rules.kitty}")


def _points(rules: Rules) -> Answer:
    total, points = counted(rules.hand_points, "point"), rules.points
    said = f"A hand has {total}: {with_worths(rules, points)}.{who_scores(rules, points)}"
    return Answer(said, total)


def _stuck_bid(rules: Rules) -> Answer:
    least = rules.least_stuck_bid
    return Answer(f"A stuck dealer bids at least {least}.", f"stuck at {least}")


def _slam_pays(rules: Rules) -> Answer:
    slam, pay = rules.slam, rules.slam_pays
    if pay == "game":
        said = f"Making a {slam} wins the game, even from below zero. Failing one loses the game."
        return Answer(said, f"{slam} wins the game")
    if rules.slam_decides_game:
        said = (
            "A moon that is made wins the game, or lifts a total below zero to zero. "
            "Failed, it loses the game."
        )
        return Answer(said, "moon for the game")
    paid = stake(rules, rules.top_bid)
    return Answer(f"A {slam} wins or loses {paid}.", f"{slam} pays {paid}")


def _hands(rules: Rules) -> Answer:
    if not rules.hands:
        return Answer("The game goes on until a side reaches a target.", "to a target")
    hands = counted(rules.hands, "hand")
    said = f"The highest total after {hands} wins. After a tie, all play on until one side leads."
    return Answer(said, hands)


def _numbered(sentence: str, phrase: str, name: str) -> Callable[[Rules], Answer]:
    return lambda rules: Answer(*(text.format(getattr(rules, name)) for text in (sentence, phrase)))


SECTIONS = {
    "Players": {
        "players": Option(
            "How many of you play?",
            "From 2 to 8.",
            _numbered("There are {} players.", "for {}", "players"),
        ),
        "sides": Option(
            "Do you have partners?",
            "Two teams need 4, 6 or 8 players, and pairs need 6 or 8.",
            {
                "teams": Answer("Two teams sit in alternate seats.", "two teams"),
                "solo": Answer("Everyone plays alone.", "each alone"),
                "called": Answer(
                    "The bidder calls a trump, and its holder is partner for the hand.",
                    "calling a partner",
                ),
                "pairs": Answer(
                    "Partners sit opposite, and each pair scores for itself.", "in pairs"
                ),
            },
        ),
    },
    "The deck": {
        "removed_ranks": Option(
            "Do you take any cards out of the deck?", "A rank leaves all four suits.", _removed
        ),
        "off_cards": Option(
            "Is the other jack of the same color a trump? The other ace, five or three?",
            "Spades go with clubs, and hearts with diamonds. To make one score, add it to the "
            "points too.",
            _off_cards,
        ),
        "jokers": Option("How many jokers do you use?", "0, 1 or 2.", _jokers),
        "joker_rank": Option(
            "Does a joker beat the ten of trumps?",
            "A joker is always a trump.",
            {
                "above_ten": Answer(
                    "A joker ranks below the jacks and above the ten.", "joker above the ten"
                ),
                "bottom": Answer(
                    "A joker ranks below every other trump, but is Low only when jokers are the"
                    " only trumps in play.",
                    "joker lowest",
                ),
            },
            applies=lambda rules: rules.jokers,
        ),
        "joker_tie": Option(
            "Can you tell your jokers apart? If not, which wins?",
            "Jokers that look alike must score alike.",
            {
                "ranked": Answer("The big joker beats the little one.", "big and little jokers"),
                "first": Answer(
                    "The jokers look alike, and the first one played is the higher.",
                    "first joker wins",
                ),
                "last": Answer(
                    "The jokers look alike, and the second one played is the higher.",
                    "second joker wins",
                ),
            },
            applies=lambda rules: rules.jokers == 2,
        ),
    },
    "The deal": {
        "deal": Option(
            "How many cards do you hold while bidding?",
            "From 3 to 13.",
            _numbered("Each player is dealt {} cards.", "dealing {}", "deal"),
        ),
        "hand_size": Option(
            "How many cards do you hold when play starts?",
            "From 3 to 13, and no more than were dealt.",
            _numbered("Each player holds {} cards when play starts.", "{} tricks", "hand_size"),
            is_paraphrased=True,
        ),
        "kitty": Option("How many extra cards does the bidder pick up?", "From 0 to 6.", _kitty),
        "misdeal": Option(
            "What if you are dealt nothing but small cards?",
            "Small cards run from the three to the nine, less any rank that scores.",
            {
                "none": Answer("Every hand is played as it is dealt.", "no misdeal"),
                "redeal": Answer(
                    "A worthless hand is shown, and the same dealer deals again.",
                    "redeal on small cards",
                ),
                "new_hand": Answer(
                    "A worthless hand is shown and put aside, and that player gets new cards, "
                    "once.",
                    "new hand for small cards",
                ),
            },
        ),
        "discard": Option(
            "Do you throw cards away and get new ones?",
            "Trump must be named before any discard.",
            {
                "excess": Answer(
                    "There is no draw: a player discards only to get down to a full hand.",
                    "no draw",
                ),
                "choice": Answer(
                    "Each player may discard any non-trumps, then draws to a full hand.",
                    "with a draw",
                ),
                "non_trumps": Answer(
                    "Each player discards all but trumps, then draws to a full hand.",
                    "keeping only trumps",
                ),
                "any": Answer(
                    "Each player may discard any cards, even trumps, then draws to a full hand.",
                    "any discard",
                ),
            },
        ),
        "stock": Option(
            "Does anyone get the rest of the deck?",
            "This happens after any draw.",
            {
                "aside": Answer(
                    "The rest of the deck stays unseen and out of play.", "deck set aside"
                ),
                "bidder": Answer(
                    "The bidder takes the rest of the deck, and discards to a full hand.",
                    "bidder takes the deck",
                ),
                "dealer": Answer(
                    "The dealer does not draw, but robs the deck: takes all that the others have "
                    "left, and discards to a full hand.",
                    "dealer robs the deck",
                ),
            },
        ),
        "discards_face": Option(
            "Do you show what you throw away?",
            "A discarded trump is always shown.",
            {
                "down": Answer("Discards go face down, except trumps.", "discards face down"),
                "up": Answer("Every discard goes face up.", "discards face up"),
            },
            applies=lambda rules: rules.has_exchange,
        ),
    },
    "Bidding": {
        "min_bid": Option(
            "What is the lowest bid?",
            "The highest is all the points in a hand.",
            _numbered("The lowest bid is {}.", "bids from {}", "min_bid"),
            is_paraphrased=True,
        ),
        "auction": Option(
            "Can you bid again after being outbid?",
            "Nobody raises their own bid.",
            {
                "once": Answer(
                    "From the dealer's left, each player has one turn to pass or to beat the "
                    "standing bid.",
                    "one bid each",
                ),
                "rounds": Answer(
                    "From the dealer's left, bidding goes round until all but one have passed. "
                    "A pass is final.",
                    "bidding goes round",
                ),
            },
        ),
        "slam": Option(
            "Is there an all-or-nothing bid?",
            "It is higher than any number.",
            {
                "smudge": Answer(
                    "The top bid is the smudge, which needs every trick and every point.",
                    "with a smudge",
                ),
                "moon": Answer("The top bid is the moon, which needs every point.", "with a moon"),
                "none": Answer("There is no smudge or moon.", "no smudge or moon"),
            },
            is_paraphrased=True,
        ),
        "slam_pays": Option(
            "What does the all-or-nothing bid pay?",
            "As a rule a smudge pays one more than the points in a hand, and a moon the game.",
            _slam_pays,
            applies=lambda rules: rules.slam != "none",
            labels={"usual": "The usual.", "game": "The game.", NUMBER: "This many points:"},
        ),
        "dealer_match": Option(
            "Can the dealer take the bid without raising it?",
            "The dealer always bids last.",
            {
                "always": Answer("The dealer may take any bid by matching it.", "dealer may match"),
                "never": Answer(
                    "The dealer must beat the bid like anyone else.", "dealer must raise"
                ),
                "below_top": Answer(
                    "The dealer may take any bid but the top one by matching it.",
                    "dealer matches all but the top",
                ),
                "top_only": Answer(
                    "The dealer may match the top bid, and must beat any other.",
                    "dealer matches the top bid",
                ),
            },
        ),
        "all_pass": Option(
            "What happens when nobody bids?",
            "A hand that is thrown in scores nothing.",
            {
                "stick": Answer("If everyone else passes, the dealer must bid.", "stuck dealer"),
                "redeal": Answer(
                    "If everyone passes, the same dealer deals again.", "redeal if all pass"
                ),
                "next_dealer": Answer(
                    "If everyone passes, the next player deals.", "deal moves if all pass"
                ),
            },
        ),
        "stuck_bid": Option(
            "What must a stuck dealer bid?",
            "It may be above or below the lowest bid.",
            _stuck_bid,
            applies=lambda rules: rules.all_pass == "stick",
            labels={"min": "The lowest bid.", NUMBER: "At least this:"},
        ),
    },
    "The play": {
        "trump_by": Option(
            "Do you say trump aloud or just lead it?",
            "The bidder must hold a trump in the suit.",
            {
                "lead": Answer(
                    "The suit of the bidder's first card becomes trump.", "first lead sets trump"
                ),
                "name": Answer("The bidder names trump aloud.", "trump named"),
                "name_after_kitty": Answer(
                    "The bidder picks up the kitty, and then names trump.",
                    "trump named after the kitty",
                ),
            },
        ),
        "first_lead": Option(
            "Must the first card be a trump?",
            "After that, a trick's winner leads.",
            {
                "trump": Answer("The bidder leads first, with a trump.", "trump led first"),
                "any": Answer("The bidder leads first, with any card.", "any first lead"),
            },
            applies=lambda rules: (
                rules.trump_by != "lead"
                and rules.follow != "trump_only"
                and rules.sides != "called"
            ),
        ),
        "follow": Option(
            "Can you trump when you could follow suit?",
            "A trump lead always calls for a trump.",
            {
                "or_trump": Answer(
                    "Follow suit or trump. If you cannot follow, play anything.", "follow or trump"
                ),
                "strict": Answer(
                    "Follow suit if you can. If you cannot, play anything.", "must follow suit"
                ),
                "must_trump": Answer(
                    "Follow suit if you can. If you cannot, you must trump if you can.",
                    "must trump",
                ),
                "free": Answer(
                    "Answer a trump with a trump if you can. To another lead, play anything.",
                    "need not follow",
                ),
                "trump_only": Answer(
                    "Only trumps are played. A player with none left is out of the hand.",
                    "only trumps played",
                ),
            },
        ),
    },
    "Scoring": {
        "points": Option(
            "What scores, and how much?",
            "In counting order. The taker wins a card in a trick; the holder played it.",
            _points,
        ),
        "game_tie": Option(
            "Does a joker break a tie for Game?",
            "A joker counts no card points.",
            {
                "nobody": Answer("A tie for Game scores nobody.", "tied Game unscored"),
                "joker": Answer(
                    "In a tie for Game, the side that won more jokers scores it.",
                    "joker breaks a tie",
                ),
            },
            applies=lambda rules: (
                rules.jokers and any(point.name == "game" for point in rules.points)
            ),
            is_paraphrased=True,
        ),
        "scoring": Option(
            "You bid 2 and take 4. What do you score?",
            "Other sides always score what they take.",
            {
                "taken": Answer(
                    "A side that makes its bid scores every point that it takes.",
                    "scoring what you take",
                ),
                "bid": Answer("A side that makes its bid scores only the bid.", "scoring the bid"),
            },
        ),
        "floor": Option(
            "Can a score go below zero?",
            "A side that is set subtracts its bid.",
            {
                "none": Answer("A total can go below zero.", "totals below zero"),
                "zero": Answer("A total never goes below zero.", "never below zero"),
            },
        ),
    },
    "Winning": {
        "hands": Option(
            "Do you play a set number of hands?",
            "Up to 40, or 0 to play to a target. A hand that is thrown in does not count.",
            _hands,
        ),
        "target": Option(
            "What do you play to?",
            "From 1 to 999.",
            _numbered("The game is to {}.", "to {}", "target"),
            applies=lambda rules: not rules.hands,
        ),
        "finish": Option(
            "Must you bid to go out?",
            "A side that is set never wins on that hand.",
            {
                "must_bid": Answer(
                    "You win only on a hand that your side bids and makes.", "must bid to win"
                ),
                "bidder_first": Answer(
                    "Defenders can win too. If several get there, only a made bid settles it; "
                    "otherwise play goes on.",
                    "bidder goes out first",
                ),
                "count_order": Answer(
                    "Defenders can win too. A bidder who makes it and gets there wins. "
                    "Otherwise the points are counted in order, and the first to get there "
                    "wins.",
                    "points counted in order",
                ),
                "higher": Answer(
                    "Defenders can win too. The highest total wins, and a tie plays on.",
                    "highest total wins",
                ),
                "higher_then_bidder": Answer(
                    "Defenders can win too. The highest total wins, and a made bid breaks a tie.",
                    "bidder wins a tie",
                ),
            },
            applies=lambda rules: not rules.hands,
        ),
    },
}
OPTIONS = {name: option for section in SECTIONS.values() for name, option in section.items()}


def answer(rules: Rules, name: str) -> Answer:
    """Puts one option's value in words, which are empty if these rules never meet the option."""
    option = OPTIONS[name]
    if not option.applies(rules):
        return Answer("", "")
    answers = option.answers
    return answers(rules) if callable(answers) else answers[getattr(rules, name)]


def say(rules: Rules, name: str) -> str:
    return answer(rules, name).sentence
