"""A visitor describes their own table, and may send its rules to the staff."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from play.models import RulesReport, Variant
from play.variants.forms import HouseRulesForm, ReportForm
from play.variants.lookup import house_variant
from play.variants.rulebook.prose import outline
from play.views.lookup import with_variant
from play.web.reports import file_report, report_page


@require_http_methods(["GET", "HEAD", "POST"])
@with_variant
def questions(request: HttpRequest, variant: Variant) -> HttpResponse:
    form = HouseRulesForm(variant.rules, request.POST if request.method == "POST" else None)
    if form.is_valid() and form.rules:
        return redirect(house_variant(form.rules))
    return render(request, "play/questions.html", {"variant": variant, "form": form})


@require_http_methods(["GET", "HEAD", "POST"])
@with_variant
def report(request: HttpRequest, variant: Variant) -> HttpResponse:
    form = ReportForm(request.POST if request.method == "POST" else None)
    if file_report(request, form, RulesReport, options=variant.rules.options()):
        return redirect(variant)
    context = {"variant": variant, "outline": outline(variant.rules)}
    return report_page(request, "play/report.html", form, context)
