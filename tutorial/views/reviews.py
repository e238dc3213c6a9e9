from typing import Any
from uuid import UUID, uuid4

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from play import games, limits
from play.coach.explaining import order
from play.coach.review import Split
from play.coach.turns import hides_exchange, view_on_turn, why_no_advice
from play.coach.verdicts import advise
from play.engine import read_record
from play.htmx import render_stage
from play.models import SavedGame
from play.players import ensure_player_id, player_id
from play.table.ledger import seats_across
from play.table.summary import Summary
from play.views.games import own_game
from tutorial.chart import chance_chart
from tutorial.lessons import course
from tutorial.models import HandReview, Review
from tutorial.reviews.keeping import review_of, work_on
from tutorial.reviews.walkthrough import Walkthrough


def _chosen(request: HttpRequest, name: str, count: int, usual: int) -> int:
    given = request.GET.get(name, "")
    return int(given) if given in map(str, range(count)) else usual


@require_safe
@never_cache
def review_game(request: HttpRequest, game_id: UUID) -> HttpResponse:
    review = review_of(own_game(request, game_id))
    number = _chosen(request, "hand", review.hands.count() + 1, 0)
    return redirect(review.hands.get(number=number) if number else review)


def _own_review(request: HttpRequest, review_id: UUID) -> Review:
    return get_object_or_404(Review, id=review_id, player_id=player_id(request))


def _walkthrough(hand: HandReview, seat: int) -> Walkthrough:
    record = read_record(hand.record)
    return Walkthrough(record, hand.notes, seat % record.table.rules.players)


@require_safe
@never_cache
def review_page(request: HttpRequest, review_id: UUID) -> HttpResponse:
    """With `?more`, the coach first goes through one more hand."""
    review = _own_review(request, review_id)
    hands = list(review.hands.all())
    waiting = next((hand for hand in hands if hand.verdicts is None), None)
    is_busy = waiting is not None and "more" in request.GET and not work_on(waiting)
    done = [(hand, _walkthrough(hand, review.seat)) for hand in hands if hand.verdicts is not None]
    splits = [walk.split for _, walk in done if walk.split]
    context: dict[str, Any] = {
        "review": review,
        "hands": [(hand, walk, Summary(walk.view) if walk.split else None) for hand, walk in done],
        "count": len(hands),
        "is_waiting": len(done) < len(hands),
        "is_busy": is_busy,
    }
    # Practice hands all start from one score, so they do not add up to a game.
    if splits and not ((review.game and review.game.is_practice) or context["is_waiting"]):
        own, others = (sum(getattr(part, name) for part in splits) for name in ("own", "others"))
        context["split"] = Split(splits[0].before, splits[-1].after, own, others)
        context["chart"] = chance_chart([splits[0].before, *(part.after for part in splits)])
    return render(request, "tutorial/game_review.html", context)


@require_safe
def hand_page(request: HttpRequest, hand_id: UUID) -> HttpResponse:
    hand = get_object_or_404(HandReview.objects.select_related("review"), id=hand_id)
    if not work_on(hand):
        return render(request, "tutorial/coach_busy.html")
    record = read_record(hand.record)
    view, players = view_on_turn(record), record.table.rules.players
    seat = view.seat if view else _chosen(request, "seat", players, hand.review.seat % players)
    walk = Walkthrough(record, hand.notes, seat)
    last = len(walk.entries)
    place = _chosen(request, "go", last + 1, _chosen(request, "at", last + 1, last if view else 0))
    shows_all = request.GET.get("toggle", request.GET.get("cards")) != "seen"
    entry, board = walk.entries[place - 1] if place else None, walk.board(place, shows_all)
    advice = advise(view) if view and place == last else None
    slug = advice.lesson if advice else entry.note.lesson if entry and entry.note else ""
    context = {
        "hand": hand,
        "is_own": hand.review.player_id == player_id(request),
        "has_others": hand.review.game_id or hand.review.hands.count() > 1,
        "own_seat": record.table.rules.seat_names[seat],
        "walk": walk,
        "place": place,
        "last": last,
        "entry": entry,
        "mover": entry and record.table.rules.seat_names[entry.turn.seat],
        "board": board,
        "shows_all": shows_all,
        "seats": seats_across(board),
        "seat_names": record.table.rules.seat_names,
        "order": advice and view and order(view, advice.best),
        "reason": advice and advice.reason,
        "lesson": course().get(slug),
        "scored": Summary(walk.view) if record.table.is_over else None,
        "unjudged": why_no_advice(record) if hides_exchange(record) else "",
        "link": request.build_absolute_uri(hand.get_absolute_url()),
        "ticket": uuid4(),
    }
    return render_stage(request, "tutorial/hand_review.html", context)


@require_POST
def try_again(request: HttpRequest, hand_id: UUID) -> HttpResponse:
    hand = get_object_or_404(HandReview, id=hand_id)
    entries = {str(entry.place): entry for entry in _walkthrough(hand, 0).entries}
    entry = entries.get(request.POST.get("place", ""))
    if not (entry and entry.turn.view and entry.turn.before):
        raise Http404
    limits.spend(request, limits.GAMES)
    player, game = ensure_player_id(request), hand.review.game
    own = SavedGame.objects.of(player)
    levels = (own.filter(pk=game.pk) if game else own).usual_levels()
    name = game.variant_name if game else "An entered hand"
    game_id = games.ticket_id(player, request.POST.get("ticket"), entry.place)
    return redirect(
        games.reopen(game_id, player, entry.turn.before, name, retry_of=hand.id, **levels)
    )


def _download(name: str, text: str) -> HttpResponse:
    headers = {"Content-Disposition": f'attachment; filename="{name}.txt"'}
    return HttpResponse(text, "text/plain; charset=utf-8", headers=headers)


@require_safe
def hand_record(request: HttpRequest, hand_id: UUID) -> HttpResponse:
    return _download("pitch-hand", get_object_or_404(HandReview, id=hand_id).record)


@require_safe
@never_cache
def game_record(request: HttpRequest, review_id: UUID) -> HttpResponse:
    hands = _own_review(request, review_id).hands.values_list("record", flat=True)
    return _download("pitch-game", "\n".join(hands))
