from django.urls import path

from play.views import deals, games, house_rules, pads, tables, variant_page, variants

urlpatterns = [
    path("play/", games.new_game, name="new_game"),
    path("play/<uuid:game_id>/", games.game, name="game"),
    path("play/<uuid:game_id>/sheet/", games.sheet, name="sheet"),
    path("play/<uuid:game_id>/abandon/", games.abandon, name="abandon"),
    path("play/<uuid:game_id>/news/", games.news, name="game_news"),
    path("play/<uuid:game_id>/seats/", tables.seats, name="seats"),
    path("join/<uuid:invitation>/", tables.join, name="join"),
    path("deals/", deals.new_set, name="new_set"),
    path("deals/daily/", deals.daily, name="daily_deals"),
    path("deals/<uuid:set_id>/", deals.deal_set, name="deal_set"),
    path("deals/<uuid:set_id>/<int:number>/", deals.deal, name="set_deal"),
    path("pad/", pads.new_pad, name="new_pad"),
    path("pad/<uuid:pad_id>/", pads.pad, name="pad"),
    path("pad/<uuid:pad_id>/news/", pads.follow, name="pad_follow"),
    path("pad/<uuid:pad_id>/players/", pads.players, name="pad_players"),
    path("pad/<uuid:pad_id>/rematch/", pads.rematch, name="pad_rematch"),
    path("pad/<uuid:pad_id>/csv/", pads.download, name="pad_csv"),
    path("pad/<uuid:pad_id>/hands/<slug:key>/", pads.hand, name="pad_hand"),
    path("pad/<uuid:pad_id>/hands/<slug:key>/analyze/", pads.analyze, name="pad_analyze"),
    path("rules/", variants.variants, name="variants"),
    path("rules/<str:key>/", variant_page.variant, name="variant"),
    path("rules/<str:key>/crib/", variant_page.crib, name="crib"),
    path("rules/<str:key>/mine/", variants.mark_own, name="mark_own"),
    path("rules/<str:key>/change/", house_rules.questions, name="questions"),
    path("rules/<str:key>/send/", house_rules.report, name="report"),
    path("compare/", variants.compare, name="compare"),
]
