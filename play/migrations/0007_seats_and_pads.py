import uuid

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0006_hands_from_puzzles"),
    ]

    operations = [
        migrations.CreateModel(
            name="Pad",
            fields=[
                ("options", models.JSONField(default=dict, editable=False)),
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("variant_name", models.CharField(max_length=60)),
                ("names", models.JSONField()),
                ("first_dealer", models.PositiveSmallIntegerField(default=0)),
                ("entries", models.JSONField(default=list)),
                ("revision", models.PositiveIntegerField(default=0)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("name", models.CharField(blank=True, max_length=24)),
                ("is_host", models.BooleanField(default=False)),
                (
                    "presence",
                    models.CharField(
                        choices=[("here", "Here"), ("away", "Away"), ("left", "Left")],
                        default="here",
                        max_length=4,
                    ),
                ),
                ("hints", models.PositiveIntegerField(default=0)),
                ("take_backs", models.PositiveIntegerField(default=0)),
                ("help_given", models.JSONField(default=list)),
                ("own_bids", models.JSONField(default=list)),
                ("has_won", models.BooleanField(null=True)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.AddField(
            model_name="savedgame",
            name="allows_hints",
            field=models.BooleanField(default=True),
        ),
        migrations.AddField(
            model_name="savedgame",
            name="invitation",
            field=models.UUIDField(null=True, unique=True),
        ),
        migrations.AddField(
            model_name="savedgame",
            name="is_shared",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="savedgame",
            name="pulse",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="pad",
            name="player",
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to="play.player"),
        ),
        migrations.AddField(
            model_name="pad",
            name="rematch",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="play.pad",
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="game",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="seats",
                to="play.savedgame",
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="player",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                to="play.player",
            ),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(fields=["player", "created"], name="seats_in_order"),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(fields=("game", "number"), name="one_to_a_seat"),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(fields=("game", "player"), name="one_seat_each"),
        ),
    ]
