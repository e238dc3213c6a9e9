from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from play import games, limits
from play.bots.plain.exchanging import choose_discards
from play.coach.turns import has_choice
from play.engine import Hand, PitchError, Rules, SeatView
from play.forms import NewGameForm
from play.htmx import is_htmx, render_stage
from play.models import SavedGame
from play.players import ensure_player_id, player_id
from play.rulebook.links import BrokenLink
from play.rulebook.prose import describe, differences, outline
from play.table.board import PARTS, Board
from play.table.coaching import Coaching
from play.table.frames import frames
from play.table.names import brief, columns_in_order
from play.table.summary import Summary
from play.variants import default_variant, find_variant, offered
from play.views.lookup import broken_link, may_see_drafts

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
        game_id = form.game_id(player)
        return redirect(games.start(game_id, player, variant, form.practice(), **form.settings()))
    try:
        chosen = find_variant(asked, with_drafts)
    except BrokenLink as error:
        return broken_link(request, error)
    except Http404:
        chosen = usual
    context = {
        "form": form,
        "variants": offered(chosen, usual),
        "chosen": chosen,
        "outline": outline(chosen.rules),
        "differences": differences(chosen.rules, Rules()),
        "is_unknown": chosen.slug != asked and not chosen.is_house and not form.is_bound,
        "waiting": own.waiting()[:1],
    }
    return render(request, "play/new_game.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def game(request: HttpRequest, game_id: UUID) -> HttpResponse:
    saved = own_game(request, game_id)
    if saved.status == SavedGame.Status.ABANDONED or request.method != "POST":
        return _table(request, saved)
    if request.POST.get("revision") != str(saved.revision):
        return _table(request, saved, notice=STALE)
    sent = request.POST
    try:
        if sent.get("ask") == "hint":
            return _table(request, saved, coaching=Coaching(games.hint(saved)))
        if sent.get("ask") == "back":
            return _table(request, saved)
        move, warned_of = sent.get("move", ""), sent.get("warned_of", "")
        steps = games.take_turn(saved, move, sent.getlist("discard"), warned_of)
    except games.Blunder as blunder:
        return _table(request, saved, coaching=Coaching(blunder.verdict, blunder.choice))
    except games.StaleMove:
        return _table(request, own_game(request, game_id), notice=STALE)
    except PitchError as error:
        return _table(request, saved, notice=str(error))
    return _table(request, saved, steps) if is_htmx(request) else redirect(saved)


def _table(
    request: HttpRequest,
    saved: SavedGame,
    steps: list[Hand] | None = None,
    notice: str = "",
    coaching: Coaching | None = None,
) -> HttpResponse:
    hand = steps[-1] if steps else saved.current().hand
    view = hand.view(saved.seat)
    coach = coaching.told(view) if coaching else {}
    parts = PARTS - {"score"} if view.table.is_over else PARTS  # the summary has it
    board = Board(view, parts, advised=coach.get("advised", ""))
    marked = request.POST.getlist("discard")
    if coaching and isinstance(shown := coaching.shown, frozenset):
        marked = [card.code for card in shown]
    elif board.is_discarding and (steps or not marked or notice == STALE):
        marked = [card.code for card in choose_discards(view)]
    context = {
        "game": saved,
        "board": board,
        "marked": marked,
        "frames": frames(Board(step.view(saved.seat)) for step in steps or []),
        "summary": Summary(view, tuple(saved.seating.blocks(hand))) if view.table.is_over else None,
        "coach": coach,
        "offers_hint": view.is_my_turn and has_choice(view),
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
        "sides": [brief(name) for name in columns_in_order(views[0]).values()],
        "hands": [Summary(view) for view in views if view.table.is_over],
        "sections": describe(saved.rules),
    }
    return render(request, "play/sheet.html", context)


@require_POST
def abandon(request: HttpRequest, game_id: UUID) -> HttpResponse:
    games.abandon(own_game(request, game_id))
    return redirect("home")
