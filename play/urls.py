from django.urls import path

from play.views import games, variants

urlpatterns = [
    path("play/", games.new_game, name="new_game"),
    path("play/<uuid:game_id>/", games.game, name="game"),
    path("play/<uuid:game_id>/sheet/", games.sheet, name="sheet"),
    path("play/<uuid:game_id>/abandon/", games.abandon, name="abandon"),
    path("rules/", variants.variants, name="variants"),
    path("rules/<slug:slug>/", variants.variant, name="variant"),
]
