from django.apps import AppConfig
from django.db.models.signals import post_migrate


class TutorialConfig(AppConfig):
    name = "tutorial"

    def ready(self) -> None:
        from play.games.own_moves import hand_ended
        from tutorial.authoring.teachers import add_teachers_group
        from tutorial.standing.judging import note_hand

        hand_ended.connect(note_hand)
        post_migrate.connect(add_teachers_group, sender=self)
