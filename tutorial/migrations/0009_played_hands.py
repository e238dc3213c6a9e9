import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0013_keep_published_options"),
        ("tutorial", "0008_progress_by_rules_and_drill_levels"),
    ]

    operations = [
        migrations.AddField(
            model_name="puzzleattempt",
            name="credits",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="review",
            name="revision",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.CreateModel(
            name="PlayedHand",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("family", models.SlugField(db_index=False)),
                ("seat", models.PositiveSmallIntegerField()),
                ("number", models.PositiveSmallIntegerField()),
                ("ended", models.DateTimeField(default=django.utils.timezone.now)),
                ("own_moves", models.JSONField(null=True)),
                ("cost", models.FloatField(null=True)),
                ("share", models.FloatField(default=0)),
                ("partings", models.JSONField(default=list)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="play.savedgame",
                    ),
                ),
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
                "indexes": [
                    models.Index(fields=["player", "family", "ended", "id"], name="latest_hands")
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("game", "seat", "number"), name="played_once")
                ],
            },
        ),
    ]
