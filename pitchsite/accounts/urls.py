from django.urls import path

from pitchsite.accounts import password_views, views

urlpatterns = [
    path("", views.account, name="account"),
    path("sign-up/", views.sign_up, name="sign_up"),
    path("sign-in/", views.SignInView.as_view(), name="sign_in"),
    path("sign-out/", views.SignOutView.as_view(), name="sign_out"),
    path("password/", password_views.ChangeView.as_view(), name="change_password"),
    path("email/", views.change_email, name="change_email"),
    path("reset/", password_views.ResetView.as_view(), name="reset_password"),
    path("reset/<uidb64>/<token>/", password_views.NewView.as_view(), name="new_password"),
    path("data/", views.download, name="download_data"),
    path("delete/", views.delete, name="delete_account"),
]
