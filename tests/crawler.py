"""A polite crawler: it keeps no cookie, sends no form, and obeys robots.txt and nofollow."""

from typing import NamedTuple
from urllib.parse import urldefrag, urljoin
from urllib.robotparser import RobotFileParser

from django.test import Client
from lxml import etree, html

SITE = "http://testserver"
MOST_PAGES = 2000


class Page(NamedTuple):
    status: int
    title: str
    tags: dict[str, str]
    """Each meta tag's content, by its name or property."""
    canonical: str
    links: list[str]
    """Those that it allows a crawler to follow."""

    @property
    def is_indexable(self):
        return self.status == 200 and "noindex" not in self.tags.get("robots", "")


def fetch(address, client=None):
    response = (client or Client()).get(address.removeprefix(SITE))
    if response.status_code in (301, 302):
        return Page(response.status_code, "", {}, "", [urljoin(address, response["Location"])])
    tree = html.fromstring(response.text)
    tags = {m.get("name") or m.get("property"): m.get("content") for m in tree.iter("meta")}
    is_closed = "nofollow" in tags.get("robots", "")
    hrefs = [] if is_closed else tree.xpath("//a[not(contains(@rel, 'nofollow'))]/@href")
    return Page(
        response.status_code,
        tree.findtext(".//title"),
        tags,
        "".join(tree.xpath("//link[@rel='canonical']/@href")),
        [urldefrag(urljoin(address, href)).url for href in hrefs],
    )


def robots():
    rules = RobotFileParser()
    rules.parse(Client().get("/robots.txt").text.splitlines())
    return rules


def sitemap():
    response = Client().get("/sitemap.xml")
    assert response.status_code == 200
    return [loc.text for loc in etree.fromstring(response.content).iter("{*}loc")]


def crawl(*starts):
    """Fetches every page that can be reached from these, and gives each by its address."""
    rules, pages, waiting = robots(), {}, list(starts)
    for address in waiting:
        if address not in pages and address.startswith(SITE) and rules.can_fetch("*", address):
            assert len(pages) < MOST_PAGES, "The crawl does not end."
            pages[address] = fetch(address)
            waiting += pages[address].links
    return pages
