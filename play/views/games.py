"""The pages that start, play, poll and leave a game, and its score sheet."""

from dataclasses import replace
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from play.engine import PitchError, Rules
from play.games import coach_help, hosting, moving, starting
from play.games.company import Company
from play.games.first_game import adopt_if_first
from play.games.forms import NewGameForm
from play.games.news import from_the_deal, page_since
from play.games.page import GamePage
from play.games.seen import Seen
from play.models import Seat
from play.table.coaching import ANYWAY
from play.variants.links import BrokenLink
from play.variants.lookup import default_variant, find_variant, offered
from play.variants.rulebook.prose import describe, differences, outline
from play.views.lookup import broken_link, may_see_drafts
from play.web import limits
from play.web.display import chosen_help
from play.web.htmx import is_htmx, render_stage
from play.web.links import game_links
from play.web.visitor import ensure_player_id, player_id

STALE = "The game had already moved on. This is the table now."


def own_seat(request: HttpRequest, game_id: UUID) -> Seat:
    if seat := Seat.objects.at(game_id, player_id(request)):
        return seat
    raise Http404


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def new_game(request: HttpRequest) -> HttpResponse:
    usual, with_drafts = default_variant(player_id(request)), may_see_drafts(request)
    asked = request.POST.get("rules") or request.GET.get("rules") or usual.slug
    own = Seat.objects.of(player_id(request))
    sent = request.POST.dict() | {"rules": asked} if request.method == "POST" else None
    initial = {"coached": "coached" in request.GET, "friends": request.GET.get("friends", 0)}
    form = NewGameForm(
        sent, initial=initial, with_drafts=with_drafts, usual_levels=own.usual_levels()
    )
    if form.is_valid():
        limits.spend(request, limits.GAMES)
        player, variant = ensure_player_id(request), form.cleaned_data["rules"]
        adopt_if_first(player, variant)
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
    seat = own_seat(request, game_id)
    moving.catch_up(seat.game)
    if _is_shut_out(seat):
        return _show_the_door(request, seat)
    page = GamePage(seat)
    if request.method == "POST" and not page.is_abandoned:
        try:
            page = _answer(seat, request.POST)
        except moving.StaleMove:
            page = _overtaken(own_seat(request, game_id), request.POST)
    if page.steps and not is_htmx(request):
        return redirect(page.saved)
    return _show(request, page)


def _is_shut_out(seat: Seat) -> bool:
    """Whether the person may not see the table, as its cards are for whoever takes their seat."""
    return seat.presence == Seat.Presence.REPLACED or (seat.has_left and seat.game.is_playing)


def _show_the_door(request: HttpRequest, seat: Seat) -> HttpResponse:
    return render_stage(request, "play/left.html", {"seat": seat, "game": seat.game})


def _show(request: HttpRequest, page: GamePage, seen: Seen | None = None) -> HttpResponse:
    if _is_shut_out(page.seat):  # since the request began
        return _show_the_door(request, page.seat)
    page = replace(page, chosen_help=chosen_help(request))
    context = {"page": page, "game": page.saved, "board": page.board, "frames": page.frames}
    if page.saved.is_shared:
        context["company"] = Company(page, seen)
    return render_stage(request, "play/game.html", context)


def _answer(seat: Seat, sent: QueryDict) -> GamePage:
    """Does what the pressed button asks: a move, a hint, help, or taking a stopped move back."""
    if sent.get("ask") == "help":  # it is no move, so it cannot be stale
        seat.show_help()
        return GamePage(seat)
    if sent.get("revision") != str(seat.game.revision):
        raise moving.StaleMove
    ticked = sent.getlist("discard")
    try:
        if sent.get("ask") == "hint":
            return GamePage(seat, coach=coach_help.hint(seat))
        if sent.get("ask") == "back":
            return GamePage(seat, ticked=ticked)
        move, warned_of = sent.get("move", ""), sent.get("warned_of", "")
        if move.endswith(ANYWAY):
            move, warned_of = move.removesuffix(ANYWAY), sent.get("stopped", "")
        return GamePage(seat, moving.take_turn(seat, move, ticked, warned_of))
    except coach_help.Blunder as blunder:
        return GamePage(seat, coach=blunder.warning)
    except PitchError as error:
        return GamePage(seat, notice=str(error), ticked=ticked)


def _overtaken(seat: Seat, sent: QueryDict) -> GamePage:
    """Makes the page for a form that came too late.

    Among friends anyone may deal, so it is no mistake to be second.
    """
    if seat.game.is_shared and sent.get("move") == moving.DEAL:
        return from_the_deal(seat)
    return GamePage(seat, notice=STALE)


@require_safe
@never_cache
def news(request: HttpRequest, game_id: UUID) -> HttpResponse:
    """Answers a shared table's poll. The reply has no body unless something has happened."""
    seen = Seen.read(request.GET.get("seen", ""))
    # Not `player_id`, which would look an account's user up for a reply that tells nothing.
    own = Seat.objects.of(request.session.get("player")).filter(game_id=game_id)
    is_current = seen and seen[:2] in own.values_list("game__revision", "game__pulse")
    if is_current and not _has_passed(request.GET.get("until", "")):
        return HttpResponse(status=204)
    seat = own_seat(request, game_id)
    moving.catch_up(seat.game)
    page = page_since(seat, seen) if seen else GamePage(seat)
    coach = coach_help.shown_again(page.seat, request.GET.get("coach", ""))
    return _show(request, replace(page, coach=coach, ticked=request.GET.getlist("discard")), seen)


def _has_passed(timestamp: str) -> bool:
    return timestamp.isdecimal() and float(timestamp) <= timezone.now().timestamp()


@require_safe
@never_cache
def sheet(request: HttpRequest, game_id: UUID) -> HttpResponse:
    page = GamePage(own_seat(request, game_id))
    context = {"game": page.saved, "sheet": page.sheet, "sections": describe(page.saved.rules)}
    return render(request, "play/sheet.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def abandon(request: HttpRequest, game_id: UUID) -> HttpResponse:
    """Asks whether to leave a game. Posted, it gives the game up, or leaves it to the others."""
    seat = own_seat(request, game_id)
    if request.method == "POST":
        hosting.leave(seat)
        return redirect("home")
    if seat.has_left or not seat.game.is_playing:
        return redirect(seat.game)
    context = {"game": seat.game, "goes_on": bool(hosting.others_staying(seat))}
    return render(request, "play/abandon.html", context)
