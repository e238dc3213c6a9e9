"""The right answers to each staff task's question, from the real deal and the rules alone.

It asks the engine what is legal and who takes a trick. It uses nothing of the exercises or of
`play.facts`, and gives out the points itself. It fails where a question makes no sense.
"""

from dataclasses import replace
from itertools import takewhile

from play.bots import guide
from play.engine import PASS, SUITS, Phase, Suit, Word, score, write_move
from play.engine.cards import JOKERS
from play.engine.legality import playable
from play.wording.outcomes import wins
from play.wording.seats import seat_name
from play.wording.sides import side_name

FOR_GAME = {10: 10, 14: 4, 13: 3, 12: 2, 11: 1}
OPEN_POINTS = {"low": "low", "jack": "J", "three": "3", "five": "5", "game": "game"}
OPEN_POINTS |= {"off-jack": "offJ", "big-joker": "joker1", "ten": "10", "off-five": "off5"}


def for_game(cards):
    return sum(FOR_GAME.get(card.rank, 0) for card in cards if not card.is_joker)


def point_of(table, name):
    (point,) = (point for point in table.rules.points if point.name == name)
    return point


def high_and_low(table, cards):
    trumps = sorted((card for card in cards if card in table.trumps), key=table.trumps.index)
    is_last = table.rules.joker_rank == "bottom"
    lows = [card for card in trumps if not (is_last and card.is_joker)] or trumps
    return {"high": trumps[0], "low": lows[-1]} if trumps else {}


def takers(table):
    """The side that scores each point of a finished hand, or None."""
    assert table.is_over
    assert table.tricks
    fates = {c: (seat, trick.winner) for trick in table.tricks for seat, c in trick.plays}
    ends, counts = high_and_low(table, fates), [0] * table.side_count
    for card, (_, winner) in fates.items():
        counts[table.side_of(winner)] += for_game([card])
    found = {}
    for point in table.rules.points:
        card = ends.get(point.name) or point.card(table.trump)
        if card in JOKERS and table.rules.jokers_look_alike:  # they score in the order played
            card = dict(enumerate(c for c in fates if c.is_joker)).get(JOKERS.index(card))
        if point.name == "game":
            found[point] = counts.index(max(counts)) if counts.count(max(counts)) == 1 else None
        else:
            found[point] = (
                table.side_of(fates[card][not point.to_holder]) if card in fates else None
            )
    return found


def taken(table, side):
    return sum(point.value for point, taker in takers(table).items() if taker == side)


def is_made(table):
    side = table.side_of(table.bidder)
    swept = all(table.side_of(trick.winner) == side for trick in table.tricks)
    has_enough = taken(table, side) >= min(table.bid, table.rules.hand_points)
    return has_enough and (swept or table.bid_name != "smudge")


def new_total(table, seat):
    was, side = table.scores[table.rules.column_of(seat)], table.side_of(seat)
    if table.bid > table.rules.hand_points:  # what a slam pays is the engine's own tests' business
        return score(table).scores[table.rules.column_of(seat)]
    if side != table.side_of(table.bidder):
        return was + taken(table, side)
    if is_made(table):
        return was + (table.bid if table.rules.scoring == "bid" else taken(table, side))
    return max(was - table.bid, min(was, 0)) if table.rules.floor == "zero" else was - table.bid


def could_hold(view, seat, card):
    """Whether every play that the seat has made would have been legal with this card in hand."""
    table = view.table
    then = replace(table, tricks=(), trick=None, out=())
    for move in table.turns_played:
        if then.turn == seat:
            is_card = move in table.rules.deck
            allowed = playable(then, (move, card) if is_card else (card,))
            if move not in allowed if is_card else allowed:
                return False
        then = then.after(move)
    return True


def is_surely_ours(view, card):
    table = view.after(card).table
    trick = table.tricks_begun[-1]
    gone = {*table.out, *(seat for seat, _ in trick.plays)}
    waiting = [seat for seat in range(table.rules.players) if seat not in gone]
    return table.side_of(trick.winner) == view.side and not any(
        table.beats(other, trick.best.card) and could_hold(view, seat, other)
        for seat in waiting
        if table.side_of(seat) != view.side
        for other in view.unseen
    )


def trick_ends(hand, card):
    """Yields the trick as it ends, for every way in which the real hands can finish it."""
    hand = hand.play(card)
    if not hand.table.trick:
        yield hand.table.tricks[-1]
    for move in hand.view(hand.table.turn).legal_moves if hand.table.trick else ():
        yield from trick_ends(hand, move)


def can_force(hand, side, is_reached):
    if hand.table.is_over:
        return is_reached(hand.table)
    lines = (hand.after(move) for move in hand.view(hand.table.turn).legal_moves)
    is_ours = hand.table.side_of(hand.table.turn) == side
    return (any if is_ours else all)(can_force(line, side, is_reached) for line in lines)


def sure_count(view):
    def count(suit):
        table = replace(view.table, trump=suit)
        ends = high_and_low(table, table.trumps)
        run = list(takewhile(lambda card: card in view.cards, table.trumps))
        cards = {point: ends.get(point.name) or point.card(suit) for point in table.rules.points}
        return sum(p.value for p, c in cards.items() if c in (view.cards if p.to_holder else run))

    assert view.table.trump is None
    return max(map(count, SUITS))


def least(moves, cost):
    return [move for move in moves if cost(move) == min(map(cost, moves))]


def right_bids(task, view):
    assert view.table.phase is Phase.AUCTION
    bids = [bid for bid in view.legal_moves if bid != PASS]
    match task:
        case "by-the-guide":
            return [guide.choose_bid(view)]
        case "cheapest-bid":
            return [min(bids)]
        case "top-bid":
            return [max(view.table.rules.bids)]
    return [bid for bid in bids if bid <= sure_count(view)] or [PASS]


def right_trumps(task, view):
    table = view.table
    assert table.trump is None
    assert table.phase is not Phase.AUCTION
    orders = {
        move: list(table.rules.trump_power[move if isinstance(move, Suit) else move.suit])
        for move in view.legal_moves
    }
    if task == "longest-trump":
        return least(orders, lambda move: -len({*orders[move]} & {*view.cards}))
    point_of(table, "high")
    return [move for move, order in orders.items() if order[0] in view.cards]


def right_cards(task, view, hand, last):
    table, legal = view.table, view.legal_moves
    assert table.phase is Phase.PLAY
    if task == "legal":
        return legal
    ends = {card: list(trick_ends(hand, card)) for card in legal}
    ours = {card: {table.side_of(t.winner) == view.side for t in ends[card]} for card in legal}
    sure = [card for card in legal if is_surely_ours(view, card)]
    assert all(ours[card] == {True} for card in sure)
    if task == "take-trick":
        return [c for c in sure if view.after(c).table.tricks_begun[-1].winner == view.seat]
    if task == "guard-points":
        assert all(ours[card] == {False} for card in legal)
        names = high_and_low(table, [card for _, card in last.table.plays])
        lost = [point for point in table.rules.points if not point.to_holder]
        scoring = [names.get(point.name) or point.card(table.trump) for point in lost]
        has_game = any(point.name == "game" for point in lost)
        return [c for c in legal if c not in scoring and not (has_game and for_game([c]))]
    point_of(table, "game")
    if task == "least-risk":
        return least(legal, lambda card: 0 if card in sure else for_game([card]))
    assert all(len(tricks) == 1 for tricks in ends.values())
    return least(legal, lambda card: -for_game(ends[card][0].cards) * (ours[card] == {True}))


def right_picks(task, view, hand, last):
    if task in ("by-the-guide", "cheapest-bid", "top-bid", "only-if-sure"):
        return right_bids(task, view)
    if task in ("longest-trump", "sure-high"):
        return right_trumps(task, view)
    if task == "best-call":
        assert view.table.phase is Phase.CALL
        return [card for card in view.table.trumps if card not in view.cards][:1]
    return right_cards(task, view, hand, last)


def right_marks(task, view, hand, last):
    table = view.table
    if task in ("legal", "winners"):
        assert table.phase is Phase.PLAY
        assert task == "legal" or table.trick
        tops = {card: hand.play(card).table.tricks_begun[-1].winner for card in view.legal_moves}
        return [card for card, top in tops.items() if task == "legal" or top == view.seat]
    if task == "game-cards":
        point_of(table, "game")
        return [card for card in view.cards if for_game([card])]
    assert table.trump
    if task == "trumps":
        return [card for card in view.cards if card in table.trumps]
    if task == "discards":
        plain = [card for card in view.cards if card not in table.trumps]
        assert table.turn == view.seat
        hand.play(*plain, Word.KEEP)
        return plain
    ends = high_and_low(table, [*view.cards, *(card for _, card in last.table.plays)])
    scoring = [ends.get(point.name) or point.card(table.trump) for point in table.rules.points]
    return [card for card in view.cards if card in scoring]


def right_number(task, view):
    table = view.table
    match task:
        case "sure-points":
            return sure_count(view)
        case "trumps-out":
            assert table.trump
            seen = {*view.cards, *table.out_of_play, *(card for _, card in table.plays)}
            return len({*table.trumps} - seen)
        case "points-taken":
            return taken(table, view.side)
        case "our-total":
            return new_total(table, view.seat)
    assert not table.trick
    cards = table.tricks[-1].cards
    if task == "trick-points":
        point_of(table, "game")
        return for_game(cards)
    return sum(point.value for point in table.rules.points if point.card(table.trump) in cards)


def right_choice(task, view):
    table = view.table
    match task:
        case "trick-winner":
            assert not table.trick
            return seat_name(view, table.tricks[-1].winner)
        case "bidder":
            assert table.phase is not Phase.AUCTION
            seat, bid = max(reversed(table.bidding), key=lambda turn: turn[1])
            assert bid != PASS
            return seat_name(view, seat)
        case "made-or-set":
            return "Made" if is_made(table) else "Set"
        case "game-winner":
            assert table.tricks
            winner = score(table).winner
            return "Play on" if winner is None else wins(view, winner)
    return side_name(view, takers(table)[point_of(table, "J" if task == "jack" else task)])


def right_starts(task, view, hand):
    def is_reached(table):
        if task in OPEN_POINTS:
            return takers(table)[point_of(table, OPEN_POINTS[task])] == view.side
        assert (table.side_of(table.bidder) == view.side) == (task == "make")
        return is_made(table) == (task == "make")

    return [c for c in view.legal_moves if can_force(hand.play(c), view.side, is_reached)]


def right_answers(name, view, hand, last):
    """The answers that are not wrong. `last` is the same deal, played to its end."""
    (kind, task), table = name.split(), view.table
    match kind:
        case "pick":
            return {(write_move(table.rules, m),) for m in right_picks(task, view, hand, last)}
        case "select":
            marks = right_marks(task, view, hand, last)
            return {tuple(card.code for card in view.cards if card in marks)}
        case "count":
            return {(str(right_number(task, view)),)}
        case "choose":
            return {(right_choice(task, view),)}
        case "play":
            return {(card.code,) for card in right_starts(task, view, hand)}
    sides = [side_name(view, side) for side in takers(table).values()]
    seats = {table.rules.column_of(seat): seat for seat in table.rules.seats_from(view.seat)}
    return sides, sorted(new_total(table, seat) for seat in seats.values())
