"""Keeps the review of a set's deal from someone who has its link and has not played the deal."""

from collections.abc import Callable
from functools import wraps
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from play.engine import read_record
from play.games.sets.page import own_try
from play.games.sets.secrecy import unplayed_deal
from play.web.visitor import player_id
from tutorial.models import HandReview

HandView = Callable[..., HttpResponse]


def once_played(view: HandView) -> HandView:
    """Guards a view that shows a reviewed hand's cards to anyone with its address."""

    @wraps(view)
    def guarded(request: HttpRequest, hand_id: UUID) -> HttpResponse:
        player = player_id(request)
        others = HandReview.objects.filter(pk=hand_id).exclude(review__player=player)
        record = others.values_list("record", flat=True).first()
        if not (deal := record and unplayed_deal(player, read_record(record))):
            return view(request, hand_id)
        # A shared set's link leads to its players' names, so a review must not give it away.
        may_know = deal.deal_set.is_daily or own_try(deal.deal_set, player)
        address = deal.deal_set.get_absolute_url() if may_know else ""
        return render(request, "deals/hidden.html", {"address": address}, status=403)

    return guarded
