"""A hand from a real table: tapped in, or pasted as a record."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods
from django_htmx.http import replace_url

from play.engine import PitchError, Record, RecordError
from play.models import Variant
from play.variants.lookup import default_variant, find_variant
from play.views.lookup import may_see_drafts
from play.web import limits
from play.web.visitor import ensure_player_id, player_id
from play.wording.read_back import in_brief
from tutorial.reviews.advice import advice_for
from tutorial.reviews.forms import RecordForm, TappingForm
from tutorial.reviews.storing import review_entered
from tutorial.views.staff_links import puzzle_maker


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def analyze(request: HttpRequest) -> HttpResponse:
    """The address holds a tapped hand. Only a POST stores a review."""
    fields = request.POST or request.GET
    tapping, text = TappingForm(_variant(request), fields), request.POST.get("record")
    advice, status = None, 200
    if "review" in fields and tapping.is_valid() and tapping.hand.is_ready:
        if not tapping.hand.view.table.is_over:
            limits.spend(request, limits.ANALYSES)
            advice = advice_for(tapping.hand.view)
        elif request.POST:
            text = tapping.hand.record
    pasted = RecordForm(text, tapping.draft)
    if pasted.is_valid():
        try:
            return _review(request, pasted.cleaned_data["record"])
        except limits.TooMany as error:  # told on the form, so that what was typed is kept
            pasted.refuse(RecordError(None, str(error)))
            status = 429
    context = {"tapping": tapping, "hand": tapping.hand, "advice": advice, "pasted": pasted}
    context["puzzle_maker"] = puzzle_maker(request, tapping.hand.position)
    response = render(request, "tutorial/analyze.html", context, status=status)
    return replace_url(response, tapping.address(is_advised=bool(advice)))


def _review(request: HttpRequest, records: list[Record]) -> HttpResponse:
    limits.spend(request, limits.ANALYSES)
    review = review_entered(ensure_player_id(request), records)
    if "record" in request.POST:
        messages.info(request, in_brief(records))
    return redirect(review if records[1:] else review.hands.get())


def _variant(request: HttpRequest) -> Variant:
    try:
        key = request.POST.get("rules") or request.GET["rules"]
        return find_variant(key, may_see_drafts(request))
    except (KeyError, Http404, PitchError):
        return default_variant(player_id(request))
