"""The pages to keep at hand: the glossary, the bidding guide, the playbook and tonight's page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from play.models import Variant
from play.views.lookup import with_rules
from tutorial.course.glossary import terms
from tutorial.course.guide_sheet import GuideSheet
from tutorial.course.playbook_sheet import PlaybookSheet
from tutorial.course.previews import page_preview
from tutorial.course.tonight_sheet import TonightSheet


@require_safe
@with_rules
def glossary(request: HttpRequest, variant: Variant) -> HttpResponse:
    every = terms(variant.rules)
    context = {
        "variant": variant,
        "preview": page_preview("glossary", variant),
        "terms": [term for term in every if not term.is_heard],
        "heard": [term for term in every if term.is_heard],
    }
    return render(request, "tutorial/glossary.html", context)


@require_safe
@with_rules
def bidding_guide(request: HttpRequest, variant: Variant) -> HttpResponse:
    context = {
        "variant": variant,
        "sheet": GuideSheet(variant.rules),
        "preview": page_preview("guide", variant),
    }
    return render(request, "tutorial/guide.html", context)


@require_safe
@with_rules
def playbook(request: HttpRequest, variant: Variant) -> HttpResponse:
    """Shows the game's one page on playing the cards."""
    context = {
        "variant": variant,
        "sheet": PlaybookSheet(variant.rules),
        "preview": page_preview("playbook", variant),
    }
    return render(request, "tutorial/playbook.html", context)


@require_safe
@with_rules
def tonight(request: HttpRequest, variant: Variant) -> HttpResponse:
    """Shows the one page to take to the table."""
    context = {"variant": variant, "sheet": TonightSheet(variant.rules)}
    return render(request, "tutorial/tonight.html", context)
