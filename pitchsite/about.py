"""The About page. Each of its figures comes from the code that acts on it."""

from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from play.coach.grades import LEAST_COSTS, Grade


@require_safe
def about(request: HttpRequest) -> HttpResponse:
    context = {
        "least_slip": LEAST_COSTS[Grade.INACCURACY],
        "cookie_days": timedelta(seconds=settings.SESSION_COOKIE_AGE).days,
        "guest_days": settings.GUEST_DAYS,
        "lock_minutes": settings.AXES_COOLOFF_TIME // timedelta(minutes=1),
        "contact": settings.CONTACT,
    }
    return render(request, "pitchsite/about.html", context)
