from django.apps import AppConfig
from django.db.models.signals import post_migrate, pre_delete


class PlayConfig(AppConfig):
    name = "play"

    def ready(self) -> None:
        from play.games.hosting import forget_player
        from play.variants.shipped import sync_variants

        post_migrate.connect(sync_variants, sender=self)
        pre_delete.connect(forget_player, sender=self.get_model("Player"))
