"""People who play sets of deals, through Django's test client."""

from django.test import Client

from play.bots import Level
from play.engine import Phase, write_move
from play.models import DealSet, SavedGame, Seat
from tests.pages import soup


def make_set(client, rules="classic", **fields):
    address = client.post("/deals/", {"rules": rules, **fields}).url
    return DealSet.objects.get(pk=address.split("/")[2])


def as_club(view):
    return Level.CLUB.turn(view)


def meekly(view):
    """Passes if it may, and otherwise makes the first legal move. It discards as Club does."""
    return as_club(view) if view.table.phase is Phase.DISCARD else view.legal_moves[:1]


class Entrant:
    """Someone who has begun a set, or the day's deals."""

    def __init__(self, start, name="", client=None, **fields):
        self.client = client or Client()
        start = start if isinstance(start, str) else start.get_absolute_url()
        self.address = self.client.post(start, {"name": name, **fields}).url

    @property
    def saved(self):
        return SavedGame.objects.get(pk=self.address.split("/")[2])

    @property
    def seat(self):
        return Seat.objects.get(game=self.address.split("/")[2])

    @property
    def hand(self):
        return self.saved.current().hand

    def read(self, address=None):
        return soup(self.client.get(address or self.address, follow=True))

    def send(self, **fields):
        return self.client.post(self.address, {"revision": self.saved.revision, **fields})

    def move(self, choose=as_club):
        hand = self.hand
        moves = [write_move(hand.table.rules, m) for m in choose(hand.view(hand.table.turn))]
        assert self.send(move=moves[-1], discard=moves[:-1]).status_code == 302

    def play(self, deals=1, choose=as_club):
        """Plays on until this many deals are finished."""
        while len(self.seat.against_par) < deals:
            if self.hand.table.is_over:
                assert self.send(move="deal").status_code == 302
            else:
                self.move(choose)
        return self


def add_finishers(deal_set, totals):
    """Adds finished tries without playing them."""
    hands = [deal.cards for deal in deal_set.deals.all()]
    games = SavedGame.objects.bulk_create(SavedGame(hands=hands) for _ in totals)
    Seat.objects.bulk_create(
        Seat(
            game=game,
            number=0,
            name=f"Player {game.pk.hex[:8]}",
            deal_set=deal_set,
            against_par=[total, 0, 0, 0, 0],
            total=total,
        )
        for game, total in zip(games, totals, strict=True)
    )
