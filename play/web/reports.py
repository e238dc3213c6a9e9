"""Stores the reports that visitors send to the staff."""

from datetime import timedelta
from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import NON_FIELD_ERRORS
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone

from play.models import Report
from play.web import limits
from play.web.fields import is_blank
from play.web.visitor import ensure_player_id

THANKS = "Thank you. The staff have your report, and only they can see it."


class BaseReportForm(forms.Form):
    """A report's form. Each field is optional, but it refuses a report that says nothing."""

    EMPTY: str

    def clean(self) -> None:
        super().clean()
        if not self.errors and all(map(is_blank, self.cleaned_data.values())):
            raise forms.ValidationError(self.EMPTY)


def file_report(
    request: HttpRequest, form: BaseReportForm, model: type[Report], **about: Any
) -> bool:
    """Stores a report, and returns whether it is kept. One that is sent twice is kept once."""
    if not form.is_valid():
        return False
    fields = about | form.cleaned_data | {"sender": limits.address_key(request)}
    since = timezone.now() - timedelta(hours=1)
    try:
        with transaction.atomic():
            recent = model._default_manager.filter(sender=fields["sender"], created__gt=since)
            if fields not in recent.values(*fields):
                limits.spend(request, limits.REPORTS)
                model._default_manager.create(player_id=ensure_player_id(request), **fields)
    except limits.TooMany as error:  # told on the form, so that what was typed is kept
        form.add_error(None, forms.ValidationError(str(error), "too_many"))
        return False
    messages.success(request, THANKS)
    return True


def report_page(
    request: HttpRequest, template: str, form: forms.Form, context: dict[str, Any]
) -> HttpResponse:
    status = 429 if form.has_error(NON_FIELD_ERRORS, "too_many") else 200
    return render(request, template, context | {"form": form}, status=status)
