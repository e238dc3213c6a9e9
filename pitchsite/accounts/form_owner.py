"""A form says whose account it was opened for, as the session may be gone when it is sent."""

from typing import NamedTuple

from django import forms
from django.contrib.auth.models import User
from django.core import signing
from django.http import HttpRequest

FIELD = "owner"


class FormOwner(NamedTuple):
    user_id: int
    password_mark: str

    @classmethod
    def now(cls, user: User) -> "FormOwner":
        return cls(user.pk, user.get_session_auth_hash())

    @classmethod
    def of(cls, request: HttpRequest) -> "FormOwner | None":
        try:
            return cls(*signing.loads(request.POST.get(FIELD, ""), salt=FIELD))
        except signing.BadSignature:
            return None

    def user(self) -> User | None:
        return User.objects.filter(pk=self.user_id).first()

    def add_to(self, form: forms.BaseForm) -> None:
        form.fields[FIELD] = forms.CharField(
            initial=signing.dumps(self, salt=FIELD), required=False, widget=forms.HiddenInput
        )
