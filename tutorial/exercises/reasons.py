"""Why a move at the table is right or wrong, in the figures that its valuation measured."""

from collections.abc import Mapping

from play.engine import PASS, Card, Move, Phase, SeatView
from play.english import listed
from play.rulebook.options import point_name
from tutorial.exercises.proofs import sentence
from tutorial.exercises.stories import against, in_favor
from tutorial.exercises.valuing import Facts, Gain, gain, is_bidding, named


def why_right(view: SeatView, move: Move, tempting: Move, facts: Mapping[Move, Facts]) -> str:
    ours, theirs = facts[move], facts[tempting]
    won, other = gain(view, ours, theirs), named(view, tempting)
    if view.table.phase is Phase.AUCTION:
        return _right_bid(view, move, tempting, facts)
    story = ""
    if isinstance(move, Card) and isinstance(tempting, Card) and view.table.phase is Phase.PLAY:
        story = in_favor(view, move, tempting)
    if not (won.point or won.bid):
        return f"{story} {sentence(other)} would cost {_points(theirs)}.".strip()
    figures = f"{_results(view, won, ours)} With {other}: {_figures(view, won, theirs)}."
    return f"{story} {figures}".strip()


def why_wrong(view: SeatView, move: Move, best: Move, facts: Mapping[Move, Facts]) -> str:
    """It does not name the best move, so that a second try is still worth making."""
    ours, better = facts[move], facts[best]
    lost = gain(view, better, ours)
    if view.table.phase is Phase.AUCTION:
        return _wrong_bid(view, move, best, facts)
    story = ""
    if isinstance(move, Card) and isinstance(best, Card) and view.table.phase is Phase.PLAY:
        story = against(view, move, best)
    if not (lost.point or lost.bid):
        return f"{story} On average it costs {_points(ours)}.".strip()
    other = f"With another {'card' if isinstance(move, Card) else 'suit'}"
    return f"{story} {_results(view, lost, ours)} {other}: {_figures(view, lost, better)}.".strip()


def _rates(view: SeatView, won: Gain, facts: Facts) -> dict[str, int]:
    """What sets two moves apart, and how often this one brings it."""
    rates = {}
    if won.point:
        rates[f"take {point_name(won.point)}"] = facts.points[
            view.table.rules.points.index(won.point)
        ]
    if won.bid and is_bidding(view):
        rates["make the bid"] = facts.made
    elif won.bid:
        rates["set the bid"] = 100 - facts.made
    return rates


def _results(view: SeatView, won: Gain, facts: Facts) -> str:
    (first, rate), *more = _rates(view, won, facts).items()
    also = "".join(f" and {what} on {share}%" for what, share in more)
    return f"{_we(view).capitalize()} {first} on {rate}% of deals{also}."


def _figures(view: SeatView, won: Gain, facts: Facts) -> str:
    return listed(f"{rate}%" for rate in _rates(view, won, facts).values())


def _we(view: SeatView) -> str:
    return "we" if view.table.rules.sides == "teams" else "you"


def _fate(view: SeatView, bid: Move, best: Move, facts: Mapping[Move, Facts]) -> str:
    """What goes wrong with a bid that is not the best."""
    assert isinstance(bid, int)
    assert isinstance(best, int)
    ours, table = facts[bid], view.table
    if bid < best:
        return f"is outbid on {100 - ours.stands}% of deals"
    said = f"makes on {'only ' * (0 < ours.made < 50)}{ours.made}% of deals"
    # Only the dealer knows that a pass will leave the bid where it is.
    if table.bid != PASS and view.seat == table.dealer and best == PASS:
        whose = "your partner's" if is_bidding(view) else "theirs"
        said += f", and {whose} on {facts[PASS].made}%"
    return said


def _ending(view: SeatView, won: Gain, facts: Facts) -> tuple[str, int]:
    verb, rate = ("lose", facts.loses_now) if won.survives else ("win", facts.wins_now)
    return f"{_we(view)} {verb} the game at once on", rate


def _points(facts: Facts) -> str:
    return f"about {facts.cost:.1f} points"


def _right_bid(view: SeatView, bid: Move, tempting: Move, facts: Mapping[Move, Facts]) -> str:
    won, other = gain(view, facts[bid], facts[tempting]), named(view, tempting)
    said = []
    if bid != PASS:
        said.append(f"{sentence(named(view, bid))} makes on {facts[bid].made}% of deals.")
    if tempting != PASS and not (said and (won.survives or won.wins_now)):
        said.append(f"{sentence(other)} {_fate(view, tempting, bid, facts)}.")
    if won.survives or won.wins_now:
        (ending, rate), (_, others) = (_ending(view, won, facts[m]) for m in (bid, tempting))
        said.append(f"After {named(view, bid)}, {ending} {rate}% of deals.")
        said.append(f"After {other}: {others}%.")
    else:
        subject = "A pass" if tempting == PASS else "It"
        said.append(f"{subject} would cost {_points(facts[tempting])}.")
    return " ".join(said)


def _wrong_bid(view: SeatView, bid: Move, best: Move, facts: Mapping[Move, Facts]) -> str:
    lost, name = gain(view, facts[best], facts[bid]), named(view, bid)
    fate = "" if bid == PASS else f"{sentence(name)} {_fate(view, bid, best, facts)}. "
    if lost.survives or lost.wins_now:
        (ending, rate), (_, others) = (_ending(view, lost, facts[m]) for m in (bid, best))
        return f"{fate}After {name}, {ending} {rate}% of deals. After the best choice: {others}%."
    return f"{fate or 'A pass is too timid here. '}On average it costs {_points(facts[bid])}."


def hint_for(view: SeatView, won: Gain) -> str:
    if view.table.phase is Phase.AUCTION:
        if won.survives or won.wins_now:
            return "Look at the score. Who can win the game on this hand, and how?"
        return "Picture your best suit as trump. Which points would it bring?"
    if view.table.trump is None:
        return "Which suit would bring the most points as trump? Which of its cards can you spare?"
    if won.point is None:
        return "Which points are still open? Play for the ones that decide the bid."
    return {
        "low": "Low is at stake. Which is the lowest trump that you have seen, and where is it?",
        "game": "Game is at stake. Where are the tens, and who will win them?",
    }.get(
        won.point.name,
        f"{sentence(point_name(won.point))} is at stake. Where is it, and what can beat it?",
    )
