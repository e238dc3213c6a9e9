"""The pages of the day's deals, of a set that is sent round, and of one deal beside Club's."""

from uuid import UUID

from django.core.exceptions import ObjectDoesNotExist
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from play.games import starting
from play.games.first_game import adopt_if_first
from play.games.forms import DailyForm, NewSetForm, StartSetForm
from play.games.sets import making, results
from play.games.sets.comparison import Comparison
from play.games.sets.page import TryPage, own_try, sets_of
from play.models import DealSet, Variant
from play.variants.links import write_key
from play.variants.lookup import closest_preset, offered
from play.variants.rulebook.prose import outline
from play.views.lookup import with_rules
from play.web import limits
from play.web.addresses import shared_link
from play.web.links import game_links
from play.web.visitor import ensure_player_id, player_id


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@with_rules
def daily(request: HttpRequest, variant: Variant) -> HttpResponse:
    """Shows the day's deals. Posted, it starts or resumes them."""
    today, player = timezone.localdate(), player_id(request)
    if request.method == "POST":
        # A page that was opened before midnight still resumes the deals that it showed.
        begun = own_try(
            making.find_daily(DailyForm(request.POST).day(today), variant.rules), player
        )
        if begun and begun.total is None:
            return redirect(starting.resume(begun))
        limits.spend(request, limits.GAMES)
        player = ensure_player_id(request)
        adopt_if_first(player, variant)
        return _start(request, making.daily_set(today, variant), player)
    deal_set = making.find_daily(today, variant.rules)
    seat = own_try(deal_set, player)
    context = {
        "day": today,
        "variants": offered(variant),
        "chosen": variant,
        "page": deal_set and seat and TryPage(deal_set, seat),
        "sets": [each for each in sets_of(player) if each.deal_set != deal_set],
    }
    return render(request, "deals/daily.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@with_rules
def new_set(request: HttpRequest, variant: Variant) -> HttpResponse:
    form = NewSetForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        limits.spend(request, limits.SETS)
        maker, title = ensure_player_id(request), form.cleaned_data["title"]
        return redirect(making.shared_set(form.set_id(maker, variant), maker, variant, title))
    context = {
        "form": form,
        "variants": offered(variant),
        "chosen": variant,
        "sets": sets_of(player_id(request)),
    }
    return render(request, "deals/new.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def deal_set(request: HttpRequest, set_id: UUID) -> HttpResponse:
    """Shows a set and as much of its results as the visitor has earned. Posted, it starts it."""
    if (found := DealSet.objects.filter(pk=set_id).first()) is None:
        return _gone(request)
    is_posted = request.method == "POST"
    player = ensure_player_id(request) if is_posted else player_id(request)
    seat = own_try(found, player)
    if seat and is_posted:
        return redirect(starting.resume(seat))
    form = StartSetForm(request.POST if is_posted else None, deal_set=found, player_id=player)
    if player and form.is_valid():
        limits.spend(request, limits.GAMES)
        return _start(request, found, player, form.cleaned_data.get("name", ""))
    preset = closest_preset(found.rules)  # as staff may have edited the variant since
    key = preset.slug if preset.rules == found.rules else write_key(found.rules)
    context = {
        "set": found,
        "form": form,
        "outline": outline(found.rules),
        "key": key,
        "course": game_links().start(key),
        "link": shared_link(request, found.get_absolute_url()),
        "is_maker": player is not None and player == found.maker_id,
        "finished": found.seats.filter(total__isnull=False),
        "page": seat and TryPage(found, seat),
        "standings": seat and results.standings(seat, request.GET.get("page")),
    }
    return render(request, "deals/set.html", context)


@require_safe
@never_cache
def deal(request: HttpRequest, set_id: UUID, number: int) -> HttpResponse:
    """Shows a deal beside Club's play of it, to someone who has finished it."""
    if (found := DealSet.objects.filter(pk=set_id).first()) is None:
        return _gone(request)
    seat = own_try(found, player_id(request))
    if seat is None or not 1 <= number <= len(seat.against_par):
        return redirect(found)
    comparison = Comparison(seat, found.deals.get(number=number))
    context = {"set": found, "page": TryPage(found, seat), "comparison": comparison}
    return render(request, "deals/deal.html", context)


def _start(request: HttpRequest, found: DealSet, player: int, name: str = "") -> HttpResponse:
    try:
        return redirect(starting.start_set(found, player, name))
    except (IntegrityError, ObjectDoesNotExist):
        if DealSet.objects.filter(pk=found.pk).exists():
            raise
        return _gone(request)  # its last owner has just deleted their data


def _gone(request: HttpRequest) -> HttpResponse:
    return render(request, "deals/gone.html", status=404)
