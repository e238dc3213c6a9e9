import ipaddress
import os
import socket
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.db import connections

from pitchsite.environment import bracketed, given
from pitchsite.server import run
from pitchsite.storage import describe_database, try_writing
from play.arena.workers import cores
from play.management.arguments import whole_number
from play.web.addresses import network_address


class Command(BaseCommand):
    help = "Prepare the database and the shipped content, then serve the site."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 serves your network too")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument(
            "--workers",
            type=whole_number(1, 64),
            default=min(cores(), 4),
            metavar="N",
            help="processes (default: one for each core, up to 4)",
        )

    def handle(self, *args: Any, host: str, port: int, workers: int, **options: Any) -> None:
        address = _claim(host, port)
        if not address.is_loopback and not (given("PITCH_ALLOWED_HOSTS") or settings.SITE_URL):
            _allow_host("*")  # a phone may know this machine by any address or name
        _allow_host(bracketed(host))
        nearby = network_address() if address.is_unspecified and not settings.SITE_URL else None
        if nearby:
            _allow_host(nearby)
        call_command("migrate", verbosity=0)
        try_writing()
        call_command("collectstatic", verbosity=0, interactive=False)
        connections.close_all()  # the worker must not inherit one

        shown = "127.0.0.1" if address.is_unspecified else bracketed(host)
        self.stdout.write(f"Pitch School is at http://{shown}:{port}/")
        if settings.SITE_URL:
            self.stdout.write(f"Visitors reach it at {settings.SITE_URL.geturl()}")
        elif nearby:
            self.stdout.write(f"On this network it is at http://{nearby}:{port}/")
            self.stdout.write("The links and QR codes that you share use that address.")
        elif address.is_unspecified:
            self.stdout.write("This computer is on no network, so only it can reach the site.")
        elif address.is_loopback:
            self.stdout.write("Only this computer can reach it. For others, add --host 0.0.0.0")
        self.stdout.write(f"Its database is {describe_database()}")
        self.stdout.write(f"Its data is in {settings.DATA_DIR}. Ctrl-C stops it.")
        self.stdout.flush()
        run(str(address), port, workers)


def _claim(host: str, port: int) -> ipaddress.IPv4Address | ipaddress.IPv6Address:
    """Tries the address first, since granian would quietly share a port that is in use."""
    if not 0 < port < 2**16:
        raise CommandError(f"--port must be from 1 to 65535, not {port}.")
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        family, _, _, _, where = min(found, key=lambda entry: entry[0])  # IPv4 first
        socket.create_server((str(where[0]), port), family=family).close()
    except (OSError, UnicodeError) as error:
        cause = getattr(error, "strerror", None) or error
        raise CommandError(
            f"Cannot serve on {host}, port {port}: {cause}. Try another --host or --port."
        ) from None
    return ipaddress.ip_address(where[0])


def _allow_host(name: str) -> None:
    # A forked worker keeps these settings, and a spawned one reads the environment.
    settings.ALLOWED_HOSTS.append(name)
    os.environ["PITCH_ALLOWED_HOSTS"] = ",".join(settings.ALLOWED_HOSTS)
