"""A whole rule set in plain English."""

from typing import NamedTuple

from play.engine import Point, Rules
from play.engine.cards import CARD_POINTS, RANK_FACES, RANK_NAMES
from play.variants.rulebook.options import OPTIONS, say
from play.wording.english import counted, listed
from play.wording.points import titled, who_scores


class Contrast(NamedTuple):
    question: str
    first: str
    second: str


def outline(rules: Rules) -> str:
    who = {"teams": "in two teams", "solo": "each alone", "called": "calling partners"}
    points = counted(rules.hand_points, "point")
    return f"{rules.players} players, {who[rules.sides]} · {points} a hand · to\u00a0{rules.target}"


def contrast(first: Rules, second: Rules) -> list[Contrast]:
    rows = (
        Contrast(o.question, say(first, name), say(second, name)) for name, o in OPTIONS.items()
    )
    return [row for row in rows if row.first or row.second]


def differences(rules: Rules, base: Rules) -> list[str]:
    """What a player who knows `base` must be told."""
    changed = rules.differences(base)
    return [said for name in OPTIONS if name in changed and (said := say(rules, name))]


def say_subject(rules: Rules, subject: str) -> str:
    """An option, or half of `points`: "game" or "trump_points"."""
    if subject == "game":
        game = next((point for point in rules.points if point.name == "game"), None)
        return (
            f"Game is worth {game.value}."
            if game
            else "Card points do not score: there is no Game."
        )
    if subject == "trump_points":
        points = [point for point in rules.points if point.name != "game"]
        if not points:
            return "No trump scores a point."
        return f"The trumps that score are {listed(map(titled, points))}.{who_scores(points)}"
    return say(rules, subject)


def describe(rules: Rules) -> dict[str, list[str]]:
    """Sentences under their headings, leaving out what these rules never meet."""
    sections = {
        "The deal": _deal(rules),
        "Bidding": _bidding(rules),
        "Before the play": _exchange(rules),
        "The play": _play(rules),
        "Scoring": _scoring(rules),
        "Winning": [say(rules, "target"), say(rules, "finish"), *_moon(rules)],
    }
    return {title: [*filter(None, said)] for title, said in sections.items() if any(said)}


def _if(condition: object, sentence: str) -> str:
    return sentence if condition else ""


def _deal(rules: Rules) -> list[str]:
    deck = [
        f"The deck has {len(rules.deck)} cards, and aces are high.",
        _if(rules.removed_ranks, say(rules, "removed_ranks")),
        _if(rules.jokers, say(rules, "jokers")),
    ]
    is_unseen = rules.stock_size and rules.discard == "excess" and rules.stock == "aside"
    return [
        f"{say(rules, 'players')} {say(rules, 'sides')}",
        " ".join(filter(None, deck)),
        f"{say(rules, 'deal')} {_if(rules.kitty, say(rules, 'kitty'))}".strip(),
        _if(is_unseen, say(rules, "stock")),
        "The deal passes to the left after each hand that is played.",
    ]


def _bidding(rules: Rules) -> list[str]:
    least, most = rules.min_bid, rules.hand_points
    bids = f"from {least} to {most}" if least < most else f"which must be {most}"
    return [
        "From the dealer's left, each player has one turn to pass or to beat the standing bid.",
        f"A bid promises a number of points, {bids}.",
        _if(rules.slam != "none", say(rules, "slam")),
        say(rules, "dealer_match"),
        say(rules, "all_pass"),
    ]


def _exchange(rules: Rules) -> list[str]:
    if rules.trump_by == "lead":
        return []
    size, draws = rules.hand_size, rules.discard != "excess"
    takes_kitty = rules.kitty and rules.trump_by == "name"
    who = "Everyone discards" if rules.deal > size else "The bidder discards"
    return [
        say(rules, "trump_by") + _if(takes_kitty, " Then the bidder picks up the kitty."),
        _if(draws, f"{say(rules, 'discard')} Nobody may keep more than a full hand: {size} cards."),
        _if(not draws and (rules.kitty or rules.deal > size), f"{who} down to {size} cards."),
        _if(draws, "If the deck runs short, enough discards are shuffled back into it."),
        _if(rules.stock == "bidder", say(rules, "stock")),
        _if(
            rules.has_exchange,
            f"Only a player with more than {size} trumps may discard one. It goes face up, "
            "and trumps that score go last.",
        ),
        _if(
            rules.sides == "called",
            "The bidder calls one trump, which its holder must play to the first trick. "
            "If no other player holds it, the bidder plays alone.",
        ),
    ]


def _play(rules: Rules) -> list[str]:
    only_trumps = rules.follow == "trump_only"
    return [
        say(rules, "trump_by") if rules.trump_by == "lead" else say(rules, "first_lead"),
        _if(rules.off_cards, say(rules, "off_cards")),
        say(rules, "joker_rank"),
        say(rules, "follow"),
        "The highest trump takes the trick"
        + (". " if only_trumps else ", or else the highest card of the suit led. ")
        + "Its winner leads next"
        + (", or the next player who still has a trump." if only_trumps else "."),
    ]


def explain(rules: Rules, point: Point) -> str:
    """What earns a point, and for whom."""
    if point.name == "game":
        ranks = (rank for rank in CARD_POINTS if RANK_FACES[rank] not in rules.removed_ranks)
        values = ", ".join(f"{RANK_NAMES[rank]} {CARD_POINTS[rank]}" for rank in ranks)
        return f"The most card points won, in any suit: {values}. A tie scores nobody."
    taker = "holds it" if point.to_holder or point.name == "high" else "wins it in a trick"
    what = {"high": "The highest trump in play. ", "low": "The lowest trump in play. "}
    return f"{what.get(point.name, '')}For the side that {taker}."


def _scoring(rules: Rules) -> list[str]:
    names_cards = any(point.name not in ("high", "low", "game") for point in rules.points)
    return [
        say(rules, "points"),
        _if(names_cards, "A scoring card that is not in play scores for nobody."),
        f"{say(rules, 'scoring')} Other sides always score what they take.",
        "A side that falls short is set: it scores nothing and subtracts the bid. "
        + say(rules, "floor"),
        _if(rules.slam == "smudge", f"A smudge wins or loses {rules.top_bid}."),
        _if(
            rules.sides == "called",
            "Each player keeps their own total, and adds or subtracts what their side does.",
        ),
    ]


def _moon(rules: Rules) -> list[str]:
    moon = (
        "A moon overrules all that. Made, it wins the game, or lifts a total below zero to zero. "
        "Failed, it loses the game."
    )
    return [_if(rules.slam == "moon", moon)]
