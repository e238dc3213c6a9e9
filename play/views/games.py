from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from play.engine import PitchError, Rules
from play.games import moving, starting
from play.games.forms import NewGameForm
from play.games.page import GamePage
from play.models import SavedGame
from play.table.coaching import ANYWAY
from play.variants.links import BrokenLink
from play.variants.lookup import default_variant, find_variant, offered
from play.variants.rulebook.prose import describe, differences, outline
from play.views.lookup import broken_link, may_see_drafts
from play.web import limits
from play.web.htmx import is_htmx, render_stage
from play.web.links import game_links
from play.web.visitor import ensure_player_id, player_id

STALE = "The game had already moved on. This is the table now."


def own_game(request: HttpRequest, game_id: UUID) -> SavedGame:
    return get_object_or_404(SavedGame.objects.of(player_id(request)), id=game_id)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def new_game(request: HttpRequest) -> HttpResponse:
    usual, with_drafts = default_variant(player_id(request)), may_see_drafts(request)
    asked = request.POST.get("rules") or request.GET.get("rules") or usual.slug
    own = SavedGame.objects.of(player_id(request))
    sent = request.POST.dict() | {"rules": asked} if request.method == "POST" else None
    initial = {"coached": "coached" in request.GET}
    form = NewGameForm(
        sent, initial=initial, with_drafts=with_drafts, usual_levels=own.usual_levels()
    )
    if form.is_valid():
        limits.spend(request, limits.GAMES)
        player, variant = ensure_player_id(request), form.cleaned_data["rules"]
        game_id, practice = form.game_id(player), form.practice()
        return redirect(starting.start(game_id, player, variant, practice, **form.settings()))
    try:
        chosen, is_unknown = find_variant(asked, with_drafts), False
    except BrokenLink as error:
        return broken_link(request, error)
    except Http404:
        chosen, is_unknown = usual, True
    context = {
        "form": form,
        "variants": offered(chosen, usual),
        "chosen": chosen,
        "outline": outline(chosen.rules),
        "differences": differences(chosen.rules, Rules()),
        "is_unknown": is_unknown and not form.is_bound,
        "waiting": own.waiting()[:1],
        "links": game_links().beside_new_game(),
    }
    return render(request, "play/new_game.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def game(request: HttpRequest, game_id: UUID) -> HttpResponse:
    page = GamePage(own_game(request, game_id))
    if request.method == "POST" and not page.is_abandoned:
        try:
            page = _answer(page.saved, request.POST)
        except moving.StaleMove:
            page = GamePage(own_game(request, game_id), notice=STALE)
    if page.steps and not is_htmx(request):
        return redirect(page.saved)
    context = {"page": page, "game": page.saved, "board": page.board, "frames": page.frames}
    return render_stage(request, "play/game.html", context)


def _answer(saved: SavedGame, sent: QueryDict) -> GamePage:
    """Does what the pressed button asks: a move, a hint, or taking a stopped move back."""
    if sent.get("revision") != str(saved.revision):
        raise moving.StaleMove
    ticked = sent.getlist("discard")
    try:
        if sent.get("ask") == "hint":
            return GamePage(saved, coach=moving.hint(saved))
        if sent.get("ask") == "back":
            return GamePage(saved, ticked=ticked)
        move, warned_of = sent.get("move", ""), sent.get("warned_of", "")
        if move.endswith(ANYWAY):
            move, warned_of = move.removesuffix(ANYWAY), sent.get("stopped", "")
        return GamePage(saved, moving.take_turn(saved, move, ticked, warned_of))
    except moving.Blunder as blunder:
        return GamePage(saved, coach=blunder.warning)
    except PitchError as error:
        return GamePage(saved, notice=str(error), ticked=ticked)


@require_safe
@never_cache
def sheet(request: HttpRequest, game_id: UUID) -> HttpResponse:
    saved = own_game(request, game_id)
    context = {"game": saved, "sheet": GamePage(saved).sheet, "sections": describe(saved.rules)}
    return render(request, "play/sheet.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def abandon(request: HttpRequest, game_id: UUID) -> HttpResponse:
    """Asks first. Posted, it gives the game up."""
    saved = own_game(request, game_id)
    if request.method == "POST":
        moving.abandon(saved)
        return redirect("home")
    if saved.status != SavedGame.Status.PLAYING:
        return redirect(saved)
    return render(request, "play/abandon.html", {"game": saved})
