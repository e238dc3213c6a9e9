"""A shared table, with a client for each person."""

from django.test import Client

from play.models import SavedGame
from tests.pages import HTMX, LEGAL_MOVE, press, soup

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]


class Party:
    def __init__(self, friends=1, seated=None, **fields):
        self.host = Client()
        sent = {"friends": friends, "name": NAMES[0], "hints": "on"} | fields
        self.address = self.host.post("/play/", sent).url
        self.invitation = self.look(self.host).select_one("#invite")["href"]
        self.people = [self.host]
        for name in NAMES[1 : 1 + (friends if seated is None else seated)]:
            self.admit(name)

    @property
    def saved(self):
        return SavedGame.objects.get(pk=self.address.split("/")[2])

    def look(self, person):
        return soup(person.get(self.address))

    def seat_of(self, person):
        return self.saved.seats.get(player=person.session["player"])

    def cards_of(self, person):
        return set(self.saved.current().hand.view(self.seat_of(person).number).cards)

    def leave(self, person):
        person.post(f"{self.address}abandon/")
        self.people.remove(person)

    def admit(self, name, guest=None):
        guest = guest or Client()
        assert guest.post(self.invitation, {"name": name}).url == self.address
        self.people.append(guest)
        return guest

    def change(self, person, **button):
        return soup(person.post(f"{self.address}seats/", button, follow=True))

    def on_turn(self):
        for person in self.people:
            reply = person.get(self.address)
            # Parsing a page takes as long as serving it.
            if 'name="move"' in reply.text and (page := soup(reply)).select(LEGAL_MOVE):
                return person, page
        return None

    def move(self):
        person, page = self.on_turn()
        return press(person, page, LEGAL_MOVE, headers=HTMX)

    def play_until(self, is_there):
        for _ in range(2000):
            if is_there(self.saved):
                return
            self.move()
        raise AssertionError("The game did not get there.")

    def play_to_the_turn_of(self, person):
        self.play_until(lambda _: self.on_turn()[0] is person)
        return self.look(person)


def poll_address(page):
    return page.select_one("[data-poll]")["hx-get"]


def poll(person, page):
    return person.get(poll_address(page), headers=HTMX)


def hand_is_over(saved):
    return saved.current().hand.table.is_over
