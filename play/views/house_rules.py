"""The pages on which a visitor describes their own table, and sends its rules to the staff."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods
from django_htmx.http import trigger_client_event

from play.models import RulesReport, Variant
from play.variants.forms import HouseRulesForm, ReportForm
from play.variants.lookup import house_variant, offered
from play.variants.rulebook.prose import outline
from play.views.lookup import with_variant
from play.web.reports import file_report, report_page


@require_http_methods(["GET", "HEAD", "POST"])
@with_variant
def questions(request: HttpRequest, variant: Variant) -> HttpResponse:
    sent = request.POST if request.method == "POST" else None
    form = HouseRulesForm(variant.rules, variant.own_name, sent)
    is_valid = form.is_valid()
    if "so-far" in request.GET:
        return trigger_client_event(HttpResponse(status=204), "moot", {"options": form.moot()})
    if is_valid and form.rules:
        return redirect(house_variant(form.rules, form.cleaned_data["name"]))
    others = [other for other in offered() if other.slug != variant.slug]
    context = {"variant": variant, "others": others, "form": form}
    return render(request, "play/questions.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@with_variant
def report(request: HttpRequest, variant: Variant) -> HttpResponse:
    form = ReportForm(request.POST if request.method == "POST" else None)
    about = {"options": variant.rules.options(), "name": variant.own_name}
    if file_report(request, form, RulesReport, **about):
        return redirect(variant)
    context = {"variant": variant, "outline": outline(variant.rules)}
    return report_page(request, "play/report.html", form, context)
