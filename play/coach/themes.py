"""The idea behind a move, derived from what it gains over another, and the lesson that has it."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from play.bots.club import Choice
from play.coach.facts import Gain, is_bidding
from play.coach.habits import bid_at_level_score
from play.coach.stories import SMALL, is_feed, low_so_far, scores
from play.engine import PASS, Card, Phase, SeatView
from play.engine.cards import JACK, TEN

DECISIVE = 25
"""How many more deals in a hundred a card must swing, for the bid to be a theme."""


class Theme(NamedTuple):
    title: str
    about: str
    lesson: str


THEMES = {
    "bid-or-pass": Theme("Bid or pass", "Is this hand worth a bid?", "counting-a-hand"),
    "how-high": Theme("How high", "Bid enough, and no more.", "four-and-smudge"),
    "dealers-seat": Theme("The dealer's seat", "You have the last word.", "the-dealers-seat"),
    "bid-by-the-score": Theme(
        "Bid by the score", "The score changes the right bid.", "bidding-by-the-score"
    ),
    "name-trump": Theme("Name trump", "Choose the suit that scores.", "naming-trump"),
    "opening-lead": Theme("The opening lead", "Start with the right trump.", "naming-trump"),
    "draw-trumps": Theme("Draw trumps", "Make them play their trumps.", "drawing-trumps"),
    "hold-back": Theme("Hold back a trump", "It has a better trick to win.", "setting-the-bidder"),
    "save-low": Theme("Save Low", "Get your small trump home.", "bringing-low-home"),
    "catch-low": Theme("Catch Low", "Win their small trump.", "bringing-low-home"),
    "save-the-jack": Theme("Save the jack", "Get it past the ace, king and queen.", "the-jack"),
    "catch-the-jack": Theme("Catch the jack", "Be there when it falls.", "the-jack"),
    "trump-the-ten": Theme("Trump the ten", "Ten card points are worth a trump.", "trumping-tens"),
    "guard-the-ten": Theme("Guard the ten", "Keep it out of their tricks.", "trumping-tens"),
    "win-game": Theme("Win Game", "Take the tricks that count.", "winning-game"),
    "feed-partner": Theme("Feed partner", "Put points on your side's trick.", "feeding-partner"),
    "make-the-bid": Theme("Make the bid", "One card decides it.", "drawing-trumps"),
    "set-the-bidder": Theme("Set the bidder", "Take the point they need.", "setting-the-bidder"),
}


def lesson_on(view: SeatView, themes: list[str], choices: Collection[Choice]) -> str:
    """The slug of the lesson that comes nearest."""
    rules = view.table.rules
    is_modest = all(isinstance(bid, int) and bid < rules.hand_points for bid in choices)
    for lesson in (THEMES[theme].lesson for theme in themes):
        if lesson == "four-and-smudge" and is_modest:
            return "counting-a-hand"
        if lesson != "setting-the-bidder" or not is_bidding(view):
            return lesson
    if rules.follow == "trump_only" or rules.jokers:
        return "ten-point"
    if rules.has_exchange or rules.off_cards:
        return "the-draw-and-the-off-jack"
    return "reading-the-table"


def themes_at_the_table(
    view: SeatView, best: Choice, other: Choice, right: Collection[Choice], gain: Gain
) -> list[str]:
    """The most telling first. `right` are the moves as good as the best."""
    table = view.table
    if table.phase is Phase.AUCTION:
        theme = "bid-or-pass" if PASS in (best, other) else "how-high"
        if (gain.survives or gain.wins_now) and bid_at_level_score(view) not in right:
            theme = "bid-by-the-score"
        return [theme, *["dealers-seat"] * (view.seat == table.dealer)]
    if table.trump is None:
        suits = {move.suit if isinstance(move, Card) else move for move in (best, other)}
        return ["name-trump" if len(suits) > 1 else "opening-lead"]
    themes: list[str] = []
    if table.phase is Phase.PLAY and gain.point:
        assert isinstance(best, Card)
        assert isinstance(other, Card)
        is_ours = _is_ours(view, best, gain.point.name)
        themes += card_themes(view, best, other, gain.point.name, is_ours)
    return [*themes, *[contract_theme(view)] * (gain.bid >= DECISIVE)]


def contract_theme(view: SeatView) -> str:
    return "make-the-bid" if is_bidding(view) else "set-the-bidder"


def _is_ours(view: SeatView, best: Card, point: str) -> bool:
    """Whether this side holds the card that looks like earning Low or Jack, or is winning it."""
    table = view.table
    plays = table.trick.plays if table.trick else ()
    ours = [*view.cards, *(card for seat, card in plays if view.is_friend(seat))]
    if not view.is_friend(view.after(best).table.tricks_begun[-1].winner):
        ours.remove(best)
    if point == "low":
        return any(card == low_so_far(view) and card.rank <= SMALL for card in ours)
    return any(card.rank == JACK and card.suit is table.trump for card in ours)


def card_themes(
    view: SeatView, best: Card, tempting: Card, point: str, is_ours: bool
) -> Iterator[str]:
    table, trick = view.table, view.table.trick
    is_trump = table.is_trump(best)
    if is_feed(view, best) and scores(view, best) == point:
        yield "feed-partner"
    elif trick is None and is_trump and not table.is_trump(tempting):
        yield "draw-trumps"
    elif trick and not is_trump and table.is_trump(tempting) and not scores(view, tempting):
        yield "hold-back"

    has_ten = trick and trick.led is not table.trump and any(c.rank == TEN for c in trick.cards)
    if point == "low":
        yield "save-low" if is_ours else "catch-low"
    elif point == "J":
        yield "save-the-jack" if is_ours else "catch-the-jack"
    elif point == "game" and has_ten and is_trump and not table.is_trump(tempting):
        yield "trump-the-ten"
    elif point == "game":
        yield "guard-the-ten" if tempting.rank == TEN != best.rank else "win-game"
