"""Says whether an open hand reached its goal, and by which trick."""

from play.bots.solver.goals import DecideBid, Goal, TakePoint
from play.engine import Award, Hand, SeatView
from play.engine.cards import count_points
from play.engine.scoring import awards, bid_is_made, card_points
from play.wording.english import counted, listed
from play.wording.outcomes import JOKER_TAKES_GAME, bid_is
from play.wording.points import point_name
from play.wording.pronouns import side_pronouns
from play.wording.seats import seat_does
from play.wording.sides import in_passing, side_does


def how_it_ended(goal: Goal, hand: Hand, seat: int, since: Hand) -> str:
    view = hand.view(seat)
    if isinstance(goal, TakePoint):
        return _point(view, hand, goal.award(hand))
    if isinstance(goal, DecideBid):
        return _bid(view, hand)
    played = len(hand.table.tricks) - len(since.table.tricks)
    we, us, *_ = side_pronouns(hand.table.rules)
    if goal.is_reached(hand):
        return f"That is {counted(goal.taken(hand), 'trick')} for {us}."
    lost = counted(played - goal.taken(hand), "trick")
    return f"They take {lost}, so {we} cannot get {goal.count}."


def _point(view: SeatView, hand: Hand, award: Award) -> str:
    if award.card is None:
        return _game(view, hand, award)
    trick = next(trick for trick in hand.table.tricks if award.card in trick.cards)
    prize = f"the {award.card}" + (", which is Low" if award.point.name == "low" else "")
    if trick.best.card == award.card:
        return f"{seat_does(view, trick.winner, 'win')} a trick with {prize}."
    return (
        f"With the {trick.best.card}, {in_passing(seat_does(view, trick.winner, 'take'))} {prize}."
    )


def _game(view: SeatView, hand: Hand, award: Award) -> str:
    most, second = sorted(card_points(hand.table), reverse=True)[:2]
    if award.side is None:
        return f"Game is tied at {most}, and a tie scores nobody."
    if most == second:
        return f"Game is tied at {most}. {JOKER_TAKES_GAME}."
    left = count_points(hand.unplayed)
    if left:
        leads = side_does(view, award.side, "lead", "leads")
        return f"{leads} {most} to {second} with only {left} card points left, which settles Game."
    return f"{side_does(view, award.side, 'take', 'takes')} Game, {most} to {second}."


def _bid(view: SeatView, hand: Hand) -> str:
    table = hand.table
    side, bid = table.bidding_side, f"bid of {table.bid_name}"
    settled = [award for award in awards(table, hand.unplayed) if award.settled]
    if bid_is_made(table, hand.unplayed):
        won = listed(
            point_name(table.rules, award.point) for award in settled if award.side == side
        )
        return f"{side_does(view, side, 'have', 'has')} {won}, so {bid_is(True, bid)}."
    lost = [point_name(table.rules, award.point) for award in settled if award.side != side]
    missed = listed(lost, "or") if lost else "every trick"
    return f"{side_does(view, side, 'cannot get', 'cannot get')} {missed}, so {bid_is(False, bid)}."
