"""How the claims name cards, prizes and seats."""

from collections.abc import Iterable, Sequence

from play.engine.cards import Cards
from play.facts import Facts, Fate, Prize, is_bidding
from play.wording.cards import the
from play.wording.english import counted, listed
from play.wording.seats import seat_name


def _worth(prize: Prize) -> str:
    return {
        "low": "Low" if prize.is_sure else "perhaps Low",
        "game": "10 toward Game",
    }.get(prize.point.name, counted(prize.point.value, "point"))


def priced(prize: Prize) -> str:
    """Names a prize with its worth, as in "the 2♥ (Low)" and "the 3♥ (3 points)"."""
    return f"{the([prize.card])} ({_worth(prize)})"


def play_it(facts: Facts, cards: Cards) -> str:
    """Tells the player to play one of some like cards, and owns up to what that feeds or risks."""
    card, names = cards[0], the(cards, "or")
    verb = "play" if facts.table.trick else "lead"
    each = " each" if cards[1:] else ""
    if not (prize := facts.prize(card)):
        is_handed_over = facts.toward_game(card) and not facts.is_on_top(card)
        worth = f" ({card.points}{each} toward Game)" if is_handed_over else ""
        return f"{verb} {names}{worth}"
    names += f" ({_worth(prize)}{each})"
    if facts.fate(card) is Fate.PARTNERS:
        return f"give {names} to {partner(facts, facts.trick.winner)}"
    if facts.is_sure(card):
        return f"bring {names} home" if facts.table.trick else f"lead {names}"
    has_hope = facts.may_win(card) and not facts.loses_to_the_call(card)
    return f"{'risk' if has_hope else 'give up'} {names}"


def all_priced(prizes: Sequence[Prize]) -> str:
    """Names one or two prizes with their worth, or the first of several "and more"."""
    if prizes[2:]:
        return f"{priced(prizes[0])} and more"
    if prizes[1:] and prizes[0][1:] == prizes[1][1:]:
        return f"{the([prize.card for prize in prizes])} ({_worth(prizes[0])} each)"
    if prizes[1:] and all(prize.card.is_joker for prize in prizes):
        return "both jokers"
    return listed(map(priced, prizes))


def hunted(prize: Prize) -> str:
    """Names a prize that has not been seen, as in "a ten for Game"."""
    vague = {"low": "Low" if prize.is_sure else "a small trump for Low", "game": "a ten for Game"}
    return vague.get(prize.point.name, priced(prize))


def rival(facts: Facts, seats: Iterable[int]) -> str:
    """Names one of these seats: by name if it alone is meant and is known to be an opponent."""
    view, (seat, *more) = facts.view, seats
    return seat_name(view, seat) if seat in facts.opponents and not more else "an opponent"


def partner(facts: Facts, seat: int) -> str:
    """Names a seat that is known to be on this side, as "your partner" if there is just one."""
    view = facts.view
    is_only = len(facts.partners) == 1 == facts.rules.partners
    is_defending = facts.rules.sides == "called" and not is_bidding(view)
    return (
        "your partner" if is_only and not is_defending else f"your teammate {seat_name(view, seat)}"
    )
