"""What visitors send to the staff."""

from datetime import timedelta
from typing import Any

from django import forms
from django.core.exceptions import NON_FIELD_ERRORS
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.crypto import salted_hmac

from play.models import Report

REPORTS_AN_HOUR = 5
TOO_MANY = f"Only {REPORTS_AN_HOUR} reports an hour can come from one address. Try later."


class NoteField(forms.CharField):
    def __init__(self, label: str) -> None:
        super().__init__(
            label=label, max_length=1000, required=False, widget=forms.Textarea({"rows": 4})
        )

    def to_python(self, value: Any) -> str | None:
        # A browser counts a line break as one character, but sends two.
        return super().to_python(value and value.replace("\r\n", "\n"))


def file_report(request: HttpRequest, form: forms.Form, model: type[Report], **about: Any) -> bool:
    """Whether the report is kept. The same one sent twice, as by a double click, is kept once."""
    if not form.is_valid():
        return False
    sender = salted_hmac("report", request.META["REMOTE_ADDR"], algorithm="sha256").hexdigest()
    fields, since = about | form.cleaned_data, timezone.now() - timedelta(hours=1)
    with transaction.atomic():
        recent = list(
            model._default_manager.filter(sender=sender, created__gt=since).values(*fields)
        )
        if fields not in recent:
            if len(recent) >= REPORTS_AN_HOUR:
                form.add_error(None, forms.ValidationError(TOO_MANY, "too_many"))
                return False
            model._default_manager.create(sender=sender, **fields)
    return True


def report_page(
    request: HttpRequest, template: str, form: forms.Form, context: dict[str, Any]
) -> HttpResponse:
    context = context | {"form": form, "is_sent": "sent" in request.GET and not form.is_bound}
    status = 429 if form.has_error(NON_FIELD_ERRORS, "too_many") else 200
    return render(request, template, context, status=status)
