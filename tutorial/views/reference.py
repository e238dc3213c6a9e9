from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from play.bots import guide
from play.engine import Rules, Suit, read_cards
from play.engine.cards import RANK_NAMES
from play.models import Variant
from play.views.lookup import with_rules
from tutorial.course.glossary import terms
from tutorial.exercises.bidding_guide import guide_numbers
from tutorial.exercises.odds import odds_numbers

EXAMPLE = read_cards("AH JH 7H")


@require_safe
@with_rules
def glossary(request: HttpRequest, variant: Variant) -> HttpResponse:
    context = {"variant": variant, "terms": terms(variant.rules)}
    return render(request, "tutorial/glossary.html", context)


@require_safe
@with_rules
def bidding_guide(request: HttpRequest, variant: Variant) -> HttpResponse:
    bids = sorted(guide.NEEDED[guide.OPENING])
    context = {
        "counts": {RANK_NAMES[rank]: count for rank, count in guide.HONORS.items()},
        "example": [(card, guide.count_card(card)) for card in EXAMPLE],
        "example_count": guide.count_suit(EXAMPLE, Suit.HEARTS),
        "bids": bids,
        "spots": {spot: list(map(least.get, bids)) for spot, least in guide.NEEDED.items()},
        "target": Rules().target,
    }
    return render(request, "tutorial/guide.html", guide_numbers() | odds_numbers(Rules()) | context)
