from django.contrib.auth import views as auth
from django.urls import path

from pitchsite.accounts import forms, views

sign_in = auth.LoginView.as_view(
    template_name="accounts/sign_in.html", authentication_form=forms.SignInForm
)
change_password = auth.PasswordChangeView.as_view(
    template_name="accounts/password.html",
    form_class=forms.ChangePasswordForm,
    success_url="/account/?done=password",
)
new_password = auth.PasswordResetConfirmView.as_view(
    template_name="accounts/new_password.html",
    form_class=forms.NewPasswordForm,
    post_reset_login=True,
    post_reset_login_backend="django.contrib.auth.backends.ModelBackend",
    success_url="/account/?done=password",
)

urlpatterns = [
    path("", views.account, name="account"),
    path("sign-up/", views.sign_up, name="sign_up"),
    path("sign-in/", sign_in, name="sign_in"),
    path("sign-out/", auth.LogoutView.as_view(next_page="/account/?done=out"), name="sign_out"),
    path("password/", change_password, name="change_password"),
    path("email/", views.change_email, name="change_email"),
    path("reset/", views.ResetView.as_view(), name="reset_password"),
    path("reset/<uidb64>/<token>/", new_password, name="new_password"),
    path("data/", views.download, name="download_data"),
    path("delete/", views.delete, name="delete_account"),
]
