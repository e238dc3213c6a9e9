"""Why one card is better than another, from what each does to the trick."""

from play.coach.scoring_cards import is_feed, scores
from play.coach.trick_reasons import doubt
from play.engine import Card, SeatView
from play.engine.cards import JACK
from play.wording.cards import owned
from play.wording.english import counted, listed
from play.wording.seats import seat_name


def _in_it(view: SeatView) -> str:
    prizes = [card for card in view.table.tricks_begun[-1].cards if scores(view, card)]
    return f", with the {listed(prizes)} in it" if prizes else ""


def _takes(view: SeatView, card: Card) -> bool:
    return view.after(card).table.tricks_begun[-1].winner == view.seat


def _partner_is_behind(view: SeatView) -> bool:
    """Whether a partner has yet to play, and could take the trick."""
    best = view.table.tricks_begun[-1].best.card
    partners = (seat for seat in view.still_to_play if seat != view.seat and view.is_friend(seat))
    return any(view.table.beats(card, best) for seat in partners for card in view.might_hold(seat))


def _is_harder_to_beat(view: SeatView, card: Card, other: Card) -> bool:
    beats = view.after(card).table.beats
    return beats(card, other) and any(beats(c, other) and beats(card, c) for c in view.unseen)


def _higher_out(view: SeatView, card: Card) -> list[Card]:
    rivals = [seat for seat in range(view.table.rules.players) if not view.is_friend(seat)]
    possible = {other for seat in rivals for other in view.might_hold(seat)}
    return [c for c in view.table.trumps if c in possible and view.table.beats(c, card)]


def _is_top_of_suit(view: SeatView, card: Card) -> bool:
    suit_of = view.table.suit_of
    left = (other for other in (*view.unseen, *view.cards) if suit_of(other) is suit_of(card))
    return not any(view.table.beats(other, card) for other in left)


def _names_trump(view: SeatView, card: Card) -> str:
    trumps = [trump for trump in view.after(card).table.trumps if trump in view.cards]
    others = [trump for trump in trumps if trump != card]
    held = f"the {listed(others)} behind it" if others else f"no other {card.suit.singular}"
    return f"The {card} makes {card.suit.plural} trump, with {held}."


def what_it_does(view: SeatView, card: Card) -> str:
    """For a card that is no better than some others."""
    table = view.table
    if table.trump is None:
        return _names_trump(view, card)
    if table.trick is None:
        return f"Leading the {card} pulls a trump from anyone who has one." * table.is_trump(card)
    best, is_sure = table.trick.best, not doubt(view.after(card))
    if _takes(view, card):
        does = "wins the trick" if is_sure else "puts you ahead in this trick"
        return f"The {card} {does}{_in_it(view)}."
    if view.is_friend(best.seat):
        said = "The trick is sure to be your partner's" if is_sure else "Your partner is winning"
        return f"{said}, and the {card} adds to it." if is_feed(view, card) else f"{said}."
    if not any(_takes(view, other) for other in view.legal_cards):
        return f"You cannot beat {owned(view, *best)}."
    return f"The {card} leaves {seat_name(view, best.seat)} ahead."


def in_favor(view: SeatView, card: Card, other: Card) -> str:
    """Why `card` is better than `other`."""
    table, keeps = view.table, f"keeps the {other} for later"
    if table.trump is None:
        if card.suit is not other.suit:
            return _names_trump(view, card)
        is_stronger = card.rank > JACK and _is_harder_to_beat(view, card, other)
        edge = f"is harder to beat than the {other}" if is_stronger else keeps
        return f"The {card} makes {card.suit.plural} trump, and {edge}."
    if table.trick is None:
        if not table.is_trump(card) and _is_top_of_suit(view, card):
            return f"The {card} is the highest {card.suit.singular} left, so only a trump beats it."
        if not table.is_trump(card):
            return f"Leading the {card} {keeps}."
        if not _higher_out(view, card):
            return f"They cannot beat the {card}, and anyone with a trump must play one."
        also = f", and {keeps}" if table.is_trump(other) else ""
        return f"Leading the {card} pulls a trump from anyone who has one{also}."

    risk, best = doubt(view.after(card)), table.trick.best
    if _takes(view, card):
        is_last = all(map(view.is_friend, view.still_to_play))
        if not risk:
            why = "No opponent plays after you" if is_last else "They cannot beat it"
            if _takes(view, other) and not scores(view, card) and table.beats(other, card):
                return f"The {card} is enough to win the trick, and {keeps}."
            return f"{why}, so the {card} wins the trick{_in_it(view)}."
        if _takes(view, other) and _is_harder_to_beat(view, card, other):
            return f"The {card} is harder to beat than the {other}."
        if _takes(view, other):
            return f"The {card} beats {owned(view, *best)}, and {keeps}."
        if view.is_friend(best.seat):
            return f"Your partner could still be beaten, and the {card} makes that harder."
        return f"The {card} puts you ahead in this trick{_in_it(view)}."
    if not view.is_friend(best.seat):
        if scores(view, card) and not _takes(view, other) and _partner_is_behind(view):
            return f"Your partner may still win this trick, so the {card} is worth the risk."
        if scores(view, other) and not _takes(view, other):
            return f"The {card} keeps the {other} out of a trick that they are winning."
        if scores(view, card):
            return f"It is better to give them the {card} than to spend the {other}."
        return f"The {card} leaves {seat_name(view, best.seat)} ahead, and {keeps}."
    if not risk and (scores(view, card) or card.points > other.points):
        return f"The trick is sure to be your partner's, so the {card} is safe on it."
    if scores(view, card):
        return f"Your partner is winning, and the {card} may get no better chance."
    if risk and is_feed(view, other):
        return f"Your partner may yet be beaten, so keep the {other} out of this trick."
    return f"Your partner is winning, so the {card} {keeps}."


def against(view: SeatView, card: Card, best: Card) -> str:
    """Why `card` is wrong, without naming the best."""
    table = view.table
    if table.trump is None and card.suit is not best.suit:
        return f"{_names_trump(view, card)} Another suit is better."
    if table.trick is None:
        return _against_lead(view, card, best)

    risk, winning = doubt(view.after(card)), table.trick.best
    is_ours, who = view.is_friend(winning.seat), seat_name(view, winning.seat)
    if _takes(view, card):
        if risk and (scores(view, card) or (_takes(view, best) and table.beats(best, card))):
            return risk
        if is_ours and not _takes(view, best):
            return f"Your partner was already winning, so the {card} is wasted."
        if _takes(view, best) and scores(view, best) and not scores(view, card):
            return f"The {card} would do, but a card that scores could win here instead."
        if _takes(view, best) and table.beats(card, best):
            return f"The {card} is more than this trick needs."
        if _takes(view, best):
            return f"The {card} is ahead, but it would serve you better later."
        return f"The {card} is worth more to you later than on this trick."
    if is_ours:
        if risk and (scores(view, card) or _takes(view, best)):
            return risk
        if is_feed(view, best) and scores(view, card):
            return (
                f"Your partner is winning, but another card needs this trick more than the {card}."
            )
        if is_feed(view, best):
            return f"Your partner is winning, and the {card} misses a chance to score."
        return f"The {card} leaves the trick to your partner."
    if scores(view, card):
        return f"{who} is winning the trick, and would take the {card} with it."
    if _takes(view, best):
        return f"The {card} leaves {who} winning the trick{_in_it(view)}."
    if scores(view, best) and _partner_is_behind(view) and not table.is_trump(card):
        return f"{who} is ahead, but your partner has yet to play. The {card} adds too little."
    return f"{who} is winning the trick, and the {card} is worth keeping."


def _against_lead(view: SeatView, card: Card, best: Card) -> str:
    after = view.after(card)
    table = after.table
    if not table.is_trump(card):
        if scores(after, card):
            return f"Leading the {card} offers it to anyone who can beat it or trump it."
        if table.is_trump(best):
            return f"Leading the {card} does not make anyone play a trump."
        return f"The {card} is worth keeping."
    higher = _higher_out(after, card)
    if higher and (scores(after, card) or table.beats(best, card)):
        threat = (
            counted(len(higher), "unseen trump") if higher[2:] else f"the {listed(higher, 'or')}"
        )
        return f"The {card} can be beaten by {threat}."
    return f"Leading the {card} spends it too soon."
