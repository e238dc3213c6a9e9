"""The pages of a score pad."""

from collections.abc import Callable
from functools import partial
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from play.engine import PitchError
from play.games.starting import ticket_id
from play.models import Pad, Variant
from play.pads import editing
from play.pads.adjustments import START, AdjustmentForm, StartForm
from play.pads.forms import ForgottenHandForm, HandForm
from play.pads.game_count import GameCountForm
from play.pads.ledger import Ledger, from_the_bidders_seat
from play.pads.players import PlayersForm, SeatsForm
from play.pads.spreadsheet import as_csv
from play.variants.lookup import offered
from play.views.lookup import with_rules
from play.web import limits
from play.web.addresses import shared_link
from play.web.links import game_links
from play.web.visitor import ensure_player_id, player_id
from play.wording.english import listed
from play.wording.outcomes import game_length

PADS_LISTED = 20
BUTTONS = {"save", "count", "points"}
"""The names of the buttons on the pad's pages. A script's post has none."""


def _kept_pad(request: HttpRequest, pad_id: UUID) -> Pad:
    return get_object_or_404(Pad.objects.of(player_id(request)), id=pad_id)


def _sent(request: HttpRequest, revision: int = 0) -> QueryDict | None:
    """Gives what was posted, or what `_sent_back` put in the address if the pad is unchanged."""
    if request.method == "POST":
        return request.POST
    return request.GET if request.GET.get("unsaved") == str(revision) else None


def _is_from_a_page(request: HttpRequest) -> bool:
    return not BUTTONS.isdisjoint(request.POST)


def _sent_back(request: HttpRequest, revision: int = 0, anchor: str = "") -> HttpResponse:
    """Returns a form that saved nothing by way of its address, so Back and Reload post nothing."""
    query = request.GET.copy()
    for name, value in request.POST.dict().items():
        if name != "csrfmiddlewaretoken":
            query[name] = str(value)
    query["unsaved"] = str(revision)
    return redirect(f"{request.path}?{query.urlencode()}{anchor}")


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@with_rules
def new_pad(request: HttpRequest, variant: Variant) -> HttpResponse:
    form = PlayersForm(variant.rules, _sent(request))
    if request.method == "POST" and form.is_valid():
        limits.spend(request, limits.PADS)
        player, data = ensure_player_id(request), form.cleaned_data
        fields = {"names": data["names"], "first_dealer": data["dealer"]}
        fields |= {"options": variant.rules.options(), "variant_name": variant.name}
        pad_id = ticket_id(player, data["ticket"], fields)
        return redirect(Pad.objects.get_or_create(id=pad_id, player_id=player, defaults=fields)[0])
    if _is_from_a_page(request):
        return _sent_back(request)
    pads = Pad.objects.of(player_id(request)).order_by("-created")[:PADS_LISTED]
    context = {"form": form, "chosen": variant, "variants": offered(variant)}
    return render(request, "pad/new.html", context | {"ledgers": list(map(Ledger, pads))})


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def pad(request: HttpRequest, pad_id: UUID) -> HttpResponse:
    """Shows a pad. Its keeper gets a form that adds a hand, and anyone else can only follow it."""
    is_post = request.method == "POST"
    found = _kept_pad(request, pad_id) if is_post else get_object_or_404(Pad, id=pad_id)
    context = {"pad": found, "ledger": Ledger(found), "length": game_length(found.rules)}
    context["link"] = shared_link(request, found.get_absolute_url())
    if found.player_id != player_id(request):
        return render(request, "pad/pad.html", context)
    return _take_hand(request, "pad/pad.html", context, HandForm)


def _take_hand(
    request: HttpRequest,
    template: str,
    context: dict[str, Any],
    form_for: Callable[[Ledger, QueryDict | None], HandForm],
) -> HttpResponse:
    """Saves a hand, or else shows its form. Count saves nothing."""
    ledger: Ledger = context["ledger"]
    sent = _sent(request, ledger.pad.revision)
    counter = GameCountForm(ledger, sent)
    is_counting = counter.is_asked
    if sent is not None and is_counting and counter.is_valid():
        sent = counter.with_game_marked(sent)
    form = form_for(ledger, sent)
    if request.method == "POST" and not is_counting and form.is_ready:
        try:
            form.save()
            return _saved(request, ledger.pad)
        except PitchError as error:
            form.add_error(None, str(error))
    elif _is_from_a_page(request):
        return _sent_back(request, ledger.pad.revision, "#count" if is_counting else "")
    # A count must not hide that its form was for a hand which has since been added.
    number = form["number"].value() if is_counting else ledger.next_number
    context |= {"form": form, "counter": counter, "is_counting": is_counting, "number": number}
    return render(request, template, context)


def _saved(request: HttpRequest, pad: Pad) -> HttpResponse:
    """Goes back to the pad. A browser forgets a waiting hand only when the address names it."""
    receipt = {"added": request.POST.get("ticket", "")} if "queued" in request.POST else {}
    return redirect(reverse("pad", args=[pad.id], query=receipt))


def _take_adjustment(
    request: HttpRequest, template: str, form: StartForm | AdjustmentForm
) -> HttpResponse:
    """Saves a line that is no hand, or else shows its form."""
    found = form.ledger.pad
    if request.method == "POST" and form.is_valid():
        try:
            form.save()
            return redirect(found)
        except PitchError as error:
            form.add_error(None, str(error))
    elif _is_from_a_page(request):
        return _sent_back(request, found.revision)
    return render(request, template, {"pad": found, "form": form})


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def starting_totals(request: HttpRequest, pad_id: UUID) -> HttpResponse:
    found = _kept_pad(request, pad_id)
    form = StartForm(Ledger(found), _sent(request, found.revision))
    return _take_adjustment(request, "pad/starting_totals.html", form)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def adjust(request: HttpRequest, pad_id: UUID) -> HttpResponse:
    """Adds a penalty or a correction."""
    found = _kept_pad(request, pad_id)
    form = AdjustmentForm(Ledger(found), _sent(request, found.revision), None)
    return _take_adjustment(request, "pad/adjustment.html", form)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def forgotten_hand(request: HttpRequest, pad_id: UUID) -> HttpResponse:
    found = _kept_pad(request, pad_id)
    context = {"pad": found, "ledger": Ledger(found)}
    return _take_hand(request, "pad/forgotten.html", context, ForgottenHandForm)


@require_safe
@never_cache
def follow(request: HttpRequest, pad_id: UUID) -> HttpResponse:
    """Answers a follower's poll. The reply has no body unless the pad has changed."""
    found = get_object_or_404(Pad, id=pad_id)
    if request.GET.get("revision") == str(found.revision):
        return HttpResponse(status=204)
    context = {"pad": found, "ledger": Ledger(found), "length": game_length(found.rules)}
    return render(request, "pad/followed.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def hand(request: HttpRequest, pad_id: UUID, key: str) -> HttpResponse:
    """Corrects or removes one line, or puts it back."""
    ledger = Ledger(_kept_pad(request, pad_id))
    if "remove" in request.POST:
        editing.remove_line(pad_id, key)
    elif "restore" in request.POST:
        try:
            editing.restore_line(pad_id, key)
        except PitchError as error:
            messages.info(request, str(error))
    elif line := ledger.line(key):
        context = {"pad": ledger.pad, "ledger": ledger, "line": line}
        return _take_hand(request, "pad/hand.html", context, partial(HandForm, line=line))
    elif key == START:
        return starting_totals(request, pad_id)
    elif adjusted := ledger.adjusted(key):
        form = AdjustmentForm(ledger, _sent(request, ledger.pad.revision), adjusted)
        return _take_adjustment(request, "pad/adjustment.html", form)
    else:
        messages.info(request, "That line has been removed.")
    return redirect(ledger.pad)


@require_safe
def analyze(request: HttpRequest, pad_id: UUID, key: str) -> HttpResponse:
    if not (line := Ledger(get_object_or_404(Pad, id=pad_id)).line(key)):
        raise Http404
    return redirect(game_links().analyze(from_the_bidders_seat(line)))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def players(request: HttpRequest, pad_id: UUID) -> HttpResponse:
    found = _kept_pad(request, pad_id)
    ledger = Ledger(found)
    form = SeatsForm(ledger, _sent(request, found.revision))
    if request.method == "POST" and form.is_valid() and (seating := form.seating):
        names = form.cleaned_data["names"]
        editing.seat_players(pad_id, names, seating, form.cleaned_data["dealer"])
        if seating != ledger.seating:
            messages.info(request, f"The deal now goes around {listed(names)}.")
        return redirect(found)
    if _is_from_a_page(request):
        return _sent_back(request, found.revision)
    return render(request, "pad/players.html", {"pad": found, "form": form})


@require_POST
def rematch(request: HttpRequest, pad_id: UUID) -> HttpResponse:
    found = _kept_pad(request, pad_id)
    limits.spend(request, limits.PADS)
    return redirect(editing.rematch(found))


@require_safe
@never_cache
def download(request: HttpRequest, pad_id: UUID) -> HttpResponse:
    # Without the mark at its start, Excel takes the file for Latin-1.
    text = as_csv(Ledger(get_object_or_404(Pad, id=pad_id))).encode("utf-8-sig")
    headers = {"Content-Disposition": 'attachment; filename="pitch-score.csv"'}
    return HttpResponse(text, "text/csv; charset=utf-8", headers=headers)
