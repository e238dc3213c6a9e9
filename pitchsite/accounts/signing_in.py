"""Signing in, when another request may have got there first.

After a double tap the browser drops the first reply, and with it the new session's cookie. So the
second request must sign the person in again, which the password in its form allows.
"""

from datetime import timedelta

from django.contrib.auth import authenticate, login
from django.contrib.auth.models import User
from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone

from pitchsite.accounts.form_owner import FormOwner

BACKEND = "django.contrib.auth.backends.ModelBackend"
JUST_NOW = timedelta(minutes=2)


@transaction.atomic
def sign_in(request: HttpRequest, user: User) -> bool:
    """False if the account has been deleted since its password was checked."""
    if not User.objects.select_for_update().filter(pk=user.pk).exists():
        return False
    login(request, user, BACKEND)
    return True


def _sign_in_by_password(request: HttpRequest, user: User | None, password: str) -> bool:
    """A wrong password counts toward the lock, as on the sign-in page."""
    found = user and authenticate(request, username=user.username, password=password)
    return isinstance(found, User) and sign_in(request, found)


def repeat_sign_up(request: HttpRequest, name: str, password: str) -> bool:
    """Signs in, if this name and password have only just made an account."""
    newcomers = User.objects.filter(date_joined__gt=timezone.now() - JUST_NOW)
    return _sign_in_by_password(request, newcomers.filter(username=name).first(), password)


def repeat_password_change(request: HttpRequest) -> bool:
    """Signs in, if the password has become this form's since the form was opened."""
    opened = FormOwner.of(request)
    user = opened and opened.user()
    if not (opened and user) or opened == FormOwner.now(user):
        return False
    return _sign_in_by_password(request, user, request.POST.get("new_password1", ""))
