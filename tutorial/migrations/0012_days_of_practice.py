import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0014_real_cards"),
        ("tutorial", "0011_moved_steps"),
    ]

    operations = [
        migrations.RemoveField(
            model_name="review",
            name="cost",
        ),
        migrations.RemoveField(
            model_name="review",
            name="decisions",
        ),
        migrations.CreateModel(
            name="DailySession",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("options", models.JSONField(default=dict, editable=False)),
                ("day", models.DateField()),
                ("rules_key", models.TextField()),
                ("parts", models.JSONField()),
                ("place", models.PositiveSmallIntegerField(default=0)),
                ("leak", models.SlugField(blank=True, db_index=False)),
                ("revision", models.PositiveIntegerField(default=0)),
                ("updated", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "game",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, to="play.savedgame"
                    ),
                ),
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, to="play.player"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="PracticeDay",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.DateField()),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="play.player",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("player", "day"), name="one_row_a_day")
                ],
            },
        ),
    ]
