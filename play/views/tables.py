"""A table with friends: sitting down, changing the seats, and playing again."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from play.engine import PitchError
from play.games import choosing_seats, hosting, joining
from play.games.forms import JoinForm
from play.games.people import People
from play.games.rematch import play_again
from play.models import SavedGame, Seat
from play.variants.links import key_for
from play.variants.rulebook.prose import outline
from play.views.games import own_seat
from play.web import limits
from play.web.links import game_links
from play.web.visitor import ensure_player_id, player_id

# The buttons of the Seats page and the table's banners, by what their values are.
SWITCHES: dict[str, Callable[[Seat, bool], None]] = {
    "hints": hosting.allow_hints,
    "link": hosting.offer_link,
    "coached": hosting.choose_coaching,
    "handover": joining.offer_handover,
}
ABOUT_A_SEAT: dict[str, Callable[[Seat, int], None]] = {
    "to_a_bot": hosting.hand_to_a_bot,
    "stand_in": hosting.stand_in_for,
    "free": hosting.free,
    "sit": choosing_seats.sit_at,
}
PLAIN: dict[str, Callable[[Seat], None]] = {
    "take_back": hosting.take_back,
    "stay": choosing_seats.refuse,
}
LEAD_TO_THE_TABLE = {"to_a_bot", "stand_in", "sit", *PLAIN}


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def join(request: HttpRequest, invitation: UUID) -> HttpResponse:
    saved = SavedGame.objects.filter(invitation=invitation).first()
    if saved is None:
        return render(request, "play/no_seat.html", {"cause": joining.WITHDRAWN}, status=404)
    own = joining.own_row(saved, player_id(request))
    if own and not (own.has_left and saved.is_playing):
        is_inviting = People(own).is_inviting and request.method != "POST"
        return redirect("seats", saved.id) if is_inviting else redirect(saved)
    try:
        joining.seat_on_offer(saved, player_id(request))
    except PitchError as error:
        return _no_seat(request, error)
    sent = request.POST if request.method == "POST" else None
    form = JoinForm(sent, initial={"name": own and own.name}, allows_hints=saved.allows_hints)
    if form.is_valid():
        limits.spend(request, limits.SEATS)
        try:
            name, is_coached = form.cleaned_data["name"], form.cleaned_data.get("coached", False)
            joining.sit_down(saved, invitation, ensure_player_id(request), name, is_coached)
            return redirect(saved)
        except PitchError as error:
            form.add_error("name", str(error))
    context: dict[str, Any] = {"form": form, "game": saved, "outline": outline(saved.rules)}
    context["host"] = next(seat for seat in saved.people if seat.is_host)
    context["course"] = game_links().start(key_for(saved.rules))
    return render(request, "play/join.html", context)


def _no_seat(request: HttpRequest, error: PitchError) -> HttpResponse:
    context = {"cause": error, "is_soon": isinstance(error, joining.NotYet)}
    return render(request, "play/no_seat.html", context | {"is_full": str(error) == joining.FULL})


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def move_seat(request: HttpRequest, game_id: UUID, handover: UUID) -> HttpResponse:
    """Asks whether to move a seat to this browser. Only a POST does it, as chats fetch links."""
    saved = SavedGame.objects.filter(pk=game_id).first()
    if saved is None:
        return render(request, "play/no_seat.html", {"cause": joining.SPENT}, status=404)
    own = joining.own_row(saved, player_id(request))
    if own and not own.has_left:  # a second tap, or the browser that made the link
        if any(seat.handover == handover for seat in saved.people):
            messages.info(request, "This browser has a seat already. Open the link in the other.")
        return redirect(saved)
    try:
        seat = joining.seat_to_move(saved, handover, player_id(request))
        if request.method != "POST":
            return render(request, "play/move_seat.html", {"seat": seat, "game": saved})
        limits.spend(request, limits.SEATS)
        joining.move_seat(saved, handover, ensure_player_id(request))
    except PitchError as error:
        return _no_seat(request, error)
    return redirect(saved)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def seats(request: HttpRequest, game_id: UUID) -> HttpResponse:
    seat = own_seat(request, game_id)
    if not seat.game.is_shared or (seat.has_left and request.method != "POST"):
        return redirect(seat.game)
    if request.method != "POST":
        return render(request, "play/seats.html", {"game": seat.game, "people": People(seat)})
    try:
        _change(seat, request.POST)
    except PitchError as error:
        messages.error(request, str(error))
    return redirect(seat.game if LEAD_TO_THE_TABLE & request.POST.keys() else request.path)


def _change(own: Seat, sent: QueryDict) -> None:
    """Does what the pressed button asks."""
    for button, value in sent.dict().items():
        if button in SWITCHES:
            return SWITCHES[button](own, value == "on")
        if button in ABOUT_A_SEAT:
            numbers = {str(number): number for number in range(own.game.rules.players)}
            if value not in numbers:
                raise PitchError("This table has no such seat.")
            return ABOUT_A_SEAT[button](own, numbers[str(value)])
        if button in PLAIN:
            return PLAIN[button](own)
    return None


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def rematch(request: HttpRequest, game_id: UUID) -> HttpResponse:
    """Posted, it takes each person at a finished table to the same new game."""
    seat = own_seat(request, game_id)
    if request.method != "POST":
        return redirect(seat.game)
    if not seat.game.rematch_id:
        limits.spend(request, limits.GAMES)
    try:
        return redirect(play_again(seat))
    except PitchError as error:
        messages.error(request, str(error))
        return redirect(seat.game)
