from django.apps import AppConfig
from django.db.models.signals import post_migrate


class PlayConfig(AppConfig):
    name = "play"

    def ready(self) -> None:
        from play.variants.shipped import sync_variants

        post_migrate.connect(sync_variants, sender=self)
