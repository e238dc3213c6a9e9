"""A real server process, and a light visitor to it, for the tests and the benchmarks."""

import gzip
import html
import re
import selectors
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import urlencode

from tests.pitchsite.commands import PITCH

HTMX = {"HX-Request": "true"}
MOVE = re.compile(r'<button(?![^>]*aria-disabled)[^>]* name="move" value="([^"]+)"')


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def running(port, *args, command=PITCH):
    options = {"stdout": subprocess.DEVNULL, "start_new_session": True}
    with subprocess.Popen([*command, *args], **options) as server:
        try:
            for _ in range(1200):
                assert server.poll() is None
                with suppress(OSError):
                    if Visitor(port).get("/healthz").status == 200:
                        break
                time.sleep(0.05)
            yield server
        finally:
            server.terminate()


def serving(port, *args):
    return running(port, "serve", "--port", str(port), *args)


def process_ids(server):
    """The server and its workers."""
    listed = subprocess.check_output(["ps", "-A", "-o", "pid=,pgid="], text=True)
    pairs = (map(int, line.split()) for line in listed.splitlines())
    return [pid for pid, group in pairs if group == server.pid]


def _is_readable(sock):
    with selectors.DefaultSelector() as selector:
        selector.register(sock, selectors.EVENT_READ)
        return bool(selector.select(0))


class Reply(NamedTuple):
    status: int
    text: str
    location: str
    size: int

    def field(self, name):
        return re.search(rf'name="{name}" value="([^"]*)"', self.text)[1]

    @property
    def moves(self):
        return list(map(html.unescape, MOVE.findall(self.text)))

    @property
    def invitation(self):
        return re.search(r"/join/[\w-]+/", self.text)[0]

    @property
    def poll_address(self):
        return html.unescape(re.search(r'hx-get="([^"]*/news/[^"]*)"', self.text)[1])

    @property
    def seconds_to_poll(self):
        found = re.search(r'data-poll="(\d+)"', self.text)
        return int(found[1]) / 1000 if found else 1.5

    def first_move(self):
        marked = re.findall(r'name="discard" value="(\w+)"[^>]* checked', self.text)
        return {"move": self.moves[0], "discard": marked, "revision": self.field("revision")}


class Visitor:
    def __init__(self, port, cookies=(), headers=()):
        self.cookies, self.headers = dict(cookies), dict(headers)
        self.move_to(port)

    def move_to(self, port):
        self.connection = HTTPConnection("127.0.0.1", port, timeout=60)

    def get(self, address, **headers):
        return self._send("GET", address, None, headers)

    def post(self, address, **data):
        if not self.csrf_token():
            self.get("/play/")
        headers = {"Content-Type": "application/x-www-form-urlencoded"} | HTMX
        headers["X-CSRFToken"] = self.csrf_token()
        return self._send("POST", address, urlencode(data, doseq=True), headers)

    def csrf_token(self):
        return next((value for name, value in self.cookies.items() if name.endswith("csrf")), None)

    def _send(self, method, address, body, headers):
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        headers |= {"Cookie": cookies, "Accept-Encoding": "gzip"} | self.headers
        if self.connection.sock and _is_readable(self.connection.sock):
            self.connection.close()  # the server hung up after 30 idle seconds, so reconnect
        self.connection.request(method, address, body, headers)
        response = self.connection.getresponse()
        sent = response.read()
        for cookie in response.headers.get_all("Set-Cookie", ()):
            name, _, value = cookie.partition(";")[0].strip().partition("=")
            self.cookies[name] = value
        is_packed = response.getheader("Content-Encoding") == "gzip"
        text = (gzip.decompress(sent) if is_packed else sent).decode(errors="replace")  # or an icon
        return Reply(response.status, text, response.getheader("Location", ""), len(sent))


class Table:
    """A visitor who plays on and on: the first legal move, and a new game after each."""

    def __init__(self, visitor, level="club"):
        self.visitor, self.level = visitor, level
        self.answered = {}
        """By game: the latest revision that the server has confirmed."""
        self.deal()

    def deal(self):
        self.address = self.visitor.post(
            "/play/", opponents=self.level, partner=self.level
        ).location
        self.look()

    def look(self):
        self._see(self.visitor.get(self.address))

    def move(self):
        if not self.page.moves:
            self.deal()
        return self._see(self.visitor.post(self.address, **self.page.first_move()))

    def _see(self, reply):
        if reply.status == 200:
            self.page = reply
            self.answered[self.address] = int(reply.field("revision"))
        return reply

    def move_to(self, port):
        self.visitor.move_to(port)


class SharedTable:
    """Four people who play on and on. Each may be at a different one of several servers."""

    def __init__(self, *ports):
        self.people = [Visitor(ports[seat % len(ports)]) for seat in range(4)]
        self.visitor, self.answered, self.pages = self.people[0], {}, {}
        self.deal()

    def deal(self):
        self.address = self.visitor.post("/play/", friends=3, name="Ann").location
        invitation = self.visitor.get(self.address).invitation
        for guest, name in zip(self.people[1:], ("Bo", "Cy", "Di"), strict=True):
            assert guest.post(invitation, name=name).location == self.address
        self.look()

    def look(self):
        for person in self.people:
            self._see(person, person.get(self.address))

    def poll(self, person):
        page = self.pages[person]
        if "Join the next hand" in page.text:
            return self.move_for(person)
        if 'id="result"' in page.text:
            return page
        return self._see(person, person.get(page.poll_address, **HTMX))

    def on_turn(self):
        """Among those who have heard of the latest move."""
        revisions = {person: int(page.field("revision")) for person, page in self.pages.items()}
        heard = (p for p in self.people if revisions[p] == self.answered[self.address])
        return next((person for person in heard if self.pages[person].moves), None)

    def move_for(self, person):
        return self._see(person, person.post(self.address, **self.pages[person].first_move()))

    def move(self):
        while not (mover := self.on_turn()):
            if any('id="result"' in page.text for page in self.pages.values()):
                self.deal()
            for person in self.people:
                self.poll(person)
        return self.move_for(mover)

    def move_to(self, port):
        for person in self.people:
            person.move_to(port)

    def _see(self, person, reply):
        if reply.status == 200:
            self.pages[person] = reply
            latest = max(self.answered.get(self.address, 0), int(reply.field("revision")))
            self.answered[self.address] = latest
        return reply
