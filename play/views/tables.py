"""A table with friends: sitting down by its link, and what the host may change."""

from typing import Any
from uuid import UUID, uuid4

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from play.engine import PitchError
from play.games import hosting
from play.games.forms import JoinForm
from play.games.people import People
from play.models import SavedGame, Seat
from play.variants.links import key_for
from play.variants.rulebook.prose import outline
from play.views.games import own_seat
from play.web import limits
from play.web.links import game_links
from play.web.visitor import ensure_player_id, player_id


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def join(request: HttpRequest, invitation: UUID) -> HttpResponse:
    saved = SavedGame.objects.filter(invitation=invitation).first()
    if saved is None:
        return render(request, "play/no_seat.html", {"cause": hosting.WITHDRAWN}, status=404)
    if saved.seats.of(player_id(request)).exists():
        return redirect(saved)
    try:
        hosting.seat_on_offer(saved)
    except PitchError as error:
        return render(request, "play/no_seat.html", {"cause": error})
    form = JoinForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        limits.spend(request, limits.SEATS)
        try:
            name = form.cleaned_data["name"]
            hosting.sit_down(saved, invitation, ensure_player_id(request), name)
            return redirect(saved)
        except PitchError as error:
            form.add_error("name", str(error))
    context: dict[str, Any] = {"form": form, "game": saved, "outline": outline(saved.rules)}
    context["host"] = next(seat for seat in saved.people if seat.is_host)
    context["course"] = game_links().start(key_for(saved.rules))
    return render(request, "play/join.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def seats(request: HttpRequest, game_id: UUID) -> HttpResponse:
    seat = own_seat(request, game_id)
    if not seat.game.is_shared:
        return redirect(seat.game)
    if request.method != "POST":
        return render(request, "play/seats.html", {"game": seat.game, "people": People(seat)})
    try:
        return redirect(_change(seat, request.POST) or request.path)
    except PitchError as error:
        messages.error(request, str(error))
        return redirect(request.path)


def _change(own: Seat, sent: QueryDict) -> SavedGame | None:
    """Does what the pressed button asks. Returns the game if the next thing to do is to play."""
    saved = own.game
    if not saved.is_playing:
        raise PitchError(hosting.OVER)
    if "take_back" in sent:
        hosting.take_back(own)
        return saved
    if not own.is_host:
        raise PitchError("Only the host can change the table.")
    others = {str(seat.number): seat for seat in saved.people if seat != own}
    if absent := others.get(sent.get("to_a_bot", "")):
        hosting.hand_to_a_bot(absent)
        return saved
    if "hints" in sent:
        hosting.tell_the_table(saved, allows_hints=sent["hints"] == "on")
    if "link" in sent:  # a second tap on New link must not void the first's
        link = (saved.invitation or uuid4()) if sent["link"] == "on" else None
        hosting.tell_the_table(saved, invitation=link)
    return None
