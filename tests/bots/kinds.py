"""Random positions of the kinds that computer partners get wrong, each with its sound moves.

Every maker takes a Random and returns a view of classic Pitch and the moves to accept.
"""

from play.engine import DECK, SUITS, Card, Rules, SeatView, Table

KINDS = {}


def kind(maker):
    KINDS[maker.__name__] = maker
    return maker


class Pack:
    """Deals by rank. Suit 0 is to be trump."""

    def __init__(self, rng):
        self.rng, self.suits, self.left = rng, rng.sample(SUITS, 4), list(DECK)

    def one(self, suits, low, high=None):
        suits = [self.suits[n] for n in ([suits] if isinstance(suits, int) else suits)]
        card = self.rng.choice(
            [c for c in self.left if c.suit in suits and low <= c.rank <= (high or low)]
        )
        self.left.remove(card)
        return card

    def rags(self, n, suits=(1, 2, 3)):
        """Plain cards that count nothing, spread over these suits."""
        return [self.one(suits[i % len(suits)], 2, 9) for i in range(n)]

    def view(self, moves, cards, scores=None):
        """`scores` has the side to move first."""
        scores = scores or (self.rng.randrange(11), self.rng.randrange(11))
        table = Table(Rules(), self.rng.randrange(4), (0, 0))
        for move in moves:
            table = table.after(move)
        by_column = scores[::-1] if table.turn % 2 else scores
        table = Table(table.rules, table.dealer, tuple(by_column))
        for move in moves:
            table = table.after(move)
        return SeatView(table, table.turn, tuple(cards))

    def auction(self):
        """One seat bids two or three, and the rest pass."""
        bids = [0] * 4
        bids[self.rng.randrange(3)] = self.rng.choice([2, 3])
        return bids

    def trumps_drawn(self):
        """The auction, and a first trick that the bidder's ace wins."""
        return [*self.auction(), self.one(0, 14), *(self.one(0, 4, 9) for _ in range(3))]


def lock_hand(pack):
    trumps = [pack.one(0, 14), pack.one(0, 13), pack.one(0, 11), pack.one(0, 2)]
    return trumps + [pack.one((0, 1, 2, 3), 3, 12) for _ in range(2)]


@kind
def pass_a_weak_hand(rng):
    pack = Pack(rng)
    cards = [pack.one(suit, 4, 10) for suit in (0, 0, 1, 1, 2, 3)]
    return pack.view(rng.choice([[], [0], [0, 0], [2], [0, 2], [2, 0], [3], [0, 0, 3]]), cards), [0]


@kind
def never_open_on_three_small_cards(rng):
    pack = Pack(rng)
    cards = [*pack.rags(3, [0]), *pack.rags(3)]
    return pack.view(rng.choice([[], [0], [0, 0], [2]]), cards), [0]


@kind
def bid_a_lock_hand(rng):
    pack = Pack(rng)
    view = pack.view(rng.choice([[], [0], [0, 0], [2], [0, 2], [3], [0, 0, 3]]), lock_hand(pack))
    return view, view.legal_bids


@kind
def match_and_never_raise(rng):
    pack, bid = Pack(rng), rng.choice([2, 3])
    return pack.view(rng.choice([[bid, 0, 0], [0, 0, bid]]), lock_hand(pack)), [bid, 5]


@kind
def stuck_dealer_bids_the_least(rng):
    pack = Pack(rng)
    return pack.view([0, 0, 0], [pack.one((0, 1, 2, 3), 2, 13) for _ in range(6)]), [2]


@kind
def leave_partners_bid_alone(rng):
    pack = Pack(rng)
    cards = [pack.one(0, 12, 13), pack.one(0, 5, 9), *pack.rags(4)]
    return pack.view(rng.choice([[3, 0], [0, 2, 0], [0, 3, 0]]), cards), [0]


@kind
def match_to_stop_them_going_out(rng):
    pack = Pack(rng)
    cards = [pack.one(0, 12, 13), pack.one(0, 6, 9), pack.one(0, 3, 5), *pack.rags(3)]
    scores = (rng.randint(15, 18), rng.randint(19, 20))
    return pack.view(rng.choice([[0, 0, 2], [2, 0, 0]]), cards, scores), [2]


@kind
def low_under_partners_ace(rng):
    pack = Pack(rng)
    low = pack.one(0, 2, 3)
    cards = [low, pack.one(0, 5, 9), *pack.rags(4)]
    return pack.view([*pack.auction(), pack.one(0, 14), pack.one(0, 5, 9)], cards), [low]


@kind
def guard_low_from_their_ace(rng):
    pack = Pack(rng)
    guard = pack.one(0, 5, 9)
    cards = [pack.one(0, 2), guard, *pack.rags(4)]
    return pack.view([*pack.auction(), pack.one(0, 14)], cards), [guard]


@kind
def cash_a_bare_deuce(rng):
    pack = Pack(rng)
    moves, deuce = [*pack.trumps_drawn(), pack.one(1, 12, 14), *pack.rags(2, [1])], pack.one(0, 2)
    return pack.view(moves, [deuce, *pack.rags(4)]), [deuce]


@kind
def take_a_bare_jack_home(rng):
    """In last seat, with the king and queen unseen and at least three card points in the trick.

    It is wrong to ask for the jack on a poorer trick. Among Clubs, trumping one of those gains
    nothing on real deals, as `tests/benchmarks/bare_jack.py` measures.
    """
    pack, rank = Pack(rng), rng.choice([10, 13, 14])
    moves, jack = [*pack.trumps_drawn(), pack.one(1, rank), *pack.rags(2, [1])], pack.one(0, 11)
    return pack.view(moves, [jack, *pack.rags(4)]), [jack]


@kind
def capture_the_jack(rng):
    pack = Pack(rng)
    moves = [*pack.auction(), pack.one(0, 12, 13), pack.one(0, 4, 9), pack.one(0, 11)]
    ace = pack.one(0, 14)
    return pack.view(moves, [ace, pack.one(0, 4, 9), *pack.rags(4)]), [ace]


@kind
def jack_under_partners_ace(rng):
    pack = Pack(rng)
    jack = pack.one(0, 11)
    cards = [jack, pack.one(0, 6, 9), *pack.rags(4)]
    return pack.view([*pack.auction(), pack.one(0, 14), pack.one(0, 3, 5)], cards), [jack]


@kind
def guard_the_jack_from_their_ace(rng):
    pack = Pack(rng)
    guard = pack.one(0, 5, 9)
    cards = [pack.one(0, 11), guard, *pack.rags(4)]
    return pack.view([*pack.auction(), pack.one(0, 14)], cards), [guard]


@kind
def feed_a_ten(rng):
    pack = Pack(rng)
    ten = pack.one((1, 2, 3), 10)
    moves = [*pack.auction(), pack.one(0, 14), pack.one(0, 3, 9)]
    return pack.view(moves, [ten, *pack.rags(5)]), [ten]


@kind
def withhold_a_ten(rng):
    pack = Pack(rng)
    tens = [pack.one((1, 2, 3), 10) for _ in range(rng.randint(1, 2))]
    rags = pack.rags(6 - len(tens))
    return pack.view([*pack.auction(), pack.one(0, 14)], tens + rags), rags


@kind
def trump_their_ten(rng):
    pack = Pack(rng)
    moves = [*pack.trumps_drawn(), pack.one(1, 13, 14), pack.one(1, 2, 9), pack.one(1, 10)]
    trump = pack.one(0, 4, 9)
    return pack.view(moves, [trump, *pack.rags(4)]), [trump]


@kind
def no_ace_for_an_empty_trick(rng):
    pack = Pack(rng)
    first = [pack.one(0, 13), pack.one(0, 5, 9), pack.one(0, 5, 9), pack.one(0, 5, 9)]
    moves = [*pack.auction(), *first, pack.one(1, 9), pack.one(1, 2, 5), pack.one(1, 2, 5)]
    follower = pack.one(1, 6, 8)
    return pack.view(moves, [pack.one(0, 14), follower, *pack.rags(3, (2, 3))]), [follower]


@kind
def name_the_long_suit(rng):
    pack = Pack(rng)
    trumps = [pack.one(0, 13, 14), pack.one(0, 11, 12), pack.one(0, 2, 10), pack.one(0, 2, 10)]
    others = [rng.choice([Card(14, pack.suits[1]), pack.one(1, 2, 13)]), pack.one(2, 2, 9)]
    return pack.view(rng.choice([[3, 0, 0, 0], [0, 0, 0, 2]]), trumps + others), trumps


@kind
def lead_the_ace_from_ace_king(rng):
    pack = Pack(rng)
    ace = pack.one(0, 14)
    cards = [ace, pack.one(0, 13), pack.one(0, 2, 12), *pack.rags(3)]
    return pack.view([3, 0, 0, 0], cards), [ace]
