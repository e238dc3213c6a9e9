from django.urls import path

from play.views import games, house_rules, variant_page, variants

urlpatterns = [
    path("play/", games.new_game, name="new_game"),
    path("play/<uuid:game_id>/", games.game, name="game"),
    path("play/<uuid:game_id>/sheet/", games.sheet, name="sheet"),
    path("play/<uuid:game_id>/abandon/", games.abandon, name="abandon"),
    path("rules/", variants.variants, name="variants"),
    path("rules/<str:key>/", variant_page.variant, name="variant"),
    path("rules/<str:key>/crib/", variant_page.crib, name="crib"),
    path("rules/<str:key>/mine/", variants.mark_own, name="mark_own"),
    path("rules/<str:key>/change/", house_rules.questions, name="questions"),
    path("rules/<str:key>/send/", house_rules.report, name="report"),
    path("compare/", variants.compare, name="compare"),
]
