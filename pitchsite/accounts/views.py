from typing import Any

from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth import views as auth
from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_safe

from pitchsite.accounts.deleting import erase
from pitchsite.accounts.export import export
from pitchsite.accounts.form_owner import FormOwner
from pitchsite.accounts.forms import ConfirmedForm, EmailForm, SignInForm, SignUpForm
from pitchsite.accounts.signing_in import repeat_sign_up, sign_in
from play.models import Player
from play.web import limits
from play.web.visitor import player_id

WELCOME = "Your progress is now kept with this account."
DELETED = "Everything that this site kept about you is deleted."
NOT_DELETED = "Nothing was deleted, as you had been signed out. Sign in to delete your account."
NOTHING_KEPT = "This browser has no progress to {}. If you have an account, sign in first."


def _done(request: HttpRequest, notice: str, level: int = messages.SUCCESS) -> HttpResponse:
    messages.add_message(request, level, notice)
    return redirect("account")


@require_safe
@never_cache
def account(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/account.html", {"has_progress": player_id(request)})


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
                sign_in(request, user)
        except IntegrityError:
            form.add_error("username", user.unique_error_message(User, ["username"]))
        else:
            return _done(request, WELCOME)
    if form.has_error("username", "unique") and repeat_sign_up(request, *form.credentials()):
        return _done(request, WELCOME)
    return render(request, "accounts/sign_up.html", {"form": form})


class SignInView(auth.LoginView):
    template_name = "accounts/sign_in.html"
    authentication_form = SignInForm

    def form_valid(self, form: Any) -> HttpResponse:
        if sign_in(self.request, form.get_user()):
            return redirect(self.get_success_url())
        form.add_error(None, "That account has just been deleted.")
        return self.form_invalid(form)


class SignOutView(auth.LogoutView):
    next_page = "account"

    def post(self, request: Any, *args: Any, **kwargs: Any) -> HttpResponse:
        if not request.user.is_authenticated:  # a guest's session is all that holds their progress
            return _done(request, "You are signed out already.", messages.INFO)
        messages.success(request, "You are signed out. Your progress is safe in your account.")
        return super().post(request, *args, **kwargs)


@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters()
@never_cache
@login_required
def change_email(request: HttpRequest) -> HttpResponse:
    form = EmailForm(request)
    if form.is_valid():
        email = User.objects.normalize_email(form.cleaned_data["email"])
        User.objects.filter(pk=request.user.pk or 0).update(email=email)
        return _done(request, f"Your email address is {'saved' if email else 'removed'}.")
    return render(request, "accounts/email.html", {"form": form})


@require_safe
@never_cache
def download(request: HttpRequest) -> HttpResponse:
    player = Player.objects.filter(pk=player_id(request) or 0).first()
    if player is None:
        return _done(request, NOTHING_KEPT.format("download"), messages.WARNING)
    limits.spend(request, limits.DOWNLOADS)
    headers = {"Content-Disposition": 'attachment; filename="pitch-school.json"'}
    return JsonResponse(export(player), json_dumps_params={"indent": 1}, headers=headers)


@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters()
@never_cache
def delete(request: HttpRequest) -> HttpResponse:
    player, form, owner = player_id(request), ConfirmedForm(request), FormOwner.of(request)
    if owner and owner.user_id != request.user.pk:
        if owner.user() is None:  # the second of a double tap
            return _done(request, "That account is deleted, with all that it held.")
        messages.warning(request, NOT_DELETED)
        return redirect(reverse("sign_in", query={"next": request.path}))
    # A staff account has the admin's history behind it, so another member of staff removes it.
    if form.is_valid() and not request.user.is_staff:
        if not erase(request.user.pk, player, request.session.session_key):
            return _done(request, NOTHING_KEPT.format("delete"), messages.WARNING)
        logout(request)
        return _done(request, DELETED)
    return render(request, "accounts/delete.html", {"form": form})
