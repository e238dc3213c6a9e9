import ctypes
import platform

from django.apps import AppConfig
from django.db.models.signals import post_migrate, pre_delete

M_ARENA_MAX = -8
"""From glibc's malloc.h."""


def _share_one_heap() -> None:
    """Stops glibc giving each thread a heap, each of which would grow to the largest search."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)


class PlayConfig(AppConfig):
    name = "play"

    def ready(self) -> None:
        from play.games.hosting import forget_player
        from play.games.sets.players import forget_sets
        from play.variants.shipped import sync_variants

        _share_one_heap()
        post_migrate.connect(sync_variants, sender=self)
        # The sets come first, as they are found through the player's seats.
        pre_delete.connect(forget_sets, sender=self.get_model("Player"))
        pre_delete.connect(forget_player, sender=self.get_model("Player"))
