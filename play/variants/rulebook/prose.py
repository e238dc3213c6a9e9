"""A whole rule set in plain English."""

from typing import NamedTuple

from play.engine import Point, Rules
from play.engine.cards import CARD_POINTS, RANK_FACES, RANK_NAMES
from play.engine.misdeal import small_ranks
from play.engine.rules import STAGES
from play.engine.stages import RuleStage
from play.variants.rulebook.options import OPTIONS, plural, say
from play.wording.english import counted, listed
from play.wording.outcomes import game_length

HEADINGS = {
    RuleStage.DEAL: "The deal",
    RuleStage.AUCTION: "Bidding",
    RuleStage.SLAM: "Bidding",
    RuleStage.TRUMP: "Before the play",
    RuleStage.EXCHANGE: "Before the play",
    RuleStage.PLAY: "The play",
    RuleStage.TIES: "Scoring",
    RuleStage.POINTS: "Scoring",
    RuleStage.SCORING: "Scoring",
    RuleStage.END: "Winning",
}


class Contrast(NamedTuple):
    question: str
    first: str
    second: str


def outline(rules: Rules) -> str:
    who = {"teams": "in two teams", "solo": "each alone", "called": "calling partners"}
    players = f"{rules.players} players, {who.get(rules.sides, 'in pairs')}"
    length = game_length(rules).replace(" ", "\u00a0")
    return f"{players} · {counted(rules.hand_points, 'point')} a hand · {length}"


def contrast(first: Rules, second: Rules) -> list[Contrast]:
    rows = (
        Contrast(o.question, say(first, name), say(second, name)) for name, o in OPTIONS.items()
    )
    return [row for row in rows if row.first or row.second]


def changed_options(rules: Rules, base: Rules) -> list[str]:
    """Lists the options that arise under these rules and differ from those of `base`."""
    changed = rules.differences(base)
    return [name for name, option in OPTIONS.items() if name in changed and option.applies(rules)]


def differences(rules: Rules, base: Rules) -> list[str]:
    return [say(rules, name) for name in changed_options(rules, base)]


def describe(rules: Rules) -> dict[str, list[str]]:
    """Gives the rules as sentences under headings, leaving out what these rules never meet."""
    sections = {
        "The deal": _deal(rules),
        "Bidding": _bidding(rules),
        "Before the play": _exchange(rules),
        "The play": _play(rules),
        "Scoring": _scoring(rules),
        "Winning": _winning(rules),
    }
    # An option that the sections above do not weave in is still said, unless it is as in classic.
    woven = " ".join(sentence for said in sections.values() for sentence in said)
    for name in changed_options(rules, Rules()):
        if say(rules, name) not in woven and not OPTIONS[name].is_paraphrased:
            sections[HEADINGS[STAGES[name][0]]].append(say(rules, name))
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
        _if(rules.misdeal != "none", f"{say(rules, 'misdeal')} {_worthless(rules)}"),
        _if(is_unseen, say(rules, "stock")),
        "The deal passes to the left after each hand that is played.",
    ]


def _worthless(rules: Rules) -> str:
    ranks = [plural(RANK_FACES[rank]) for rank in small_ranks(rules)]
    return f"It is worthless if it has only {listed(ranks)}." if ranks else "No hand here can be."


def _bidding(rules: Rules) -> list[str]:
    least, most = rules.min_bid, rules.hand_points
    bids = f"from {least} to {most}" if least < most else f"which must be {most}"
    return [
        say(rules, "auction"),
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
    trumps_go = (
        "A discarded trump goes face up and is out of play. The bidder must keep one."
        if rules.discard == "any"
        else f"Only a player with more than {size} trumps may discard one. It goes face up, "
        "and trumps that score go last."
    )
    return [
        say(rules, "trump_by") + _if(takes_kitty, " Then the bidder picks up the kitty."),
        _if(draws, f"{say(rules, 'discard')} Nobody may keep more than a full hand: {size} cards."),
        _if(not draws and (rules.kitty or rules.deal > size), f"{who} down to {size} cards."),
        _if(draws, "If the deck runs short, enough discards are shuffled back into it."),
        _if(rules.stock != "aside", say(rules, "stock")),
        _if(rules.has_exchange, trumps_go),
        _if(rules.discards_face == "up", say(rules, "discards_face")),
        _if(
            rules.sides == "called",
            "The bidder calls one trump, which its holder must play to the first trick. "
            "If no other player holds it, the bidder plays alone.",
        ),
    ]


def _first_lead(rules: Rules) -> str:
    """Says what may be led first. Where the option does not arise, it is a trump."""
    return say(rules, "first_lead") or "The bidder leads first, with a trump."


def _play(rules: Rules) -> list[str]:
    only_trumps = rules.follow == "trump_only"
    return [
        say(rules, "trump_by") if rules.trump_by == "lead" else _first_lead(rules),
        _if(rules.off_cards, say(rules, "off_cards")),
        f"{say(rules, 'joker_rank')} {say(rules, 'joker_tie')}".strip(),
        say(rules, "follow"),
        "The highest trump takes the trick"
        + (". " if only_trumps else ", or else the highest card of the suit led. ")
        + "Its winner leads next"
        + (", or the next player who still has a trump." if only_trumps else "."),
    ]


def explain(rules: Rules, point: Point) -> str:
    """Says what earns a point, and for whom."""
    if point.name == "game":
        ranks = (rank for rank in CARD_POINTS if RANK_FACES[rank] not in rules.removed_ranks)
        values = ", ".join(f"{RANK_NAMES[rank]} {CARD_POINTS[rank]}" for rank in ranks)
        tie = "Jokers won break a tie." if rules.game_tie == "joker" else "A tie scores nobody."
        return f"The most card points won, in any suit: {values}. {tie}"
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
        _if(not rules.slam_decides_game, say(rules, "slam_pays")),
        _if(
            rules.sides == "called",
            "Each player keeps their own total, and adds or subtracts what their side does.",
        ),
    ]


def _winning(rules: Rules) -> list[str]:
    overruled = f"A {rules.slam} overrules the totals. {say(rules, 'slam_pays')}"
    return [
        _if(rules.hands, f"{say(rules, 'hands')} A hand that is thrown in does not count."),
        say(rules, "target"),
        say(rules, "finish"),
        _if(rules.slam_decides_game, overruled),
    ]
