from typing import Any

from django import forms
from django.conf import settings
from django.contrib.auth import authenticate
from django.contrib.auth import forms as auth
from django.contrib.auth.models import User
from django.core.mail import send_mail
from django.http import HttpRequest
from django.template.loader import render_to_string

from pitchsite.accounts.form_owner import FormOwner
from pitchsite.accounts.names import names_like

NO_MAIL = "Optional. This site sends no mail as yet, so only its staff can reset a password."


class Overtaken(Exception):
    """Another request changed the password first. Its text is fit to show."""


class OneName:
    """Refuses a new name that another account has, in any case."""

    instance: User
    cleaned_data: dict[str, Any]

    def clean_username(self) -> str:
        name: str = self.cleaned_data["username"]
        if name != self.instance.username and {*names_like(name)} - {self.instance.username}:
            raise self.instance.unique_error_message(User, ["username"])
        return name


class NewPassword(auth.SetPasswordMixin):  # type: ignore[type-arg]
    def validate_password_for_user(
        self, user: User, password_field_name: str = "password2"
    ) -> None:
        """A weak password is reported where it was chosen, and not under its repeat."""
        super().validate_password_for_user(user, password_field_name.replace("2", "1"))


class SignUpForm(OneName, NewPassword, auth.UserCreationForm):  # type: ignore[type-arg]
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

    def credentials(self) -> tuple[str, str]:
        """The name and the password, even if they were refused."""
        name = self.fields["username"].to_python(self.data["username"])
        return str(name), self.data.get("password1", "")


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
        names = names_like(typed)
        if not names and "@" in typed:
            hint = {"invalid_login": "Sign in with your name, and not your email address."}
            self.error_messages = self.error_messages | hint
        return typed if typed in names else next(iter(names), typed)


class NewPasswordForm(NewPassword, auth.SetPasswordForm):  # type: ignore[type-arg]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _shorten(self, "new_password1", "new_password2")
        if self.user:  # a dead reset link has none
            FormOwner.now(self.user).add_to(self)

    def save(self, commit: bool = True) -> Any:
        """Only over the password that was checked: a second hash would end the first's session."""
        unchanged = User.objects.filter(pk=self.user.pk, password=self.user.password)
        user = super().save(commit=False)
        if not unchanged.update(password=user.password):
            raise Overtaken("This account has just been changed elsewhere, so this was not saved.")
        return user


class ChangePasswordForm(NewPasswordForm, auth.PasswordChangeForm):
    pass


class ResetForm(auth.PasswordResetForm):
    def send_mail(
        self,
        subject_template_name: str,
        email_template_name: str,
        context: dict[str, Any],
        from_email: str | None,
        to_email: str,
        html_email_template_name: str | None = None,
    ) -> None:
        """Django's own only logs a failure."""
        subject = render_to_string(subject_template_name, context).strip()
        send_mail(subject, render_to_string(email_template_name, context), from_email, [to_email])


def _shorten(form: forms.BaseForm, first: str, second: str) -> None:
    form.fields[
        first
    ].help_text = "At least 8 characters, not a common one, and not like your name."
    form.fields[second].label, form.fields[second].help_text = "The same again", ""


class ConfirmedForm(forms.Form):
    """An account holder gives their password first."""

    password = forms.CharField(
        strip=False, widget=forms.PasswordInput({"autocomplete": "current-password"})
    )

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request.POST if request.method == "POST" else None)
        self.request = request
        if request.user.is_authenticated:
            FormOwner.now(request.user).add_to(self)
        else:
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
