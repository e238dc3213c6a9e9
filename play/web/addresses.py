"""Makes the links that people send each other, so that another device can open them."""

from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest
from django.http.request import validate_host
from django.utils.encoding import iri_to_uri

# Marks in the names of network adapters.
INTERNAL = ("docker", "br-", "veth", "virbr", "vbox", "virtualbox", "vmnet", "hyper-v virtual")
"""Those that lead only to this computer's containers and virtual machines."""
UNLIKELY = ("tun", "tap", "wg", "tailscale", "vpn", "ppp", "bridge", "virtual")
"""Those that a phone in the same room is seldom on."""


def shared_link(request: HttpRequest, path: str) -> str:
    """Gives the whole address at which someone else can open a path of this site.

    That is under PITCH_URL if it is set. Otherwise it is the address that the visitor came by,
    unless only this computer knows that one, and the site is served to the network too.
    """
    if site := settings.SITE_URL:
        return f"{site.scheme}://{site.netloc}{iri_to_uri(path)}"
    link = request.build_absolute_uri(path)
    listening = _as_address(request.META.get("SERVER_NAME", ""))
    if is_only_local(link) and listening and listening.is_unspecified:
        nearby = network_address()
        if nearby and validate_host(nearby, settings.ALLOWED_HOSTS):
            return f"http://{nearby}:{request.META['SERVER_PORT']}{iri_to_uri(path)}"
    return link


def is_only_local(link: str) -> bool:
    """Whether a link leads each device to itself, so that only the server's own can open it."""
    host = (urlsplit(link).hostname or "").removesuffix(".")
    if address := _as_address(host):
        return address.is_loopback or address.is_unspecified
    return host.rpartition(".")[2] == "localhost"


def _as_address(host: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(host)
    except ValueError:
        return None


def network_address() -> str | None:
    """Finds this computer's address on the local network, from the system's list of its adapters.

    Nothing is sent anywhere. It is looked up each time, as a laptop may change networks.
    """
    import ifaddr  # only a site that is served to the network needs it

    found = [
        (_is_marked(adapter.nice_name, UNLIKELY), IPv4Address(each.ip))
        for adapter in ifaddr.get_adapters()
        if not _is_marked(adapter.nice_name, INTERNAL)
        for each in adapter.ips
        if isinstance(each.ip, str)  # an IPv6 address is a tuple
    ]
    # Of the private ranges, 192.168 is the one that homes use most.
    ranked = [
        (is_unlikely, not address.is_private, address.packed[0] != 192, address)
        for is_unlikely, address in found
        if not (address.is_loopback or address.is_link_local or address.is_unspecified)
    ]
    return str(min(ranked)[-1]) if ranked else None


def _is_marked(adapter: str, marks: tuple[str, ...]) -> bool:
    return any(mark in adapter.lower() for mark in marks)
