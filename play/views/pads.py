from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from play.engine import PitchError
from play.games.starting import ticket_id
from play.models import Pad, Variant
from play.pads import keeping
from play.pads.forms import HandForm, PlayersForm
from play.pads.game_count import GameCountForm
from play.pads.ledger import Ledger, Line, from_the_bidders_seat
from play.pads.spreadsheet import as_csv
from play.variants.lookup import offered
from play.views.lookup import with_rules
from play.web import limits
from play.web.links import game_links
from play.web.visitor import ensure_player_id, player_id
from play.wording.outcomes import game_length

PADS_LISTED = 20


def _kept_pad(request: HttpRequest, pad_id: UUID) -> Pad:
    return get_object_or_404(Pad.objects.of(player_id(request)), id=pad_id)


def _sent(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@with_rules
def new_pad(request: HttpRequest, variant: Variant) -> HttpResponse:
    form = PlayersForm(variant.rules, _sent(request))
    if form.is_valid():
        limits.spend(request, limits.PADS)
        player, data = ensure_player_id(request), form.cleaned_data
        fields = {"names": data["names"], "first_dealer": data["dealer"]}
        fields |= {"options": variant.rules.options(), "variant_name": variant.name}
        pad_id = ticket_id(player, data["ticket"], fields)
        return redirect(Pad.objects.get_or_create(id=pad_id, player_id=player, defaults=fields)[0])
    pads = Pad.objects.of(player_id(request)).order_by("-created")[:PADS_LISTED]
    context = {"form": form, "chosen": variant, "variants": offered(variant)}
    return render(request, "pad/new.html", context | {"ledgers": list(map(Ledger, pads))})


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def pad(request: HttpRequest, pad_id: UUID) -> HttpResponse:
    """For its keeper, with a form that adds a hand. Anyone else can only follow it."""
    sent = _sent(request)
    found = get_object_or_404(Pad, id=pad_id) if sent is None else _kept_pad(request, pad_id)
    ledger = Ledger(found)
    context: dict[str, Any] = {"pad": found, "ledger": ledger, "length": game_length(found.rules)}
    context["link"] = request.build_absolute_uri(found.get_absolute_url())
    if found.player_id == player_id(request):
        context |= _forms(ledger, sent)
        form = context["form"]
        if not context["is_counting"] and form.is_valid():
            try:
                keeping.add_hand(pad_id, form.entry(), form.cleaned_data["number"])
                return redirect(found)
            except PitchError as error:
                form.add_error(None, str(error))
    return render(request, "pad/pad.html", context)


def _forms(ledger: Ledger, sent: QueryDict | None, line: Line | None = None) -> dict[str, Any]:
    """The Count button marks Game on the form, and saves nothing."""
    is_counting = sent is not None and "count" in sent
    counter = GameCountForm(ledger, sent if is_counting else None)
    if sent is not None and counter.is_valid():
        sent = sent.copy()
        sent["game"] = "" if counter.taker is None else str(counter.taker)
    form = HandForm(ledger, sent, line.entry if line else None)
    return {"form": form, "counter": counter, "is_counting": is_counting}


@require_safe
@never_cache
def follow(request: HttpRequest, pad_id: UUID) -> HttpResponse:
    """A follower's poll. It has no body unless the pad has changed."""
    found = get_object_or_404(Pad, id=pad_id)
    if request.GET.get("revision") == str(found.revision):
        return HttpResponse(status=204)
    context = {"pad": found, "ledger": Ledger(found), "length": game_length(found.rules)}
    return render(request, "pad/followed.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def hand(request: HttpRequest, pad_id: UUID, key: str) -> HttpResponse:
    """Corrects or removes one hand."""
    ledger = Ledger(_kept_pad(request, pad_id))
    if not (line := ledger.line(key)):
        if "remove" not in request.POST:
            messages.info(request, "That hand has been removed.")
        return redirect(ledger.pad)
    if "remove" in request.POST:
        keeping.remove_hand(pad_id, key)
        removed = ledger.bid_of(line.reckoning.contract)
        messages.info(request, f"Hand {line.number} is removed: {removed}.")
        return redirect(ledger.pad)
    context = _forms(ledger, _sent(request), line)
    if not context["is_counting"] and (form := context["form"]).is_valid():
        try:
            keeping.correct_hand(pad_id, form.entry(key))
            return redirect(ledger.pad)
        except PitchError as error:
            form.add_error(None, str(error))
    dealer = ledger.pad.names[line.reckoning.contract.dealer]
    context |= {"pad": ledger.pad, "ledger": ledger}
    return render(request, "pad/hand.html", context | {"line": line, "dealer": dealer})


@require_safe
def analyze(request: HttpRequest, pad_id: UUID, key: str) -> HttpResponse:
    if not (line := Ledger(get_object_or_404(Pad, id=pad_id)).line(key)):
        raise Http404
    return redirect(game_links().analyze(from_the_bidders_seat(line.reckoning.contract)))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def players(request: HttpRequest, pad_id: UUID) -> HttpResponse:
    found = _kept_pad(request, pad_id)
    names = {f"name-{seat}": name for seat, name in enumerate(found.names)}
    form = PlayersForm(found.rules, _sent(request), initial=names | {"dealer": found.first_dealer})
    if form.is_valid():
        keeping.rename(pad_id, form.cleaned_data["names"], form.cleaned_data["dealer"])
        return redirect(found)
    return render(request, "pad/players.html", {"pad": found, "form": form})


@require_POST
def rematch(request: HttpRequest, pad_id: UUID) -> HttpResponse:
    _kept_pad(request, pad_id)
    limits.spend(request, limits.PADS)
    return redirect(keeping.rematch(pad_id))


@require_safe
@never_cache
def download(request: HttpRequest, pad_id: UUID) -> HttpResponse:
    # Without the mark at its start, Excel takes the file for Latin-1.
    text = as_csv(Ledger(get_object_or_404(Pad, id=pad_id))).encode("utf-8-sig")
    headers = {"Content-Disposition": 'attachment; filename="pitch-score.csv"'}
    return HttpResponse(text, "text/csv; charset=utf-8", headers=headers)
