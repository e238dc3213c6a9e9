"""Who, if anyone, has won the game once a hand is scored."""

from collections.abc import Sequence

from play.engine.contract import Stakes

Scores = Sequence[int]


def bidding_columns(stakes: Stakes) -> list[int]:
    """Lists the bidder's column, and then a called partner's."""
    partner = [] if stakes.partner is None else [stakes.partner]
    return [stakes.rules.column_of(stakes.bidder), *partner]


def is_for_the_game(stakes: Stakes) -> bool:
    """Whether the bid is a slam that overrules the totals."""
    return stakes.bid > stakes.rules.hand_points and stakes.rules.slam_decides_game


def lifts_to_zero(stakes: Stakes) -> bool:
    """Whether the bid is a moon that, if made, only brings its side out of the hole."""
    is_usual_moon = stakes.bid_name == "moon" and stakes.rules.slam_pays == "usual"
    return is_usual_moon and stakes.scores[bidding_columns(stakes)[0]] < 0


def is_last_hand(stakes: Stakes) -> bool:
    """Whether this is the last hand of a game of so many. After a tie, every hand is the last."""
    return 0 < stakes.rules.hands <= stakes.hands_played + 1


def winner_of(
    stakes: Stakes, counted: Sequence[tuple[int, int]], made: bool, scores: Scores
) -> int | None:
    """Finds the column that has won the game, if one has.

    `counted` has each point's side and value, in counting order.
    """
    rules, bidders = stakes.rules, bidding_columns(stakes)
    if is_for_the_game(stakes):
        return (None if lifts_to_zero(stakes) else bidders[0]) if made else 1 - bidders[0]
    if rules.hands:
        return _alone(_highest(range(rules.columns), scores)) if is_last_hand(stakes) else None
    there = [column for column, total in enumerate(scores) if total >= rules.target]
    if rules.finish == "higher_then_bidder" and not made:
        there = [column for column in there if column not in bidders]
    if rules.finish in ("higher", "higher_then_bidder"):
        there = _highest(there, scores)
    if rules.finish != "higher" and made and set(bidders) & set(there):
        return next(column for column in bidders if column in there)
    if rules.finish == "must_bid":
        return None
    if rules.finish == "count_order":
        return _first_to_count_out(stakes, counted)
    winner = _alone(there)
    return winner if made or winner not in bidders else None  # a side that is set never wins


def _highest(columns: Sequence[int], scores: Scores) -> list[int]:
    return [column for column in columns if scores[column] == max(scores[c] for c in columns)]


def _alone(columns: Sequence[int]) -> int | None:
    return columns[0] if len(columns) == 1 else None


def _first_to_count_out(stakes: Stakes, counted: Sequence[tuple[int, int]]) -> int | None:
    totals, target = list(stakes.scores), stakes.rules.target
    already = [n for n, total in enumerate(totals) if total >= target and n != stakes.bidding_side]
    if len(already) == 1:  # only a chosen starting score can bring this about
        return already[0]
    for side, value in counted:
        if side != stakes.bidding_side:
            totals[side] += value
            if totals[side] >= target:
                return side
    return None


def obstacle(
    stakes: Stakes, made: bool, scores: Scores, winner: int | None, column: int
) -> str | None:
    """Says why a column that is on the target, or in front after the last hand, has not won."""
    rules, bidders = stakes.rules, bidding_columns(stakes)
    if rules.hands:
        is_there = is_last_hand(stakes) and scores[column] == max(scores)
    else:
        is_there = scores[column] >= rules.target
    if not is_there or winner == column:
        return None
    if stakes.is_thrown_in:
        return "nobody wins on a hand that is not played"
    if is_for_the_game(stakes):
        return f"a {stakes.bid_name} overrules the totals"
    if rules.hands:
        return "a tie after the last hand plays on"
    if column in bidders and not made:
        return "a side that is set cannot win on that hand"
    if rules.finish == "higher":
        return "the highest total wins, and a tie plays on"
    if rules.finish == "higher_then_bidder":
        return "the highest total wins, and only a made bid breaks a tie"
    if rules.finish == "must_bid" and column not in bidders:
        return "only a side that bids and makes it can win"
    if winner in bidders:
        return "a made bid that gets there too comes first"
    if rules.finish == "count_order":
        return "points count in order, and the first side to get there wins"
    return "when several are there, only a made bid settles it"
