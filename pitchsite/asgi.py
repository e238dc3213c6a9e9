"""The site as `pitch serve` runs it: a request gets a thread only once all of it has arrived.

Django's own ASGI handler would wait for a body of any size for ever, and it opens a new thread and
a new database connection for each request. So its WSGI handler runs here, on a few kept threads.
"""

import asyncio
from http import HTTPStatus
from string import punctuation
from typing import Any
from urllib.parse import quote

from a2wsgi import WSGIMiddleware
from django.conf import settings

from pitchsite import wsgi

THREADS = 4
SECONDS_FOR_A_BODY = 20
CUT_SHORT = b"The form did not all arrive, so nothing was saved. Go back and send it again.\n"

Headers = list[tuple[bytes, bytes]]

# With no limit on the queue, a slow reader never holds a thread.
_site: Any = WSGIMiddleware(wsgi.application, THREADS, send_queue_size=0)  # type: ignore[arg-type]


class CutShort(Exception):
    """The connection ended before the body did."""


async def application(scope: dict[str, Any], receive: Any, send: Any) -> None:
    """Waits for a request's whole body, and then hands the request to Django."""
    try:
        async with asyncio.timeout(SECONDS_FOR_A_BODY):
            body, size = await _read_body(scope["headers"], receive)
    except TimeoutError:
        await _refuse(send, HTTPStatus.REQUEST_TIMEOUT)
    except CutShort:
        await _refuse(send, HTTPStatus.BAD_REQUEST)
    else:
        await _hand_over(scope, body, size, send)


async def _hand_over(scope: dict[str, Any], body: bytes, size: int, send: Any) -> None:
    async def replay() -> dict[str, Any]:
        return {"type": "http.request", "body": body}

    scope["headers"] = [*_trusted(scope["headers"]), (b"content-length", b"%d" % size)]
    scope["query_string"] = quote(scope["query_string"], punctuation).encode()  # ASCII only
    await _site(scope, replay, send)


async def _read_body(headers: Headers, receive: Any) -> tuple[bytes, int]:
    """Returns the body and its size. One that is too big is left unread, for Django to refuse."""
    promised, body = int(dict(headers).get(b"content-length", 0)), bytearray()
    while (size := max(promised, len(body))) <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise CutShort
        body += message["body"]
        if not message["more_body"]:
            if len(body) < promised:
                raise CutShort
            return bytes(body), len(body)
    return b"", size


def _trusted(headers: Headers) -> Headers:
    """Drops the stated length, and any header with an underscore in its name.

    WSGI spells a visitor's X_Forwarded_For and the proxy's X-Forwarded-For alike, and Caddy passes
    both on.
    """
    return [
        (name, value) for name, value in headers if b"_" not in name and name != b"content-length"
    ]


async def _refuse(send: Any, status: HTTPStatus) -> None:
    headers = [(b"content-type", b"text/plain"), (b"connection", b"close")]
    await send({"type": "http.response.start", "status": status.value, "headers": headers})
    await send({"type": "http.response.body", "body": CUT_SHORT})
