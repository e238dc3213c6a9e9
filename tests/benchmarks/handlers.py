"""Compares three ways of handing a request to Django, by the server's processor time. Linux only.

uv run python -m tests.benchmarks.handlers
"""

import os
import sys
import tempfile
from functools import partial

from tests.benchmarks.processor import processor_clock
from tests.live import HTMX, SharedTable, Table, Visitor, free_port, running
from tests.pitchsite.commands import pitch

REQUESTS = 400
HANDLERS = {
    "The site's own": ["asginl", "pitchsite.asgi:application"],
    "Django's ASGI": ["asginl", "--factory", "django.core.asgi:get_asgi_application"],
    "Plain WSGI": ["wsgi", "--blocking-threads=4", "pitchsite.wsgi:application"],
}


def cost(server, request):
    for _ in range(50):
        request()
    clock = processor_clock(server)
    before = clock()
    assert {request().status for _ in range(REQUESTS)} <= {200, 204}
    return f"{(clock() - before) / REQUESTS * 1000:.1f} ms"


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {"PITCH_DATA_DIR": folder, "DJANGO_SETTINGS_MODULE": "pitchsite.settings"}
        os.environ["OPENBLAS_NUM_THREADS"] = "1"
        pitch("migrate")
        pitch("collectstatic", "--noinput")
        for name, options in HANDLERS.items():
            port, granian = free_port(), [sys.executable, "-m", "granian"]
            with running(port, f"--port={port}", "--interface", *options, command=granian) as site:
                shared = SharedTable(port)
                poll = partial(
                    shared.visitor.get, shared.pages[shared.visitor].poll_address, **HTMX
                )
                print(f"| {name} | {cost(site, Table(Visitor(port)).move)} | {cost(site, poll)} |")


if __name__ == "__main__":
    main()
