"""A column's new total after a hand, with the slips that people make in working it out."""

from play.engine import SeatView, score
from play.engine.scoring import stake
from play.wording.english import counted, sentence, signed
from play.wording.outcomes import bid_is, bidders_took
from play.wording.sides import column_name, does
from tutorial.exercises.sums import Sum


def new_total(view: SeatView, column: int) -> Sum:
    table, result = view.table, score(view.table)
    side, name = table.side_of(column), column_name(view, column)
    was, took, total = table.scores[column], result.taken[side], result.scores[column]
    bid, points = stake(table.rules, table.bid), counted(took, "point")
    if side != table.bidding_side:
        method = f"{does(name, 'add', 'adds')} {f'the {points} taken' if took else 'nothing'}."
        slips = {
            was + took + bid: "Setting the bidders earns nothing extra. Add only what is taken.",
            was: "A side that did not bid still scores every point that it takes.",
        }
    elif result.made:
        method = f"{sentence(bid_is(True))}. {does(name, 'add', 'adds')} {total - was}."
        slips = {
            was - bid: f"{does(name, 'took', 'took')} {points}, so {bid_is(True)}.",
            was + bid + took: "The bid is only a promise. Do not add both it and the points.",
        }
        if total == was + took:
            slips[was + bid] = "A made bid scores every point taken, not only the number bid."
        elif total == was + bid:
            slips[was + took] = f"Here a made {table.bid_name} scores {bid}, whatever is taken."
    else:
        taken = bidders_took(view, result, with_tricks=table.bid_name == "smudge")
        method = f"{taken}. {does(name, 'are', 'is')} set, and must subtract {bid}"
        method += "." if total == was - bid else ", but a total stops at zero."
        slips = {
            max(total, 0): "A total can go below zero.",
            was - bid + took: "A side that is set keeps none of its points, and loses the bid.",
            was: "Being set is worse than scoring nothing: the bid is subtracted.",
            was + took: f"Taking {points} does not make a bid of {table.bid_name}. That is a set.",
        }
        if total != was - bid:
            slips[was - bid] = "Under these rules a set cannot take a total below zero."
    sign = "−" if total < was else "+"
    working = f"{signed(was)} {sign} {abs(total - was)} = {signed(total)}."
    return Sum(total, f"{method[:-1]}: {working}", f"Start from {signed(was)}. {method}", slips)
