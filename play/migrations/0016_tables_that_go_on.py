import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0015_sets_of_deals"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="seat",
            name="one_to_a_seat",
        ),
        migrations.AddField(
            model_name="savedgame",
            name="host_changed",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="savedgame",
            name="rematch",
            field=models.OneToOneField(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="play.savedgame",
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="handover",
            field=models.UUIDField(null=True, unique=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="handover_ends",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="is_coached",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="seat",
            name="last_hand",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="seat",
            name="since",
            field=models.DateTimeField(default=django.utils.timezone.now),
        ),
        migrations.AddField(
            model_name="seat",
            name="wants",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AlterField(
            model_name="seat",
            name="presence",
            field=models.CharField(
                choices=[
                    ("here", "Here"),
                    ("away", "Away"),
                    ("left", "Left"),
                    ("free", "Freed"),
                    ("out", "Replaced"),
                ],
                default="here",
                max_length=4,
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(
                condition=models.Q(("presence", "out"), _negated=True),
                fields=("game", "number"),
                name="one_to_a_seat",
            ),
        ),
    ]
