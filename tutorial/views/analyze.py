"""A hand from a real table: tapped in, or pasted as a record."""

from typing import Any

from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from play import limits
from play.coach.explaining import order
from play.coach.turns import read_for_review
from play.coach.verdicts import advise
from play.engine import Card, PitchError, RecordError, Table, write_move
from play.engine.playability import MAX_TARGET
from play.models import Variant
from play.players import ensure_player_id, player_id
from play.rulebook.fields import WholeNumberField
from play.table.board import Board
from play.table.ledger import line_rows, seats_across
from play.table.names import columns_in_order, seat_name
from play.variants import default_variant, find_variant, offered
from play.views.lookup import may_see_drafts
from tutorial.lessons import course
from tutorial.reviews.keeping import review_entered
from tutorial.reviews.tapping import Tapped

MOST_TAPS = 150
TOTAL = WholeNumberField(required=False, min_value=-MAX_TARGET, max_value=MAX_TARGET)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def analyze(request: HttpRequest) -> HttpResponse:
    context = _tapping(request)
    typed = request.POST.get("record")
    is_tapped_in = "review" in request.POST and context["tapped"].is_ready and not context["fault"]
    if is_tapped_in and not (view := context["tapped"].view).table.is_over:
        limits.spend(request, limits.ANALYSES)
        advice = advise(view)
        context |= {
            "order": order(view, advice.best),
            "reason": advice.reason,
            "lesson": course().get(advice.lesson),
        }
    elif typed is not None or is_tapped_in:
        text = context["tapped"].record if typed is None else typed
        try:
            return _review(request, text)
        except RecordError as error:
            lines = text.splitlines()
            blamed = lines[error.line - 1][:200] if error.line and error.line <= len(lines) else ""
            context |= {"typed": text, "error": error, "blamed": blamed}
        except limits.TooMany as error:  # told on the form, so that what was typed is kept
            context |= {"typed": text, "error": RecordError(None, str(error))}
            return render(request, "tutorial/analyze.html", context, status=429)
    return render(request, "tutorial/analyze.html", context)


def _review(request: HttpRequest, text: str) -> HttpResponse:
    records = read_for_review(text)
    limits.spend(request, limits.ANALYSES)
    review = review_entered(ensure_player_id(request), records)
    return redirect(review if records[1:] else review.hands.get())


def _variant(request: HttpRequest) -> Variant:
    try:
        key = request.POST.get("rules") or request.GET["rules"]
        return find_variant(key, may_see_drafts(request))
    except (KeyError, Http404, PitchError):
        return default_variant(player_id(request))


def _tapping(request: HttpRequest) -> dict[str, Any]:
    """Replays the taps so far, as far as they fit the rules, dealer and score now chosen."""
    sent, variant, fault = request.POST, _variant(request), ""
    rules = variant.rules
    names, scores = rules.seat_names, []
    for column in range(rules.columns):
        try:
            scores.append(TOTAL.clean(sent.get(f"total-{column}")) or 0)
        except ValidationError as error:
            scores.append(0)
            fault = f"Score: {error.messages[0]}"
    dealer = sent.get("dealer", "")
    tapped = Tapped.start(
        Table(rules, names.index(dealer if dealer in names else "South"), tuple(scores))
    )
    words = sent.get("taps", "").split()[:MOST_TAPS]
    for word in words[:-1] if "undo" in sent else [*words, *sent.getlist("tap")[:1]]:
        try:
            tapped = tapped.after(word)
        except PitchError as error:
            fault = fault or str(error)
            break
    view, offers = tapped.view, tapped.offers
    board = Board(view)
    return {
        "variants": offered(variant),
        "chosen": variant,
        "dealers": {names[s]: seat_name(view, s) for s in rules.seats_from(view.seat)},
        "dealer": names[view.table.dealer],
        "totals": [
            (f"total-{column}", name, sent.get(f"total-{column}", "0"))
            for column, name in columns_in_order(view).items()
        ],
        "tapped": tapped,
        "fault": fault,
        "board": board,
        "line": line_rows(board, view.table.tricks_begun[-1:]),
        "seats": seats_across(board),
        "cards": [board.face(move) for move in offers if isinstance(move, Card)],
        "words": [write_move(rules, move) for move in offers if not isinstance(move, Card)],
    }
