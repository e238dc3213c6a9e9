"""The value of every {placeholder}, so that a lesson's text never states a number itself."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from play.bots import guide
from play.bots.guide.numbers import BidSituation, guide_for
from play.engine import PASS, Card, Rules, SeatView, Suit, Trick, score
from play.engine.cards import CARD_POINTS, JACK, RANK_FACES, RANK_NAMES, TEN, count_points
from play.engine.points import OFF_RANKS
from play.engine.scoring import stake
from play.playbook import Line, playbook_for
from play.wording.english import counted, listed, sentence, spelled
from play.wording.points import point_name, point_title, who_scores, with_worths
from play.wording.pronouns import score_pronouns, your_side
from play.wording.seats import seat_name
from play.wording.sides import column_name, does, in_passing
from tutorial.course.positions.whole_hand import fair_bid
from tutorial.course.traits import extra_points, richest_prize
from tutorial.exercises.base import ContentError
from tutorial.exercises.bidding_guide import named_counts
from tutorial.exercises.odds import chance_absent

Source = TypeVar("Source", Rules, SeatView)


class Placeholder(NamedTuple, Generic[Source]):
    about: str
    value: Callable[[Source], object]
    """It gives None, or fails, where the rules or the position have no such thing."""


def _ranks(rules: Rules) -> list[int]:
    return sorted({card.rank for card in rules.deck if not card.is_joker}, reverse=True)


def _extras(rules: Rules) -> str:
    names: dict[int, list[str]] = {}
    for point in sorted(extra_points(rules), key=lambda point: point.value):
        names.setdefault(point.value, []).append(point_name(rules, point))
    return ", and ".join(
        f"{listed(alike)} ({counted(value, 'point')}{' each' if alike[1:] else ''})"
        for value, alike in names.items()
    )


def _rank_order(rules: Rules) -> str:
    names = [RANK_NAMES[rank] if rank > TEN else str(rank) for rank in _ranks(rules)]
    if len(names) <= 7:
        return ", ".join(names)
    return f"{', '.join(names[:6])} and so on down to {names[-1]}"


def _trump_name(card: Card) -> str:
    """Names a trump, taking spades as the trump suit."""
    if card.is_joker:
        return card.name
    name = RANK_NAMES[card.rank]
    return name if card.suit is Suit.SPADES else f"off-{name}"


def _trump_order(rules: Rules) -> str:
    """Lists the trumps from the top, cutting short a long run of ordinary cards."""
    order = list(rules.trump_power[Suit.SPADES])
    odd = [place for place, card in enumerate(order) if card.suit is not Suit.SPADES]
    named = [
        _trump_name(card)
        for place, card in enumerate(order)
        if place <= max(odd, default=0) + 1 or len(order) - max(odd, default=0) < 4
    ]
    return ", ".join(named) + (" and so on down" if len(named) < len(order) else "")


def _off_ranks(rules: Rules) -> list[str]:
    return [RANK_NAMES[rank] for face, rank in OFF_RANKS.items() if face in rules.off_cards]


def _titles(rules: Rules, *names: str) -> str:
    return listed(point_title(rules, point) for point in rules.points if point.name in names)


def _worth(name: str) -> Callable[[Rules], str]:
    """Makes a function that says what this point is worth, as in "a point" and "3 points"."""

    def worth(rules: Rules) -> str:
        (value,) = (point.value for point in rules.points if point.name == name)
        return "a point" if value == 1 else counted(value, "point")

    return worth


def _prize_name(rules: Rules) -> str | None:
    prize = richest_prize(rules)
    return point_name(rules, prize) if prize else None


def _card_values(rules: Rules) -> str:
    counters = (rank for rank in CARD_POINTS if rank in _ranks(rules))
    return listed(f"{RANK_NAMES[rank]} {CARD_POINTS[rank]}" for rank in counters)


def _deal_points(rules: Rules) -> int:
    return round(count_points(rules.deck) * rules.players * rules.hand_size / len(rules.deck))


def _jack_outranked(rules: Rules) -> str:
    rivals = rules.players - rules.players // rules.columns
    return f"{1 - chance_absent(rules, 3, rivals):.0%}"


def _kitty(rules: Rules) -> str | None:
    if not rules.kitty:
        return None
    return "one card" if rules.kitty == 1 else f"{spelled(rules.kitty)} cards"


OF_THE_RULES: dict[str, Placeholder[Rules]] = {
    "target": Placeholder("The total that wins", lambda rules: rules.target),
    "hands": Placeholder(
        "The length of a game that has a fixed number of hands",
        lambda rules: counted(rules.hands, "hand") if rules.hands else None,
    ),
    "min_bid": Placeholder("The lowest bid", lambda rules: rules.min_bid),
    "stuck_bid": Placeholder("A stuck dealer's lowest bid", lambda rules: rules.least_stuck_bid),
    "fair_bid": Placeholder("A bid for a good hand", fair_bid),
    "points": Placeholder("The points in a hand, as a number", lambda rules: rules.hand_points),
    "point_count": Placeholder(
        "The points in a hand, with the noun", lambda rules: counted(rules.hand_points, "point")
    ),
    "all_points": Placeholder(
        "The points in a hand, as what a slam promises",
        lambda rules: "the point" if rules.hand_points == 1 else f"all {rules.hand_points} points",
    ),
    "slam": Placeholder(
        "The name of the top bid", lambda rules: None if rules.slam == "none" else rules.slam
    ),
    "smudge": Placeholder(
        "What a smudge or a moon wins or loses",
        lambda rules: None if rules.slam == "none" else stake(rules, rules.top_bid),
    ),
    "players": Placeholder("How many play", lambda rules: spelled(rules.players)),
    "deal": Placeholder("The cards dealt to each player", lambda rules: spelled(rules.deal)),
    "hand_size": Placeholder("The cards that each plays", lambda rules: spelled(rules.hand_size)),
    "kitty": Placeholder("The size of the kitty", _kitty),
    "deck": Placeholder("The cards in the deck", lambda rules: len(rules.deck)),
    "dealt": Placeholder("The cards dealt in all", lambda rules: rules.players * rules.deal),
    "rank_order": Placeholder("A plain suit, from the top", _rank_order),
    "removed": Placeholder(
        "The ranks that the deck lacks",
        lambda rules: listed(
            (f"{face}s" for face in RANK_FACES.values() if face in rules.removed_ranks), "or"
        ),
    ),
    "trump_order": Placeholder("The trumps, from the top", _trump_order),
    "trump_count": Placeholder(
        "How many trumps there are", lambda rules: len(rules.trump_power[Suit.SPADES])
    ),
    "off_ranks": Placeholder("The ranks of the off cards", lambda rules: listed(_off_ranks(rules))),
    "off_cards": Placeholder(
        "The off cards", lambda rules: listed(f"off-{name}" for name in _off_ranks(rules))
    ),
    "off_terms": Placeholder(
        "The off cards, linked to the glossary",
        lambda rules: listed(f"[[off-{name}]]" for name in _off_ranks(rules)),
    ),
    "basics": Placeholder(
        "Those of High, Low and Jack that score", lambda rules: _titles(rules, "high", "low", "J")
    ),
    "unnamed": Placeholder(
        "Those of High and Low that score", lambda rules: _titles(rules, "high", "low")
    ),
    "extras": Placeholder("The extra points, with what each scores", _extras),
    "extras_held": Placeholder(
        "A sentence on the extra points that score for their holder",
        lambda rules: who_scores(rules, extra_points(rules)).strip() or None,
    ),
    "every_point": Placeholder("All the points", lambda rules: with_worths(rules, rules.points)),
    "prize_name": Placeholder("The richest extra point that must be won in a trick", _prize_name),
    "jack_worth": Placeholder("What Jack scores", _worth("J")),
    "game_worth": Placeholder("What Game scores", _worth("game")),
    "values": Placeholder("What each rank counts toward Game", _card_values),
    "deck_points": Placeholder(
        "The card points in the deck", lambda rules: count_points(rules.deck)
    ),
    "tens_points": Placeholder(
        "The card points in the tens",
        lambda rules: count_points(card for card in rules.deck if card.rank == TEN),
    ),
    "deal_points": Placeholder("The card points in an average deal", _deal_points),
    "king_high": Placeholder(
        "The chance that a king is High, in a hand with no draw",
        lambda rules: f"{chance_absent(rules, 1, rules.players - 1):.0%}",
    ),
    "card_dealt": Placeholder(
        "The chance that a given unseen card was dealt",
        lambda rules: f"{1 - chance_absent(rules, 1, rules.players - 1):.0%}",
    ),
    "jack_outranked": Placeholder(
        "The chance that an opponent was dealt the ace, king or queen of a suit", _jack_outranked
    ),
    "side": Placeholder(
        "Who takes a trick", lambda rules: "player" if rules.sides == "solo" else "side"
    ),
    "side_that": Placeholder(
        "Who takes a trick, before a verb",
        lambda rules: "player who" if rules.sides == "solo" else "side that",
    ),
    "your_side": Placeholder(
        "Who takes the learner's tricks",
        your_side,
    ),
    "we": Placeholder("Who has the learner's total", lambda rules: score_pronouns(rules).we),
    "our": Placeholder("Whose the learner's total is", lambda rules: score_pronouns(rules).our),
}


def _honors(rules: Rules) -> str:
    counts = named_counts(rules)
    return listed(
        f"{count} for the {listed((name for name in counts if counts[name] == count), 'or')}"
        for count in sorted({*counts.values()}, reverse=True)
    )


def _openings(rules: Rules) -> str:
    lowest = list(guide_for(rules).needed[BidSituation.OPENING].items())[:3]
    return listed(f"{count} for {bid}" for bid, count in lowest)


OF_THE_GUIDE: dict[str, Placeholder[Rules]] = {
    "honors": Placeholder("What each of the notable trumps counts", _honors),
    "other_card": Placeholder(
        "What any other trump counts", lambda rules: guide_for(rules).other_card
    ),
    "openings": Placeholder("The counts that the three lowest opening bids need", _openings),
    "late": Placeholder(
        "The total from which a game is near its end", lambda rules: guide_for(rules).late
    ),
    "late_bonus": Placeholder(
        "What to add to the count near the end", lambda rules: guide_for(rules).late_bonus
    ),
    "late_bid": Placeholder(
        "The one bid that `{late_bonus}` is for", lambda rules: guide_for(rules).late_bid or None
    ),
    "blocking_bonus": Placeholder(
        "What to add when their bid would win the game",
        lambda rules: guide_for(rules).blocking_bonus,
    ),
}
GUIDE_ROWS = {
    "open": BidSituation.OPENING,
    "raise": BidSituation.OVER_THEM,
    "match": BidSituation.DEALER,
    "take": BidSituation.DEALER_OVER_PARTNER,
}
"""A row's name and a bid, as in {open_3}, give the count that the guide asks for."""


def _trick(view: SeatView) -> Trick:
    return view.table.tricks_begun[-1]


def _trump(view: SeatView) -> Suit:
    assert view.table.trump
    return view.table.trump


def _seats(view: SeatView, seats: Iterable[int]) -> str:
    return listed(view.table.rules.seat_names[seat] for seat in sorted(seats))


def _others(view: SeatView, are_friends: bool) -> str:
    others = view.table.rules.seats_from(view.seat)[1:]
    return _seats(view, (seat for seat in others if view.is_friend(seat) == are_friends))


def _stray(view: SeatView) -> tuple[int, Card]:
    """Finds the highest card in the trick that is not of the suit led, with its seat."""
    strays = (play for play in _trick(view).plays if play.card.suit is not _trick(view).led)
    return max(strays, key=lambda play: play.card.rank)


def _awarded(name: str) -> Callable[[SeatView], object]:
    return lambda view: next(a.card for a in score(view.table).awards if a.point.name == name)


def _prize(view: SeatView) -> Card:
    prize = richest_prize(view.table.rules)
    card = prize and prize.card(_trump(view))
    assert card
    return card


def _rival(view: SeatView) -> int:
    """Returns the score sheet's column for the player to the learner's left."""
    return view.table.rules.column_of(view.seat + 1)


def _line(view: SeatView) -> Line:
    """Finds the line of the playbook that gives the learner a card here."""
    assert view.table.trump
    return playbook_for(view.table.rules).pick(view).line


def _line_words(view: SeatView) -> str:
    """Words the line as a clause. A bare "Otherwise" means nothing away from its page."""
    line = _line(view)
    if line.when == "Otherwise":
        return line.play
    return f"{line.when[0].lower()}{line.when[1:]}, {line.play}"


OF_THE_POSITION: dict[str, Placeholder[SeatView]] = {
    "us": Placeholder("The learner's total", lambda view: view.table.scores[view.column]),
    "them": Placeholder(
        "The total of the player to the left", lambda view: view.table.scores[_rival(view)]
    ),
    "they": Placeholder(
        'Who has that total, as in "they" or "West"',
        lambda view: in_passing(does(column_name(view, _rival(view)), "", "")).strip(),
    ),
    "hand_number": Placeholder(
        "Which hand of the game this is", lambda view: view.table.hands_played + 1
    ),
    "bid": Placeholder(
        "The standing bid", lambda view: None if view.table.bid == PASS else view.table.bid_name
    ),
    "bidder": Placeholder(
        "The seat with the standing bid",
        lambda view: None if view.table.bid == PASS else seat_name(view, view.table.bidder),
    ),
    "cheapest": Placeholder("The learner's lowest legal bid", lambda view: view.legal_bids[0]),
    "needed": Placeholder(
        "The count that the guide asks for that bid",
        lambda view: guide.needed(view)[view.legal_bids[0]],
    ),
    "partners": Placeholder("The learner's partners", lambda view: _others(view, True)),
    "opponents": Placeholder("The learner's opponents", lambda view: _others(view, False)),
    "trumps": Placeholder('The trump suit, as in "hearts"', lambda view: _trump(view).plural),
    "sisters": Placeholder(
        "The suit that pairs with trump", lambda view: _trump(view).sister.plural
    ),
    "top_trump": Placeholder("The highest trump in the deck", lambda view: view.table.trumps[0]),
    "bottom_trump": Placeholder(
        "The trump that is sure to be Low", lambda view: view.table.lowest(view.table.trumps)
    ),
    "jack": Placeholder("The jack of trumps", lambda view: Card(JACK, _trump(view))),
    "prize": Placeholder(
        "The card of `{prize_name}`", lambda view: view.table.rules.as_printed(_prize(view))
    ),
    "prize_code": Placeholder("That card, for use in a task", lambda view: _prize(view).code),
    "called": Placeholder("The card that the bidder called", lambda view: view.table.called),
    "high": Placeholder("The card that scored High in a finished hand", _awarded("high")),
    "low": Placeholder("The card that scored Low in a finished hand", _awarded("low")),
    "leader": Placeholder(
        "The seat that led to the latest trick",
        lambda view: seat_name(view, _trick(view).plays[0].seat),
    ),
    "lead": Placeholder("The card that was led", lambda view: _trick(view).plays[0].card),
    "led": Placeholder('The suit led, as in "heart"', lambda view: _trick(view).led.singular),
    "leds": Placeholder('The suit led, as in "hearts"', lambda view: _trick(view).led.plural),
    "best": Placeholder("The card that is winning the trick", lambda view: _trick(view).best.card),
    "winner": Placeholder(
        "The seat that played it", lambda view: seat_name(view, _trick(view).winner)
    ),
    "played": Placeholder(
        "The learner's card in the trick", lambda view: dict(_trick(view).plays)[view.seat]
    ),
    "next": Placeholder(
        "The seat on turn",
        lambda view: None if view.table.is_over else seat_name(view, view.table.turn),
    ),
    "last": Placeholder(
        "The seat that plays last to the trick",
        lambda view: seat_name(view, view.still_to_play[-1]),
    ),
    "strayer": Placeholder(
        "The seat with the trick's highest card that is not of the suit led",
        lambda view: seat_name(view, _stray(view)[0]),
    ),
    "stray_suit": Placeholder(
        'That card\'s suit, as in "club"', lambda view: _stray(view)[1].suit.singular
    ),
    "out": Placeholder("The seats that are out", lambda view: _seats(view, view.table.out)),
    "playable": Placeholder(
        "How many cards the learner may play", lambda view: len(view.legal_cards)
    ),
    "line": Placeholder(
        'The playbook\'s line for this card, as in "if the trick is ours, play a ten"', _line_words
    ),
    "line_name": Placeholder("That line's name, in quotes", lambda view: f"“{_line(view).name}”"),
    "line_why": Placeholder("That line's reason, as a sentence", lambda view: _line(view).why),
}


def placeholder_named(name: str) -> Placeholder[Rules] | None:
    """Finds a placeholder that needs no position."""
    row, _, bid = name.partition("_")
    if row in GUIDE_ROWS and bid.isdecimal():
        return Placeholder("", lambda rules: guide_for(rules).needed[GUIDE_ROWS[row]][int(bid)])
    return OF_THE_RULES.get(name) or OF_THE_GUIDE.get(name)


@dataclass(frozen=True)
class Placeholders:
    """The values for `str.format_map`. A capital, as in {Trumps}, gives a capital."""

    rules: Rules
    view: SeatView | None = None

    def __getitem__(self, name: str) -> object:
        if name[:1].isupper():
            return sentence(str(self[name.lower()]))
        try:
            value = self._value(name)
        except (AssertionError, LookupError, StopIteration, ValueError):
            value = None  # as when it asks for the suit led, and nobody has led
        if value is None:
            where = "in this position" if name in OF_THE_POSITION else "under these rules"
            raise ContentError(f"{{{name}}} has no value {where}.")
        return value

    def _value(self, name: str) -> object:
        if found := placeholder_named(name):
            return found.value(self.rules)
        return OF_THE_POSITION[name].value(self.view) if self.view else None
