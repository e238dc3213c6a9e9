"""Reads the settings' variables, and names the one that is wrong."""

import os
import re
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import SplitResult, quote, unquote, urlsplit

import dj_database_url
import django
from django.core.exceptions import ImproperlyConfigured, ValidationError
from django.core.validators import validate_email


def given(name: str) -> str:
    return os.environ.get(name, "").strip()


def whole_number(name: str, usual: int) -> int:
    if not (text := given(name) or str(usual)).isdecimal():
        raise ImproperlyConfigured(f"{name} must be a whole number, such as {usual}.")
    return int(text)


def address(name: str, schemes: tuple[str, ...], example: str) -> SplitResult | None:
    if not given(name):
        return None
    try:
        parts = urlsplit(given(name))
        if (
            parts.scheme in schemes
            and parts.hostname
            and parts.path in ("", "/")
            and parts.port != 0
        ):
            return parts
    except ValueError:
        pass
    raise ImproperlyConfigured(f"{name} must look like {example}")


class Contact(NamedTuple):
    """A link by which visitors reach whoever runs the site."""

    label: str
    address: str


def contact(name: str) -> Contact | None:
    """Reads an email address or a web address."""
    if not (text := given(name)):
        return None
    if _is_a_public_link(text):
        return Contact(text.partition("://")[2].removesuffix("/"), text)
    email = re.sub("(?i)^mailto:", "", text)
    try:
        validate_email(email)
    except ValidationError:
        raise ImproperlyConfigured(
            f"{name} must be one email address, such as club@example.org, "
            "or one web address, such as https://example.org/contact"
        ) from None
    return Contact(email, f"mailto:{quote(email, safe='@')}")


def _is_a_public_link(text: str) -> bool:
    """Whether it is one web address, with no name or password in it."""
    if not re.fullmatch(r"(?i)https?://[^\s@/]+(/\S*)?", text):
        return False
    try:
        parts = urlsplit(text)
        return bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False


def bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def database(data_dir: Path) -> dict[str, Any]:
    if not (url := given("DATABASE_URL")):
        return {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": data_dir / "pitch.sqlite3",
            # With SQLite's defaults, simultaneous moves fail as "database is locked".
            "OPTIONS": {
                "transaction_mode": "IMMEDIATE",
                "timeout": 5,  # a waiting write holds one of the few threads that serve pages
                "init_command": "PRAGMA journal_mode=WAL",
            },
        }
    try:
        parsed = dict[str, Any](dj_database_url.parse(url))
    except ValueError:
        parsed = {}
    if parsed.get("ENGINE") != "django.db.backends.postgresql" or not parsed["NAME"]:
        raise ImproperlyConfigured("DATABASE_URL must look like postgres://user:password@host/name")
    return parsed | {"OPTIONS": {"connect_timeout": 5} | parsed.get("OPTIONS", {})}


def mail(server: SplitResult) -> dict[str, Any]:
    """Django's settings for it. A password is sent only over TLS."""
    is_tls = server.scheme == "smtps"
    options = {
        "host": server.hostname,
        "port": server.port or (465 if is_tls else 587 if server.username else 25),
        "username": unquote(server.username or ""),
        "password": unquote(server.password or ""),
        "use_ssl": is_tls,
        "use_tls": bool(server.username) and not is_tls,
        "timeout": 10,
    }
    if django.VERSION >= (6, 1):
        return {"MAILERS": {"default": {"OPTIONS": options}}}
    renamed = {"username": "host_user", "password": "host_password"}
    return {f"EMAIL_{renamed.get(name, name).upper()}": value for name, value in options.items()}
