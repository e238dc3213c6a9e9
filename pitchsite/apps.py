from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in


class SiteConfig(AppConfig):
    name = "pitchsite"

    def ready(self) -> None:
        from pitchsite.accounts.merging import adopt_guest

        user_logged_in.connect(adopt_guest)
