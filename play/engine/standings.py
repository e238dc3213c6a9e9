"""What a game's totals say between hands."""

from collections.abc import Sequence

from play.engine.rules import Rules


def has_been_won(rules: Rules, scores: Sequence[int]) -> bool:
    """Whether no game could go on to another hand from these totals."""
    there = [total for total in scores if total >= rules.target]
    if not there or rules.hands or rules.finish == "must_bid":
        return False
    if rules.finish in ("higher", "higher_then_bidder"):
        return there.count(max(there)) == 1
    return rules.finish == "count_order" or len(there) == 1
