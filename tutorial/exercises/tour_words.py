"""What is said during a first hand, to someone who knows no Pitch. Each idea is named once."""

from collections.abc import Iterator

from play.engine import Card, Move, Phase, Point, SeatView, Suit, Trick, score
from play.engine.cards import TEN
from play.facts import Facts
from play.wording.english import counted, listed, sentence, spelled
from play.wording.moves import order
from play.wording.pronouns import your_side
from play.wording.seats import seat_name
from play.wording.sides import in_passing, side_name

ROLES = {"high": "highest trump", "low": "lowest trump", "J": "jack of trumps"}


def instruction(view: SeatView, move: Move) -> str:
    """Tells the learner to make this move, and why."""
    table = view.table
    if isinstance(move, Suit):
        return f"Choose {move.plural}, your best suit."
    assert isinstance(move, Card)
    if table.phase is Phase.CALL:
        return f"{order(view, move)}."
    play, facts = f"Play the {move}", Facts(view)
    if table.trump is None:
        return f"{play}, to make {move.suit.plural} trump."
    if table.trick is None:
        start = "The winner starts the next trick. " if _has_just_won_the_first(view) else ""
        why = ": no opponent can beat it" if facts.is_sure(move) else ""
        return f"{start}{play}{why}."
    winner, best = table.trick.best
    if view.is_friend(winner):
        return f"{seat_name(view, winner)} is winning this one for your side. {play}."
    if table.beats(move, best):
        return f"{play}, which beats {seat_name(view, winner)}'s {best}."
    return f"Let {seat_name(view, winner)} have this one. {play}."


def _has_just_won_the_first(view: SeatView) -> bool:
    return [trick.winner for trick in view.table.tricks] == [view.seat]


def what_happened(before: SeatView, now: SeatView) -> str:
    """Tells what came of one of the learner's moves, up to their next turn or the hand's end."""
    if now.table.is_over:
        return _result(now)
    if now.table.tricks:
        return " ".join(_after_a_trick(now))
    return " ".join(_before_the_play(before, now))


def _before_the_play(before: SeatView, now: SeatView) -> Iterator[str]:
    table, rules = now.table, now.table.rules
    if before.table.phase is Phase.AUCTION:
        only_trumps = rules.follow == "trump_only"
        trump = "the only suit that is played" if only_trumps else "the suit that beats the rest"
        yield f"The others passed, so you choose trump: {trump}."
        if rules.trump_by == "name_after_kitty":
            yield "You also get a few spare cards, the kitty."
    elif before.table.phase is Phase.TRUMP:
        yield from _trumps_in_hand(now)
    if table.phase is Phase.CALL:
        yield "Now call a trump that you lack. Whoever holds it is your partner."
    elif table.phase is Phase.PLAY:
        yield "Each player now plays one card, and the best wins them all. That is a trick."


def _trumps_in_hand(view: SeatView) -> Iterator[str]:
    table, rules = view.table, view.table.rules
    extras = [card for card in view.cards if table.is_trump(card) and card.suit is not table.trump]
    if rules.discard != "excess":
        yield "Everyone has swapped poor cards for new ones."
    elif rules.deal > rules.hand_size:
        yield f"Everyone has kept their best {spelled(rules.hand_size)} cards."
    elif rules.kitty:
        yield f"With the kitty's spare cards, you have kept your best {spelled(rules.hand_size)}."
    yield f"Trumps are gold, and include the {listed(extras)}." if extras else "Trumps are gold."


def _after_a_trick(view: SeatView) -> Iterator[str]:
    table, trick = view.table, view.table.tricks[-1]
    is_ours = view.is_friend(trick.winner)
    who = seat_name(view, trick.winner)
    if is_ours and trick.winner != view.seat:
        who = f"{who}, your partner,"
    yield f"{who} took the trick with the {trick.best.card}{_why_it_won(view, trick)}."
    if len(table.tricks) == 1 and table.partner is not None:
        yield f"{seat_name(view, table.partner)} had the {table.called}, and is your partner."
    yield from _points_in(view, trick)
    has_game = any(point.name == "game" for point in table.rules.points)
    if has_game and trick is next((each for each in table.tricks if _has_a_ten(each)), None):
        yield "Tens and high cards count toward one more point, called Game."


def _has_a_ten(trick: Trick) -> bool:
    return any(card.rank == TEN for card in trick.cards)


def _why_it_won(view: SeatView, trick: Trick) -> str:
    """Gives the rule by which a trick was won, the first time that it decides one."""
    table = view.table

    def rule(each: Trick) -> str:
        if not table.is_trump(each.best.card):
            return ", the highest card of the suit that was played first"
        return "" if each.led is table.trump else ": any trump beats the other suits"

    return "" if rule(trick) in map(rule, table.tricks[:-1]) else rule(trick)


def _points_in(view: SeatView, trick: Trick) -> Iterator[str]:
    """Tells of the points that are known to go with a trick's cards. Others wait for the end."""
    table = view.table
    assert table.trump
    sure = {"high": table.trumps[0], "low": table.lowest(table.trumps)}
    holders = {card: seat for seat, card in trick.plays}
    won: dict[int, dict[str, int]] = {}
    for point in table.rules.points:
        card = sure.get(point.name) or point.card(table.trump)
        if card in holders and not (card.is_joker and table.rules.jokers_look_alike):
            side = table.side_of(holders[card] if point.to_holder else trick.winner)
            won.setdefault(side, {})[_named(view, card, point)] = point.value
    for side, cards in won.items():
        who = your_side(table.rules) if side == view.side else in_passing(side_name(view, side))
        scores, points = "score" if len(cards) > 1 else "scores", sum(cards.values())
        kept = "" if side == table.side_of(trick.winner) else ", even in a lost trick"
        yield f"{sentence(listed(cards))} {scores} {counted(points, 'point')} for {who}{kept}."


def _named(view: SeatView, card: Card, point: Point) -> str:
    """Names a card that scores, with the reason and the worth where its face does not give them."""
    is_off = not card.is_joker and card.suit is not view.table.trump
    role = ROLES.get(point.name, "a trump in this game" if is_off else "")
    notes = ", ".join(filter(None, (role, f"worth {point.value}" if point.value > 1 else "")))
    return f"the {card} ({notes})" if notes else f"the {card}"


def _result(view: SeatView) -> str:
    table, result = view.table, score(view.table)
    took = counted(result.taken[view.side], "point")
    told = f"You bid {table.bid}, and {your_side(table.rules)} took {took}."
    if result.made:
        return f"{told} With fewer than {table.bid}, you would have lost {table.bid} instead."
    return f"{told} That is too few, and a bid that fails is taken off your score."
