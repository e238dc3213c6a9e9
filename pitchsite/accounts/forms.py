from typing import Any
from unicodedata import normalize

from django import forms
from django.conf import settings
from django.contrib.auth import authenticate
from django.contrib.auth import forms as auth
from django.contrib.auth.models import User
from django.http import HttpRequest

NO_MAIL = "Optional. This site sends no mail as yet, so only its staff can reset a password."


def locked_name(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """The name that failed sign-ins are counted under, however it was typed."""
    typed = str((credentials or request.POST).get("username") or "")
    return normalize("NFKC", typed).replace("\0", "").strip().lower()[:150]


class NewPassword(auth.SetPasswordMixin):  # type: ignore[type-arg]
    def validate_password_for_user(
        self, user: User, password_field_name: str = "password2"
    ) -> None:
        """A weak password is reported where it was chosen, and not under its repeat."""
        super().validate_password_for_user(user, password_field_name.replace("2", "1"))


class SignUpForm(NewPassword, auth.UserCreationForm):  # type: ignore[type-arg]
    class Meta:
        model = User
        fields = ["username", "email"]
        field_classes = {"username": auth.UsernameField}
        labels = {"username": "Name", "email": "Email"}
        help_texts = {
            "username": "Letters, digits and @ . + - _ with no spaces. Nobody else sees it.",
            "email": "Optional. It is used only to reset your password.",
        }
        error_messages = {
            "username": {"invalid": "Use only letters, digits and @ . + - _ with no spaces."}
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _shorten(self, "password1", "password2")
        if not settings.SENDS_MAIL:
            self.fields["email"].help_text = NO_MAIL


class SignInForm(auth.AuthenticationForm):
    error_messages = auth.AuthenticationForm.error_messages | {
        "invalid_login": "That name and password do not match."
    }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].label = "Name"

    def clean_username(self) -> str:
        """A phone may capitalize it."""
        typed: str = self.cleaned_data["username"]
        names = User.objects.filter(username__iexact=typed).values_list("username", flat=True)
        if not names and "@" in typed:
            hint = {"invalid_login": "Sign in with your name, and not your email address."}
            self.error_messages = self.error_messages | hint
        return typed if typed in names else next(iter(names), typed)


class ChangePasswordForm(NewPassword, auth.PasswordChangeForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _shorten(self, "new_password1", "new_password2")


class NewPasswordForm(NewPassword, auth.SetPasswordForm):  # type: ignore[type-arg]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _shorten(self, "new_password1", "new_password2")


def _shorten(form: forms.BaseForm, first: str, second: str) -> None:
    form.fields[first].help_text = "At least 8 characters, and not a common one."
    form.fields[second].label, form.fields[second].help_text = "The same again", ""


class ConfirmedForm(forms.Form):
    """An account holder gives their password first."""

    password = forms.CharField(
        strip=False, widget=forms.PasswordInput({"autocomplete": "current-password"})
    )

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request.POST if request.method == "POST" else None)
        self.request = request
        if not request.user.is_authenticated:
            del self.fields["password"]

    def clean_password(self) -> None:
        name, password = self.request.user.get_username(), self.cleaned_data["password"]
        if authenticate(self.request, username=name, password=password) is None:
            raise forms.ValidationError("That is not your password.")


class EmailForm(ConfirmedForm):
    email = forms.EmailField(
        required=False, max_length=254, help_text="Leave it empty to give none."
    )
    field_order = ["email"]
