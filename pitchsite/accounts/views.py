from typing import Any

from django.conf import settings
from django.contrib.auth import login, logout
from django.contrib.auth import views as auth
from django.contrib.auth.decorators import login_required
from django.contrib.auth.forms import PasswordResetForm
from django.contrib.auth.models import User
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_safe

from pitchsite.accounts.export import export
from pitchsite.accounts.forms import ConfirmedForm, EmailForm, SignUpForm
from play.models import Player
from play.web import limits
from play.web.visitor import player_id

NOTICES = {
    "welcome": "Your progress is now kept with this account.",
    "password": "Your password is changed, and other devices are signed out.",
    "email": "Your email address is saved.",
    "out": "You are signed out. Your progress is safe in your account.",
    "deleted": "Everything that this site kept about you is deleted.",
}


@require_safe
@never_cache
def account(request: HttpRequest) -> HttpResponse:
    context = {
        "has_progress": player_id(request),
        "notice": NOTICES.get(request.GET.get("done", "")),
    }
    return render(request, "accounts/account.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters()
@never_cache
def sign_up(request: HttpRequest) -> HttpResponse:
    if request.user.is_authenticated:
        return redirect("account")
    form = SignUpForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        limits.spend(request, limits.SIGN_UPS)
        user = form.save(commit=False)  # hashing is slow, so it is done outside the transaction
        try:
            with transaction.atomic():
                user.save()
        except IntegrityError:  # the same form, sent twice at once
            form.add_error("username", "That name has just been taken. If by you, sign in.")
        else:
            login(request, user, "django.contrib.auth.backends.ModelBackend")
            return redirect("/account/?done=welcome")
    return render(request, "accounts/sign_up.html", {"form": form})


@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters()
@never_cache
@login_required
def change_email(request: HttpRequest) -> HttpResponse:
    form = EmailForm(request)
    if form.is_valid():
        email = User.objects.normalize_email(form.cleaned_data["email"])
        User.objects.filter(pk=request.user.pk or 0).update(email=email)
        return redirect("/account/?done=email")
    return render(request, "accounts/email.html", {"form": form})


class ResetView(auth.PasswordResetView):
    template_name = "accounts/reset.html"
    email_template_name = "accounts/reset_email.txt"
    subject_template_name = "accounts/reset_subject.txt"
    success_url = "/account/reset/?sent"

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        if not settings.SENDS_MAIL:
            return render(request, "accounts/no_mail.html")
        return super().dispatch(request, *args, **kwargs)

    def form_valid(self, form: PasswordResetForm) -> HttpResponse:
        limits.spend(self.request, limits.RESETS)
        return super().form_valid(form)


@require_safe
@never_cache
def download(request: HttpRequest) -> HttpResponse:
    player = Player.objects.filter(pk=player_id(request) or 0).first()
    if player is None:
        return redirect("account")
    headers = {"Content-Disposition": 'attachment; filename="pitch-school.json"'}
    return JsonResponse(export(player), json_dumps_params={"indent": 1}, headers=headers)


@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters()
@never_cache
def delete(request: HttpRequest) -> HttpResponse:
    player, form = player_id(request), ConfirmedForm(request)
    # A staff account has the admin's history behind it, so another member of staff removes it.
    if form.is_valid() and not request.user.is_staff:
        with transaction.atomic():
            Player.objects.filter(pk=player or 0).delete()
            User.objects.filter(pk=request.user.pk or 0).delete()
        logout(request)
        return redirect("/account/?done=deleted")
    return render(request, "accounts/delete.html", {"form": form})
