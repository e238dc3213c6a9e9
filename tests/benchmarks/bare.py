"""The real site, with one more page: the least that Django can do for a move."""

import os
import sys

if __name__ == "__main__":
    from pitchsite.cli import main

    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.benchmarks.bare_settings"
    sys.exit(main())

from django.http import HttpResponse
from django.template import engines
from django.urls import path
from django.utils import timezone

from pitchsite.urls import urlpatterns as site
from play.models import Player

PAGE = engines["django"].from_string("<p>{{ player }}</p>")


def bare(request):
    player = request.session["player"]
    Player.objects.filter(pk=player).update(created=timezone.now())
    return HttpResponse(PAGE.render({"player": player}))


urlpatterns = [*site, path("bare/", bare)]
