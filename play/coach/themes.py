"""The idea behind a move, derived from what it gains over another."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from play.coach.figures import Gain
from play.coach.natural_moves import bid_at_level_score
from play.engine import PASS, PRESETS, Card, Phase, Point, SeatView
from play.engine.cards import TEN
from play.engine.families import MODELS
from play.engine.moves import Choice
from play.facts import Facts, is_bidding
from play.playbook import playbook_for

DECISIVE_GAP = 25
"""How many more deals in a hundred a card must swing, for the bid to be a theme."""


class Theme(NamedTuple):
    """A subject by which puzzles and mistakes are grouped."""

    title: str
    about: str


THEMES = {
    "bid-or-pass": Theme("Bid or pass", "Is this hand worth a bid?"),
    "how-high": Theme("How high", "Bid enough, and no more."),
    "dealers-seat": Theme("The dealer's seat", "You have the last word."),
    "bid-by-the-score": Theme("Bid by the score", "The score changes the right bid."),
    "name-trump": Theme("Name trump", "Choose the suit that scores."),
    "the-discard": Theme("The discard", "Keep the cards that suit your side."),
    "the-call": Theme("The call", "Ask for the card that you need."),
    "opening-lead": Theme("The opening lead", "Start with the right trump."),
    "draw-trumps": Theme("Draw trumps", "Make them play their trumps."),
    "hold-back": Theme("Hold back a trump", "It has a better trick to win."),
    "save-low": Theme("Save Low", "Get your small trump home."),
    "catch-low": Theme("Catch Low", "Win their small trump."),
    "save-the-jack": Theme("Save the jack", "Get it past the ace, king and queen."),
    "catch-the-jack": Theme("Catch the jack", "Be there when it falls."),
    "save-the-three": Theme("Save the three", "Find it a trick that is yours."),
    "catch-the-three": Theme("Catch the three", "Be on top when it has to fall."),
    "save-a-pedro": Theme("Save a pedro", "Get your five home."),
    "catch-a-pedro": Theme("Catch a pedro", "Win their five."),
    "save-a-point": Theme("Save a scoring trump", "Every point card needs a home."),
    "catch-a-point": Theme("Catch a scoring trump", "Take the point that they hold."),
    "trump-the-ten": Theme("Trump the ten", "Ten card points are worth a trump."),
    "guard-the-ten": Theme("Guard the ten", "Keep it out of their tricks."),
    "win-game": Theme("Win Game", "Take the tricks that count."),
    "feed-partner": Theme("Feed partner", "Put points on your side's trick."),
    "make-the-bid": Theme("Make the bid", "One card decides it."),
    "set-the-bidder": Theme("Set the bidder", "Take the point they need."),
}
# Each line of a playbook is a theme too, under its id. Two share an id with a theme above.
THEMES |= {
    line.id: Theme(line.name, "A line of the playbook.")
    for game in MODELS.values()
    for line in playbook_for(PRESETS[game].rules).lines
    if line.id not in THEMES
}
BIDDING_THEMES = {"bid-or-pass", "how-high", "dealers-seat", "bid-by-the-score"}
PRIZES = {"low": "low", "J": "the-jack", "3": "the-three", "off3": "the-three"}
PRIZES |= {"5": "a-pedro", "off5": "a-pedro"}
"""By point, how the names of its themes end. Any other card that scores is "a-point"."""
NO_THEME = "none"
"""For a move that is better for some other reason."""


def theme_to_study(view: SeatView, themes: list[str], choices: Collection[Choice]) -> str:
    """Picks the one of a decision's themes that this seat can learn most from."""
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
    """Lists a decision's themes, the most telling first. `right` are as good as the best."""
    table = view.table
    if table.phase is Phase.AUCTION:
        theme = "bid-or-pass" if PASS in (best, other) else "how-high"
        if (gain.survives or gain.wins_now) and bid_at_level_score(view) not in right:
            theme = "bid-by-the-score"
        return [theme, "dealers-seat"] if view.seat == table.dealer else [theme]
    if table.phase is Phase.DISCARD:
        return ["the-discard"]
    if table.phase is Phase.CALL:
        return ["the-call"]
    if table.trump is None:
        suits = {move.suit if isinstance(move, Card) else move for move in (best, other)}
        return ["name-trump" if len(suits) > 1 else "opening-lead"]
    themes: list[str] = []
    if table.phase is Phase.PLAY and gain.point:
        assert isinstance(best, Card)
        assert isinstance(other, Card)
        is_ours = _is_ours(view, best, gain.point)
        themes += card_themes(view, best, other, gain.point.name, is_ours)
    if gain.bid >= DECISIVE_GAP:
        themes.append(contract_theme(view))
    return themes


def contract_theme(view: SeatView) -> str:
    """The theme of a move that decides the bid, for this seat's side."""
    return "make-the-bid" if is_bidding(view) else "set-the-bidder"


def _is_ours(view: SeatView, best: Card, point: Point) -> bool:
    """Whether this side holds the card that looks like earning the point, or is winning it."""
    table, facts = view.table, Facts(view)
    plays = table.trick.plays if table.trick else ()
    ours = [*view.cards, *(card for seat, card in plays if view.is_friend(seat))]
    if not facts.is_ahead(best):
        ours.remove(best)
    if point.name == "low":
        return any(map(facts.may_be_low, ours))
    return table.trump is not None and point.card(table.trump) in ours


def card_themes(
    view: SeatView, best: Card, tempting: Card, point: str, is_ours: bool
) -> Iterator[str]:
    """Yields the themes of a card that wins `point`, which `is_ours` to save or else to catch."""
    table, trick, facts = view.table, view.table.trick, Facts(view)
    is_trump = table.is_trump(best)
    spares_a_trump = table.is_trump(tempting) and not facts.point_won_with(tempting)
    if facts.is_feed(best) and facts.point_won_with(best) == point:
        yield "feed-partner"
    elif trick is None and is_trump and not table.is_trump(tempting):
        yield "draw-trumps"
    elif trick and not is_trump and spares_a_trump:
        yield "hold-back"

    has_ten = trick and trick.led is not table.trump and any(c.rank == TEN for c in trick.cards)
    if point not in ("high", "game"):
        yield f"{'save' if is_ours else 'catch'}-{PRIZES.get(point, 'a-point')}"
    elif point == "game" and has_ten and is_trump and not table.is_trump(tempting):
        yield "trump-the-ten"
    elif point == "game":
        yield "guard-the-ten" if tempting.rank == TEN != best.rank else "win-game"
