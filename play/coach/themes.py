"""The idea behind a move, derived from what it gains over another."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from play.coach.figures import Gain, is_bidding
from play.coach.natural_moves import bid_at_level_score
from play.coach.scoring_cards import SMALL, is_feed, low_so_far, scores
from play.engine import PASS, Card, Phase, SeatView
from play.engine.cards import JACK, TEN
from play.engine.moves import Choice

DECISIVE = 25
"""How many more deals in a hundred a card must swing, for the bid to be a theme."""


class Theme(NamedTuple):
    title: str
    about: str


THEMES = {
    "bid-or-pass": Theme("Bid or pass", "Is this hand worth a bid?"),
    "how-high": Theme("How high", "Bid enough, and no more."),
    "dealers-seat": Theme("The dealer's seat", "You have the last word."),
    "bid-by-the-score": Theme("Bid by the score", "The score changes the right bid."),
    "name-trump": Theme("Name trump", "Choose the suit that scores."),
    "opening-lead": Theme("The opening lead", "Start with the right trump."),
    "draw-trumps": Theme("Draw trumps", "Make them play their trumps."),
    "hold-back": Theme("Hold back a trump", "It has a better trick to win."),
    "save-low": Theme("Save Low", "Get your small trump home."),
    "catch-low": Theme("Catch Low", "Win their small trump."),
    "save-the-jack": Theme("Save the jack", "Get it past the ace, king and queen."),
    "catch-the-jack": Theme("Catch the jack", "Be there when it falls."),
    "trump-the-ten": Theme("Trump the ten", "Ten card points are worth a trump."),
    "guard-the-ten": Theme("Guard the ten", "Keep it out of their tricks."),
    "win-game": Theme("Win Game", "Take the tricks that count."),
    "feed-partner": Theme("Feed partner", "Put points on your side's trick."),
    "make-the-bid": Theme("Make the bid", "One card decides it."),
    "set-the-bidder": Theme("Set the bidder", "Take the point they need."),
}
NO_THEME = "none"
"""For a move that is better for some other reason."""


def theme_to_study(view: SeatView, themes: list[str], choices: Collection[Choice]) -> str:
    """Of a decision's themes, the one that this seat can learn most from."""
    most = view.table.rules.hand_points
    for theme in themes:
        if theme == "how-high" and all(isinstance(bid, int) and bid < most for bid in choices):
            return "bid-or-pass"  # short of the top bids, both come down to valuing the hand
        if theme != "hold-back" or not is_bidding(view):
            return theme
    return NO_THEME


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
