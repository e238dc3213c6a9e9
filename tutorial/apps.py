from django.apps import AppConfig
from django.db.models.signals import post_migrate


class TutorialConfig(AppConfig):
    name = "tutorial"

    def ready(self) -> None:
        from tutorial.authoring.teachers import add_teachers_group

        post_migrate.connect(add_teachers_group, sender=self)
