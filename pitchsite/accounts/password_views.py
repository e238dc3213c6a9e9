"""Changing a password, and resetting one by mail."""

import logging
from typing import TYPE_CHECKING, Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import views as auth
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.views.generic import FormView

from pitchsite.accounts import forms
from pitchsite.accounts.signing_in import BACKEND, repeat_password_change
from play.web import limits

if TYPE_CHECKING:
    AnyFormView = FormView[Any]
else:  # Django's own class takes no type argument
    AnyFormView = FormView

CHANGED = "Your password is changed, and other devices are signed out."
SENT = "If an account has that address, a link is on its way. It works for one day."
NOT_SENT = "The site could not send the mail. Try again later, or ask whoever runs it."
logger = logging.getLogger(__name__)


class SetsPassword(AnyFormView):
    """The same form sent twice ends as it would have once: changed, and signed in."""

    is_changed = False

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        response = super().dispatch(request, *args, **kwargs)
        if self.is_changed or repeat_password_change(request):
            messages.success(request, CHANGED)
            return redirect("account")
        return response

    def form_valid(self, form: Any) -> HttpResponse:
        try:
            response = super().form_valid(form)
        except forms.Overtaken as error:
            form.add_error(None, str(error))
            return self.form_invalid(form)
        self.is_changed = True
        return response


class ChangeView(SetsPassword, auth.PasswordChangeView):
    template_name = "accounts/password.html"
    form_class = forms.ChangePasswordForm
    success_url = reverse_lazy("account")


class NewView(SetsPassword, auth.PasswordResetConfirmView):
    template_name = "accounts/new_password.html"
    form_class = forms.NewPasswordForm
    success_url = reverse_lazy("account")
    post_reset_login = True
    post_reset_login_backend = BACKEND


class ResetView(auth.PasswordResetView):
    template_name = "accounts/reset.html"
    email_template_name = "accounts/reset_email.txt"
    subject_template_name = "accounts/reset_subject.txt"
    form_class = forms.ResetForm
    success_url = reverse_lazy("sign_in")

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        if not settings.SENDS_MAIL:
            return render(request, "accounts/no_mail.html")
        return super().dispatch(request, *args, **kwargs)

    def form_valid(self, form: Any) -> HttpResponse:
        limits.spend(self.request, limits.RESETS)
        try:
            response = super().form_valid(form)
        except (OSError, ValueError):  # smtplib's errors, and an address that cannot be encoded
            logger.exception("A password reset mail could not be sent.")
            form.add_error(None, NOT_SENT)
            return self.form_invalid(form)
        messages.success(self.request, SENT)
        return response
