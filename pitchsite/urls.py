from django.contrib import admin
from django.urls import include, path

from pitchsite import about, crawlers, errors, offline, preferences, views

admin.site.site_header = admin.site.site_title = "Pitch School"

handler400, handler403 = errors.bad_request, errors.forbidden
handler404, handler500 = errors.not_found, errors.server_error

urlpatterns = [
    path("", views.home, name="home"),
    path("", include("play.urls")),
    path("about/", about.about, name="about"),
    path("account/", include("pitchsite.accounts.urls")),
    path("preferences/", preferences.save, name="preferences"),
    path("service-worker.js", offline.service_worker, name="service_worker"),
    path("robots.txt", crawlers.robots, name="robots"),
    path("sitemap.xml", crawlers.sitemap, name="sitemap"),
    path("admin/", admin.site.urls),
    path("", include("tutorial.urls")),
]
