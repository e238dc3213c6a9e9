"""Writes a hand in the record's one clean form."""

from play.engine.hand import Hand
from play.engine.notation import write_cards
from play.engine.presets import PRESETS
from play.engine.rules import Rules


def write_record(hand: Hand) -> str:
    table, rules = hand.table, hand.table.rules
    totals = zip(rules.side_names, table.scores, strict=True)
    lines = [
        f"Rules: {write_rules(rules)}",
        f"Dealer: {rules.seat_names[table.dealer]}",
        "Score: " + ", ".join(f"{side} {total}" for side, total in totals),
    ]
    lines += (
        f"{name}: {write_cards(cards)}"
        for name, cards in zip(rules.seat_names, hand.dealt, strict=True)
    )
    if table.bids:
        lines.append("Bids: " + " ".join(map(rules.bid_name, table.bids)))
    if table.trump and (rules.first_lead == "any" or not table.plays):
        lines.append(f"Trump: {table.trump.plural}")
    if table.plays:
        lines += ["Play:", *(write_cards(trick.cards) for trick in table.tricks_begun)]
    return "\n".join(lines) + "\n"


def write_rules(rules: Rules) -> str:
    """The nearest preset, then the options that differ from it."""

    def spelled_from(slug: str) -> list[str]:
        base = PRESETS[slug].rules.options()
        return [slug, *(f"{k}={v}" for k, v in rules.options().items() if v != base[k])]

    shortest = min(map(spelled_from, PRESETS), key=len)
    return " ".join(shortest)
