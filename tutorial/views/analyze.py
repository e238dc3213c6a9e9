"""A hand from a real table: tapped in, or pasted as a record."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods
from django_htmx.http import replace_url

from play.engine import PitchError, RecordError
from play.games.sets import secrecy
from play.models import Variant
from play.variants.lookup import default_variant, find_variant
from play.views.lookup import may_see_drafts
from play.web import limits
from play.web.visitor import ensure_player_id, player_id
from play.wording.read_back import in_brief
from tutorial.reviews.advice import Advice, advice_on
from tutorial.reviews.forms import RecordForm, TappingForm
from tutorial.reviews.storing import review_entered
from tutorial.reviews.typed_text import carried, carrying
from tutorial.views.staff_links import puzzle_maker

TAPPING_BUTTONS = {"tap", "undo", "update", "review", "so-far"}


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def analyze(request: HttpRequest) -> HttpResponse:
    """Serves the page on which a hand is tapped in or pasted.

    The address holds a tapped hand, or a refused record. Only a POST stores a review.
    """
    tapping = TappingForm(_variant(request), request.POST or request.GET)
    if "record" in request.POST and TAPPING_BUTTONS.isdisjoint(request.POST):
        return _paste(request, tapping)
    if request.POST:
        return _tap(request, tapping)
    advice = None
    if tapping.is_asking and not tapping.hand.view.table.is_over:
        limits.spend(request, limits.ANALYSES)
        if secrecy.is_playing(player_id(request), tapping.hand.dealt):
            messages.error(request, secrecy.NO_HINTS)
        else:
            tapped = RecordForm(tapping.hand.record, is_sent=True)
            if not tapped.is_valid():  # such as a draw that the play rules out
                return _page(request, tapping, tapped)
            advice = advice_on(tapped.cleaned_data["record"][0])
    typed = carried(request.GET)
    if "refused" in request.GET:
        return _page(request, tapping, tapping.read(typed))
    return _page(request, tapping, RecordForm(typed or tapping.draft, is_sent=False), advice)


def _tap(request: HttpRequest, tapping: TappingForm) -> HttpResponse:
    """Stores a hand for review, or sends a tap made without JavaScript on to its address."""
    if tapping.wants_review:
        return _review(request, tapping, RecordForm(tapping.hand.record, is_sent=True))
    text = request.POST.get("record", "")
    is_untouched = text.split() == request.POST.get("draft", "").split()
    address = carrying(tapping.address(is_advised=tapping.is_asking), "" if is_untouched else text)
    if address and tapping.is_valid():
        return redirect(address)
    return _page(request, tapping, RecordForm(text, is_sent=False))


def _paste(request: HttpRequest, tapping: TappingForm) -> HttpResponse:
    text = request.POST["record"]
    if "rules" not in request.POST:  # a script, which chose nothing and has no Back button
        return _review(request, tapping, RecordForm(text, is_sent=True))
    pasted = tapping.read(text)
    if pasted.errors and (address := carrying(f"{tapping.address()}&refused", text)):
        return redirect(address)
    return _review(request, tapping, pasted)


def _review(request: HttpRequest, tapping: TappingForm, pasted: RecordForm) -> HttpResponse:
    if not pasted.is_valid():
        return _page(request, tapping, pasted)
    try:
        limits.spend(request, limits.ANALYSES)
    except limits.TooMany as error:  # told on the form, so that what was typed is kept
        pasted.refuse(RecordError(None, str(error)))
        return _page(request, tapping, pasted, status=429)
    records = pasted.cleaned_data["record"]
    if secrecy.is_playing_any(player_id(request), records):
        pasted.refuse(RecordError(None, secrecy.NO_HINTS))
        return _page(request, tapping, pasted)
    review = review_entered(ensure_player_id(request), records)
    if TAPPING_BUTTONS.isdisjoint(request.POST):
        messages.info(request, in_brief(records))
    return redirect(review if records[1:] else review.hands.get())


def _page(
    request: HttpRequest,
    tapping: TappingForm,
    pasted: RecordForm,
    advice: Advice | None = None,
    status: int = 200,
) -> HttpResponse:
    address = tapping.address(is_advised=bool(advice))
    context = {"tapping": tapping, "hand": tapping.hand, "advice": advice, "pasted": pasted}
    context |= {"address": address, "puzzle_maker": puzzle_maker(request, tapping.hand.position)}
    return replace_url(render(request, "tutorial/analyze.html", context, status=status), address)


def _variant(request: HttpRequest) -> Variant:
    try:
        key = request.POST.get("rules") or request.GET["rules"]
        return find_variant(key, may_see_drafts(request))
    except (KeyError, Http404, PitchError):
        return default_variant(player_id(request))
