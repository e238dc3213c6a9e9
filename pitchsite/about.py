"""The About page. Each of its figures comes from the code that acts on it."""

from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from play.coach.grades import LEAST_COSTS, Grade
from play.web.previews import Preview

TITLE = "About the bots, the shuffle and your data"
ABOUT = (
    "How Pitch School works: why its bots cannot see your cards, how it shuffles, how the coach "
    "judges a move, and what is stored about you."
)


@require_safe
def about(request: HttpRequest) -> HttpResponse:
    context = {
        "preview": Preview.indexed(TITLE, ABOUT, reverse("about")),
        "least_slip": LEAST_COSTS[Grade.INACCURACY],
        "cookie_days": timedelta(seconds=settings.SESSION_COOKIE_AGE).days,
        "guest_days": settings.GUEST_DAYS,
        "lock_minutes": settings.AXES_COOLOFF_TIME // timedelta(minutes=1),
        "contact": settings.CONTACT,
    }
    return render(request, "pitchsite/about.html", context)
