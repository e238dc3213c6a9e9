"""Forms that stall or are cut short on the way to a real server."""

import asyncio
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from pitchsite import asgi
from tests.live import Visitor, serving

PART = "theme=dark"
SIZED = f"Content-Length: {len(PART) + 10}\r\n\r\n{PART}"
CHUNKED = f"Transfer-Encoding: chunked\r\n\r\n{len(PART):x}\r\n{PART}\r\n"


@pytest.mark.thorough
@pytest.mark.usefixtures("sqlite_dir")
def test_a_stalled_form_holds_nobody_up_and_a_cut_one_is_refused(port):
    with serving(port, "--workers=1"), ExitStack() as connections:
        visitor = Visitor(port)
        visitor.get("/play/")
        cookies = "; ".join(f"{name}={value}" for name, value in visitor.cookies.items())

        def start(rest):
            line = connections.enter_context(socket.create_connection(("127.0.0.1", port), 30))
            line.sendall(
                "POST /preferences/ HTTP/1.1\r\nHost: localhost\r\n"
                "Content-Type: application/x-www-form-urlencoded\r\n"
                f"Cookie: {cookies}\r\nX-CSRFToken: {visitor.csrf_token()}\r\n{rest}".encode()
            )
            return line

        stalled = [start(rest) for rest in (SIZED, CHUNKED) for _ in range(asgi.THREADS)]
        assert visitor.get("/learn/").status == 200

        for line, rest in ((stalled.pop(0), b"&deck=four"), (stalled.pop(), b"0\r\n\r\n")):
            line.sendall(rest)
            assert b"theme:dark" in line.recv(9999)
        for line in stalled:
            line.shutdown(socket.SHUT_WR)
            assert b"theme:dark" not in line.recv(9999)

        too_much = 256 * 1024 + 1
        for rest in (
            f"Content-Length: {too_much}\r\n\r\n",
            f"Transfer-Encoding: chunked\r\n\r\n{too_much:x}\r\n{'x' * too_much}\r\n",
        ):
            assert start(rest).recv(9999).startswith(b"HTTP/1.1 413")


@pytest.mark.parametrize(("more_body", "status"), [(True, 408), (False, 400)])
def test_a_form_that_never_all_arrives_is_told_so(monkeypatch, more_body, status):
    monkeypatch.setattr(asgi, "SECONDS_FOR_A_BODY", 0.05)
    sent = []

    async def trickle():
        await asyncio.sleep(0.01)
        return {"type": "http.request", "body": b"x", "more_body": more_body}

    async def send(message):
        sent.append(message)

    request = asgi.application({"headers": [(b"content-length", b"9999")]}, trickle, send)
    with ThreadPoolExecutor(1) as pool:  # the browser tests may have a loop in this thread
        pool.submit(asyncio.run, request).result()
    assert (sent[0]["status"], b"nothing was saved" in sent[1]["body"]) == (status, True)
