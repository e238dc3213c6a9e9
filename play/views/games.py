from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from play import games
from play.engine import PitchError, SeatView
from play.forms import NewGameForm
from play.htmx import is_htmx, render_stage
from play.models import SavedGame, Variant
from play.options import describe, outline
from play.players import ensure_player_id, player_id
from play.table.board import Board
from play.table.frames import frames
from play.table.names import sides_in_order
from play.table.summary import Summary

STALE = "The game had already moved on. This is the table now."


def own_game(request: HttpRequest, game_id: UUID) -> SavedGame:
    return get_object_or_404(SavedGame.objects.of(player_id(request)), id=game_id)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def new_game(request: HttpRequest) -> HttpResponse:
    variants = {variant.slug: variant for variant in Variant.objects.all()}
    asked = request.GET.get("rules", "")
    if request.method != "POST":
        form = NewGameForm(initial={"rules": asked} if asked in variants else None)
    else:
        form = NewGameForm({"rules": asked} | request.POST.dict())
        if form.is_valid():
            player = ensure_player_id(request)
            variant = form.cleaned_data["rules"]
            return redirect(
                games.start(form.game_id(player), player, variant, form.practice_hand())
            )
    context = {
        "form": form,
        "variants": [(variant, outline(variant.rules)) for variant in variants.values()],
        "is_unknown": asked and asked not in variants and not form.is_bound,
    }
    return render(request, "play/new_game.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def game(request: HttpRequest, game_id: UUID) -> HttpResponse:
    saved = own_game(request, game_id)
    if saved.status == SavedGame.Status.ABANDONED or request.method != "POST":
        return _table(request, saved)
    if request.POST.get("revision") != str(saved.revision):
        return _table(request, saved, notice=STALE)
    try:
        steps = games.take_turn(saved, request.POST.get("move", ""))
    except games.StaleMove:
        return _table(request, own_game(request, game_id), notice=STALE)
    except PitchError as error:
        return _table(request, saved, notice=str(error))
    return _table(request, saved, steps) if is_htmx(request) else redirect(saved)


def _table(
    request: HttpRequest, saved: SavedGame, steps: list[SeatView] | None = None, notice: str = ""
) -> HttpResponse:
    view = steps[-1] if steps else saved.current().hand.view(saved.seat)
    context = {
        "game": saved,
        "board": Board(view),
        "frames": frames(map(Board, steps or [])),
        "summary": Summary(view) if view.table.is_over else None,
        "notice": notice,
    }
    return render_stage(request, "play/game.html", context)


@require_safe
@never_cache
def sheet(request: HttpRequest, game_id: UUID) -> HttpResponse:
    saved = own_game(request, game_id)
    views = [SeatView(table, saved.seat, ()) for table in saved.tables()]
    context = {
        "game": saved,
        "sides": sides_in_order(views[0]).values(),
        "hands": [Summary(view) for view in views if view.table.is_over],
        "sections": describe(saved.rules),
    }
    return render(request, "play/sheet.html", context)


@require_POST
def abandon(request: HttpRequest, game_id: UUID) -> HttpResponse:
    games.abandon(own_game(request, game_id))
    return redirect("home")
