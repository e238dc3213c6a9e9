"""What a search engine is given: the sitemap, and robots.txt."""

from urllib.parse import urlsplit

from django.contrib.sitemaps import Sitemap, views
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from play.variants.previews import public_games
from play.web.addresses import shared_link
from tutorial.course.drills import DRILLS
from tutorial.course.previews import indexed_addresses

FIXED_PAGES = ("home", "variants", "about")
HOUR = 60 * 60


class IndexedPages(Sitemap):  # type: ignore[type-arg]
    """Every page that is its own canonical, under the host that shared links have."""

    def __init__(self, request: HttpRequest) -> None:
        self.root = urlsplit(shared_link(request, "/"))

    def items(self) -> list[str]:
        games = (game.get_absolute_url() for game in public_games())
        return [*map(reverse, FIXED_PAGES), *games, *indexed_addresses()]

    def location(self, item: str) -> str:
        return item

    def get_protocol(self, protocol: str | None = None) -> str:
        return self.root.scheme

    def get_domain(self, site: object = None) -> str:
        return self.root.netloc


@require_safe
@cache_control(max_age=HOUR)
def sitemap(request: HttpRequest) -> HttpResponse:
    return views.sitemap(request, {"pages": IndexedPages(request)})


@require_safe
@cache_control(max_age=HOUR)
def robots(request: HttpRequest) -> HttpResponse:
    """Closes the admin, and the addresses that lead somewhere new each time.

    Whatever people send each other stays open. A crawler must fetch a page to see that it is not
    to be indexed, and some chat apps preview only what this file allows.
    """
    drills = (reverse("drill", args=[slug]) for slug in DRILLS)
    closed = [reverse("admin:index"), reverse("next_puzzle"), *drills]
    lines = [
        "User-agent: *",
        *(f"Disallow: {path}" for path in closed),
        "",
        f"Sitemap: {shared_link(request, reverse('sitemap'))}",
    ]
    return HttpResponse("\n".join(lines) + "\n", "text/plain")
