"""How a hand came out: made or set, the points taken, and the game won."""

from play.engine import Result, Rules, SeatView, Table
from play.wording.english import counted, listed
from play.wording.sides import column_name, does, side_does

THROWN_IN = "Everyone passed"
JOKER_TAKES_GAME = "A tie for Game goes to the side that won more jokers"


def made_or_set(is_made: bool) -> str:
    return "made" if is_made else "set"


def bid_is(is_made: bool, bid: str = "bid") -> str:
    """Says how a bid came out, as in "the bid is made" and "the smudge is set"."""
    return f"the {bid} is {made_or_set(is_made)}"


def bidders_fate(is_made: bool, is_plural: bool) -> str:
    """Gives the words that follow "West bid 3 and", such as "made it"."""
    return "made it" if is_made else "were set" if is_plural else "was set"


def headline(view: SeatView, result: Result) -> str:
    """Sums a hand up, as in "We bid 3 and made it"."""
    table = view.table
    if table.is_thrown_in:
        return THROWN_IN
    who, bid = column_name(view, table.rules.column_of(table.bidder)), f"bid {table.bid_name} and"
    plural, singular = (bidders_fate(result.made, is_plural) for is_plural in (True, False))
    return does(who, f"{bid} {plural}", f"{bid} {singular}")


def bidders_took(view: SeatView, result: Result, with_tricks: bool = False) -> str:
    """Says what the bidders took, as in "They took 1 point" or "We took 4 points and 5 tricks"."""
    table, side = view.table, view.table.bidding_side
    took = [counted(result.taken[side], "point")]
    if with_tricks:
        took.append(counted(len(table.tricks_of(side)), "trick"))
    return f"{side_does(view, side, 'took', 'took')} {listed(took)}"


def wins(view: SeatView, column: int) -> str:
    """Says that a column wins, as in "We win" and "East wins"."""
    return does(column_name(view, column), "win", "wins")


def game_won(view: SeatView, result: Result) -> str:
    """Says who has won the game. It is empty while the game goes on."""
    return "" if result.winner is None else f"{wins(view, result.winner)} the game"


def game_length(rules: Rules) -> str:
    """Says how long a game is, as in "to 21" and "10 hands"."""
    return counted(rules.hands, "hand") if rules.hands else f"to {rules.target}"


def how_far(table: Table) -> str:
    """Says how far a game has to go: "to 21", "hand 3 of 10" or, after a tie, "extra hand"."""
    number, hands = table.hands_played + 1, table.rules.hands
    if not hands:
        return game_length(table.rules)
    return f"hand {number} of {hands}" if number <= hands else "extra hand"
