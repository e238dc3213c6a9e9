"""The pages of a game's and a hand's review, and their downloads."""

from typing import Any
from uuid import UUID, uuid4

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import replace_url

from play.games import starting
from play.models import Seat
from play.views.games import own_seat
from play.web import limits
from play.web.addresses import shared_link
from play.web.htmx import render_stage
from play.web.visitor import ensure_player_id, player_id
from tutorial.models import HandReview, Review
from tutorial.reviews.credits import named_headline, table_of
from tutorial.reviews.digests import Fault, HandRow
from tutorial.reviews.hand_page import HandPage
from tutorial.reviews.luck import Split
from tutorial.reviews.opening import Moment, costliest, known_faults, pattern_in
from tutorial.reviews.stepper import number_asked
from tutorial.reviews.storing import catch_up, review_of, walkthrough_of, work_on
from tutorial.standing.judging import judge_when_quiet
from tutorial.views.charts import chance_chart
from tutorial.views.set_secrecy import once_played
from tutorial.views.staff_links import for_a_lesson, puzzle_maker


@require_safe
@never_cache
def review_game(request: HttpRequest, game_id: UUID) -> HttpResponse:
    review = review_of(own_seat(request, game_id))
    number = number_asked(request.GET, "hand", review.hands.count() + 1, 0)
    if not number:
        return redirect(review)
    place = {"at": request.GET["at"]} if "at" in request.GET else None
    return redirect(reverse("hand_review", args=[review.hands.get(number=number).id], query=place))


@require_safe
@never_cache
def judge_hands(request: HttpRequest, game_id: UUID) -> HttpResponse:
    """Judges the visitor's latest hands in a game, while they read a hand's summary."""
    judge_when_quiet(game_id, player_id(request))
    return HttpResponse(status=204)


def _own_review(request: HttpRequest, review_id: UUID) -> Review:
    reviews = Review.objects.select_related("game").defer("game__hands")
    review = get_object_or_404(reviews, id=review_id, player_id=player_id(request))
    catch_up(review)
    return review


def _work_on_one(review: Review) -> bool:
    """Has the coach go through a hand, the costliest that is known first. False if it is busy."""
    waiting = review.hands.filter(verdicts__isnull=True)
    known = costliest(list(known_faults(review, dict(waiting.values_list("number", "id")))))
    hand = (waiting.filter(pk=known[0].hand_id) if known else waiting).first()
    return hand is None or work_on(hand)


@require_safe
@never_cache
def review_page(request: HttpRequest, review_id: UUID) -> HttpResponse:
    """Shows a game's review. With `?more`, the coach first goes through one more hand."""
    review = _own_review(request, review_id)
    is_busy = "more" in request.GET and not _work_on_one(review)
    hands = review.hands.values_list("id", "number", "digest")
    if table := table_of(review.game, review.player_id):
        for _, number, digest in hands:
            if digest:
                digest["headline"] = named_headline(digest["headline"], table, number)
    done = [HandRow.of(hand_id, number, digest) for hand_id, number, digest in hands if digest]
    splits = [row.split for row in done if row.split]
    moments = [
        Moment(hand_id, number, Fault(*fault))
        for hand_id, number, digest in hands
        for fault in (digest["own_faults"] if digest else ())
    ]
    moments += known_faults(review, {number: key for key, number, digest in hands if not digest})
    context: dict[str, Any] = {
        "review": review,
        "costliest": costliest(moments),
        "pattern": pattern_in(moments, review),
        "hands": done,
        "count": len(hands),
        "is_waiting": len(done) < len(hands),
        "is_busy": is_busy,
    }
    # Practice hands all start from one score, so they do not add up to a game.
    if splits and not ((review.game and review.game.is_practice) or context["is_waiting"]):
        context["split"] = Split.over(splits)
        context["chart"] = chance_chart([splits[0].before, *(part.after for part in splits)])
    return render(request, "tutorial/game_review.html", context)


def _hand(hand_id: UUID) -> HandReview:
    """Reads a hand with its review and its game, which their owner may delete at any moment."""
    hands = HandReview.objects.select_related("review__game").defer("review__game__hands")
    return get_object_or_404(hands, id=hand_id)


@require_safe
@once_played
def hand_page(request: HttpRequest, hand_id: UUID) -> HttpResponse:
    hand = _hand(hand_id)
    if not work_on(hand):
        return render(request, "tutorial/coach_busy.html")
    page = HandPage.asked_for(hand, request.GET, player_id(request))
    context = {
        "page": page,
        "hand": hand,
        "walk": page.walk,
        "stepper": page.stepper,
        "action": hand.get_absolute_url(),
        "board": page.board,
        "link": shared_link(request, hand.get_absolute_url()),
        "ticket": uuid4(),
        "puzzle_maker": puzzle_maker(request, page.position),
        "for_a_lesson": for_a_lesson(request, page.lesson_position),
    }
    return replace_url(render_stage(request, "tutorial/hand_review.html", context), page.address)


@require_POST
@once_played
def try_again(request: HttpRequest, hand_id: UUID) -> HttpResponse:
    hand = _hand(hand_id)
    entries = {str(entry.place): entry for entry in walkthrough_of(hand, 0).entries}
    entry = entries.get(request.POST.get("place", ""))
    if not (entry and entry.turn.view and entry.turn.before):
        raise Http404
    limits.spend(request, limits.GAMES)
    player, game = ensure_player_id(request), hand.review.game
    own = Seat.objects.of(player)
    levels = own.filter(game=game).latest_levels() if game else own.usual_levels()
    name = game.variant_name if game else "An entered hand"
    game_id = starting.ticket_id(player, request.POST.get("ticket"), entry.place)
    origin = {"retry_of": hand.id, "given_turns": entry.place - 1}
    return redirect(starting.reopen(game_id, player, entry.turn.before, name, **origin, **levels))


def _download(name: str, text: str) -> HttpResponse:
    headers = {"Content-Disposition": f'attachment; filename="{name}.txt"'}
    return HttpResponse(text, "text/plain; charset=utf-8", headers=headers)


@require_safe
@once_played
def hand_record(request: HttpRequest, hand_id: UUID) -> HttpResponse:
    return _download("pitch-hand", get_object_or_404(HandReview, id=hand_id).record)


@require_safe
@never_cache
def game_record(request: HttpRequest, review_id: UUID) -> HttpResponse:
    hands = _own_review(request, review_id).hands.values_list("record", flat=True)
    return _download("pitch-game", "\n".join(hands))
