"""A visitor describes their own table, and may send its rules to the staff."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from play.models import Variant
from play.reports import REPORTS_AN_HOUR, TooManyReports, file_report
from play.rulebook.forms import HouseRulesForm, ReportForm
from play.rulebook.prose import outline
from play.variants import house_variant
from play.views.lookup import with_variant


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
    form, status = ReportForm(request.POST if request.method == "POST" else None), 200
    if form.is_valid():
        try:
            file_report(variant.rules, address=request.META["REMOTE_ADDR"], **form.cleaned_data)
        except TooManyReports:
            limit = f"Only {REPORTS_AN_HOUR} reports an hour can come from one address. Try later."
            form.add_error(None, limit)
            status = 429
        else:
            return redirect(f"{request.path}?sent")
    context = {
        "variant": variant,
        "outline": outline(variant.rules),
        "form": form,
        "is_sent": "sent" in request.GET and not form.is_bound,
    }
    return render(request, "play/report.html", context, status=status)
