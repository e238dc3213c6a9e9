from django.apps import AppConfig
from django.conf import settings
from django.contrib.auth.signals import user_logged_in
from django.db.models.signals import post_delete, pre_save


class SiteConfig(AppConfig):
    name = "pitchsite"

    def ready(self) -> None:
        from pitchsite.accounts.deleting import forget_account
        from pitchsite.accounts.lockouts import drop_what_was_sent
        from pitchsite.accounts.merging import adopt_guest

        user_logged_in.connect(adopt_guest)
        pre_save.connect(drop_what_was_sent, sender="axes.AccessAttempt")
        post_delete.connect(forget_account, sender=settings.AUTH_USER_MODEL)
