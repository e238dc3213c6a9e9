from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from play.markdown import render_markdown
from play.models import Variant
from play.options import describe, outline


@require_safe
def variants(request: HttpRequest) -> HttpResponse:
    listed = [(variant, outline(variant.rules)) for variant in Variant.objects.all()]
    return render(request, "play/variants.html", {"variants": listed})


@require_safe
def variant(request: HttpRequest, slug: str) -> HttpResponse:
    variant = get_object_or_404(Variant, slug=slug)
    context = {
        "variant": variant,
        "outline": outline(variant.rules),
        "text": render_markdown(variant.text),
        "sections": describe(variant.rules),
    }
    return render(request, "play/variant.html", context)
