"""The address in the links that people send each other."""

import socket
from urllib.parse import urlsplit

import ifaddr
import pytest
import segno
from django.test import Client

from play.web.addresses import network_address
from tests.pages import soup, text
from tests.play.test_friends import SHORT

pytestmark = pytest.mark.django_db
WIFI = ("wlan0", "192.168.1.23")


@pytest.fixture
def adapters(monkeypatch, settings):
    """Gives the computer these adapters, besides its loopback. It can open no socket."""
    settings.ALLOWED_HOSTS = ["*"]
    monkeypatch.setattr(socket, "socket", None)

    def adapters(*named):
        listed = [
            ifaddr.Adapter(
                name, name, [ifaddr.IP(("fe80::1", 0, 0), 64, name), ifaddr.IP(ip, 24, name)]
            )
            for name, ip in (("lo", "127.0.0.1"), *named)
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: listed)

    return adapters


def visitor(host, listening):
    return Client(HTTP_HOST=host, SERVER_NAME=listening)


def invitation_page(client):
    return soup(
        client.get(client.post("/play/", {"friends": 1}).url + "seats/", SERVER_PORT="8000")
    )


@pytest.mark.parametrize(
    ("named", "found"),
    [
        ([("docker0", "172.17.0.1"), ("tun0", "10.8.0.2"), WIFI], "192.168.1.23"),
        ([("vboxnet0", "192.168.56.1"), ("utun3", "192.168.0.9"), ("en0", "10.0.0.7")], "10.0.0.7"),
        ([("docker0", "172.17.0.1"), ("eth0", "169.254.3.4")], None),
    ],
)
def test_the_address_on_the_network_is_a_real_adapters(adapters, named, found):
    adapters(*named)
    assert network_address() == found


@pytest.mark.parametrize(
    ("host", "listening", "networks", "origin", "is_warned"),
    [
        ("127.0.0.1:8000", "0.0.0.0", [WIFI], "192.168.1.23:8000", False),
        ("0.0.0.0:8000", "0.0.0.0", [WIFI], "192.168.1.23:8000", False),
        ("laptop.local:8000", "0.0.0.0", [WIFI], "laptop.local:8000", False),
        ("localhost:8000", "0.0.0.0", [], "localhost:8000", True),
        ("127.0.0.1:8000", "127.0.0.1", [WIFI], "127.0.0.1:8000", True),
        ("[::1]:8000", "::1", [WIFI], "[::1]:8000", True),
    ],
)
def test_a_link_opens_elsewhere_or_says_that_it_cannot(
    adapters, host, listening, networks, origin, is_warned
):
    adapters(*networks)
    share = invitation_page(visitor(host, listening)).select_one(".share")
    link = share.input["value"]
    assert link.startswith(f"http://{origin}/join/")
    assert ("Only this computer can open" in text(share)) == is_warned
    assert segno.make_qr(link).svg_inline(border=3).count(share.select("path")[-1]["d"]) == 1


def test_an_address_that_the_site_would_refuse_is_not_offered(adapters, settings):
    adapters(WIFI)
    settings.ALLOWED_HOSTS = ["localhost"]
    assert "Only this computer" in text(invitation_page(visitor("localhost:8000", "0.0.0.0")))


def test_every_shared_link_is_under_pitch_url(adapters, settings):
    adapters(WIFI)
    settings.SITE_URL = urlsplit("http://pitch.example.org:81/")
    client = visitor("127.0.0.1:8000", "0.0.0.0")
    pages = [
        invitation_page(client),
        soup(client.post("/deals/", follow=True)),
        soup(client.post("/pad/", {"rules": "classic"}, follow=True)),
        soup(client.get(f"/rules/{SHORT}/")),
    ]
    for page in pages:
        links = [box["value"] for box in page.select(".copy input")]
        assert links
        links.append(page.select_one('[property="og:image"]')["content"])
        assert all(link.startswith("http://pitch.example.org:81/") for link in links)
        assert not any(urlsplit(link).path.startswith("//") for link in links)


def test_a_hosts_start_link_previews_with_its_game(client):
    page = soup(client.get("/start/?rules=pedro"))
    assert page.select_one('[property="og:title"]')["content"] == "Learn Pedro"
    assert (
        page.select_one('[property="og:description"]')["content"] == page.select_one(".lede").text
    )
