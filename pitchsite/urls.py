from django.contrib import admin
from django.urls import include, path

from pitchsite import preferences, views

admin.site.site_header = admin.site.site_title = "Pitch School"

urlpatterns = [
    path("", views.home, name="home"),
    path("healthz", views.healthz),
    path("preferences/", preferences.save, name="preferences"),
    path("admin/", admin.site.urls),
    path("", include("tutorial.urls")),
    path("", include("play.urls")),
]
