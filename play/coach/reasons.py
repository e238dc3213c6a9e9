"""Why a move at the table is right or wrong, in the figures that its valuation measured."""

from collections.abc import Callable, Mapping

from play.coach.card_reasons import against, in_favor
from play.coach.figures import Figures, Gain, gain, is_bidding, told_gain
from play.engine import PASS, Card, Phase, SeatView
from play.engine.moves import Choice
from play.wording.english import sentence
from play.wording.moves import named
from play.wording.points import point_name

Measured = Mapping[Choice, Figures]


def why_right(view: SeatView, move: Choice, tempting: Choice, figures: Measured) -> str:
    if view.table.phase is Phase.AUCTION:
        return _right_bid(view, move, tempting, figures)
    ours, theirs = figures[move], figures[tempting]
    won, other = told_gain(view, ours, theirs), named(view, tempting)
    story = _story(in_favor, view, move, tempting)
    if not (won.point or won.bid):
        return f"{story} {sentence(other)} would cost {in_points(theirs)}.".strip()
    instead = other if isinstance(tempting, frozenset) else f"with {other}"
    return f"{story} {_results(view, won, ours, theirs, instead)}".strip()


def why_wrong(view: SeatView, move: Choice, best: Choice, figures: Measured) -> str:
    """It does not name the best move, so that a second try is still worth making."""
    if view.table.phase is Phase.AUCTION:
        return _wrong_bid(view, move, best, figures)
    ours, better = figures[move], figures[best]
    lost, story = told_gain(view, better, ours), _story(against, view, move, best)
    if not (lost.point or lost.bid):
        return f"{story} On average it costs {in_points(ours)}.".strip()
    instead = f"with the best {'card' if isinstance(move, Card) else 'suit'}"
    return f"{story} {_results(view, lost, ours, better, instead)}".strip()


def _story(
    tell: Callable[[SeatView, Card, Card], str], view: SeatView, move: Choice, other: Choice
) -> str:
    """Only a card that is played to a trick has one."""
    if isinstance(move, Card) and isinstance(other, Card) and view.table.phase is Phase.PLAY:
        return tell(view, move, other)
    return ""


def _rates(view: SeatView, won: Gain, figures: Figures) -> dict[str, int]:
    """What sets two moves apart, and how often this one brings it."""
    rules, rates = view.table.rules, {}
    if won.point:
        rates[f"take {point_name(rules, won.point)}"] = figures.points[
            rules.points.index(won.point)
        ]
    if won.bid and is_bidding(view):
        rates["make the bid"] = figures.made
    elif won.bid:
        rates["set the bid"] = 100 - figures.made
    return rates


def _results(view: SeatView, won: Gain, ours: Figures, theirs: Figures, instead: str) -> str:
    """As in "We take Low on 85% of deals (66% with the A♥)"."""
    (first, rate), *more = _rates(view, won, ours).items()
    others = _rates(view, won, theirs)
    also = "".join(f", and {what} on {share}% ({others[what]}%)" for what, share in more)
    return f"{sentence(_we(view))} {first} on {rate}% of deals ({others[first]}% {instead}){also}."


def _we(view: SeatView) -> str:
    return "we" if view.table.rules.has_fixed_partners else "you"


def _fate(view: SeatView, bid: Choice, best: Choice, figures: Measured) -> str:
    """What goes wrong with a bid that is not the best."""
    assert isinstance(bid, int)
    assert isinstance(best, int)
    ours, table = figures[bid], view.table
    if bid < best:
        return f"is outbid on {100 - ours.stands}% of deals"
    said = f"makes on {'only ' * (0 < ours.made < 50)}{ours.made}% of deals"
    # Only the last to speak knows that a pass will leave the bid where it is.
    if table.bid != PASS and best == PASS and table.after(PASS).phase is not Phase.AUCTION:
        whose = "your partner's" if is_bidding(view) else "theirs"
        said += f", and {whose} on {figures[PASS].made}%"
    return said


def _ending(view: SeatView, won: Gain, figures: Figures) -> tuple[str, int]:
    verb, rate = ("lose", figures.loses_now) if won.survives else ("win", figures.wins_now)
    return f"{_we(view)} {verb} the game at once on", rate


def game_ending(view: SeatView, won: Gain, bid: Choice, other: Choice, figures: Measured) -> str:
    (ending, rate), (_, others) = (_ending(view, won, figures[m]) for m in (bid, other))
    after, instead = named(view, bid), named(view, other)
    return f"After {after}, {ending} {rate}% of deals. After {instead}: {others}%."


def in_points(figures: Figures) -> str:
    return f"about {figures.cost:.1f} points"


def _right_bid(view: SeatView, bid: Choice, tempting: Choice, figures: Measured) -> str:
    won, other = gain(view, figures[bid], figures[tempting]), named(view, tempting)
    said = ["Passing is best."]
    if bid != PASS:
        said = [f"{sentence(named(view, bid))} makes on {figures[bid].made}% of deals."]
    if tempting != PASS and (bid == PASS or not (won.survives or won.wins_now)):
        said.append(f"{sentence(other)} {_fate(view, tempting, bid, figures)}.")
    if won.survives or won.wins_now:
        said.append(game_ending(view, won, bid, tempting, figures))
    else:
        subject = "A pass" if tempting == PASS else "It"
        said.append(f"{subject} would cost {in_points(figures[tempting])}.")
    return " ".join(said)


def _wrong_bid(view: SeatView, bid: Choice, best: Choice, figures: Measured) -> str:
    lost, name = gain(view, figures[best], figures[bid]), named(view, bid)
    fate = "" if bid == PASS else f"{sentence(name)} {_fate(view, bid, best, figures)}. "
    if isinstance(bid, int) and isinstance(best, int) and PASS < best < bid:
        fate += f"A lower one would do, and makes on {figures[best].made}%. "
    if lost.survives or lost.wins_now:
        (ending, rate), (_, others) = (_ending(view, lost, figures[m]) for m in (bid, best))
        return f"{fate}After {name}, {ending} {rate}% of deals. After the best choice: {others}%."
    return f"{fate or 'A pass is too timid here. '}On average this costs {in_points(figures[bid])}."
