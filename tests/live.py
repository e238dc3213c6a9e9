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
        if "csrftoken" not in self.cookies:
            self.get("/play/")
        headers = {"Content-Type": "application/x-www-form-urlencoded", "HX-Request": "true"}
        headers["X-CSRFToken"] = self.cookies["csrftoken"]
        return self._send("POST", address, urlencode(data, doseq=True), headers)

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
        text = (gzip.decompress(sent) if is_packed else sent).decode()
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
