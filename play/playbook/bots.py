"""The arena's bots that play their cards by the page, and so show what it is worth."""

from play.bots import beginner, club, guide
from play.engine import Card, Move, Phase, SeatView
from play.playbook.loading import playbook_for


def is_playing_a_card(view: SeatView) -> bool:
    """Whether the seat is to play a card to a trick."""
    return view.table.phase is Phase.PLAY and bool(view.legal_cards)


def playbook_turn(view: SeatView) -> tuple[Move, ...]:
    """Plays by the page from the second card of a hand on, and otherwise moves as Club."""
    if is_playing_a_card(view) and view.table.plays:
        return (playbook_for(view.table.rules).pick(view).card,)
    return club.choose_turn(view)


def graduate_turn(view: SeatView) -> tuple[Move, ...]:
    """Bids and names trump by the guide, plays by the page, and discards and calls as Club."""
    if not is_playing_a_card(view):
        return guide.choose_turn(view)
    book = playbook_for(view.table.rules)
    if view.table.trump:
        return (book.pick(view).card,)
    (lead,) = guide.choose_turn(view)  # only for its suit, which names trump
    assert isinstance(lead, Card)
    return (book.pick(view, lead.suit).card,)


def habits_turn(view: SeatView) -> tuple[Move, ...]:
    """Plays as `playbook_turn` does, but with Beginner's habits in place of the page."""
    if is_playing_a_card(view) and view.table.plays:
        return (beginner.choose_move(view),)
    return club.choose_turn(view)
