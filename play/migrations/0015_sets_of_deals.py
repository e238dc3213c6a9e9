import uuid

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0014_real_cards"),
    ]

    operations = [
        migrations.CreateModel(
            name="Reply",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("position", models.CharField(max_length=64)),
                ("steps", models.JSONField()),
            ],
        ),
        migrations.AddField(
            model_name="seat",
            name="against_par",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="seat",
            name="total",
            field=models.FloatField(null=True),
        ),
        migrations.CreateModel(
            name="DealSet",
            fields=[
                ("options", models.JSONField(default=dict, editable=False)),
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("variant_name", models.CharField(max_length=60)),
                ("seed", models.CharField(max_length=64)),
                ("day", models.DateField(null=True)),
                ("rules_digest", models.CharField(blank=True, max_length=64)),
                ("title", models.CharField(blank=True, max_length=24)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "maker",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        to="play.player",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Deal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("cards", models.JSONField()),
                ("south", models.CharField(db_index=True, max_length=200)),
                ("par", models.JSONField(null=True)),
                (
                    "deal_set",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="deals",
                        to="play.dealset",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="seat",
            name="deal_set",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="seats",
                to="play.dealset",
            ),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(
                condition=models.Q(("deal_set__isnull", False)),
                fields=["player", "created"],
                name="tries_in_order",
            ),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(
                condition=models.Q(("deal_set__isnull", False)),
                fields=["deal_set", "total"],
                name="tries_by_total",
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(
                condition=models.Q(("deal_set__isnull", False)),
                fields=("deal_set", "player"),
                name="one_try_each",
            ),
        ),
        migrations.AddField(
            model_name="reply",
            name="deal",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="replies",
                to="play.deal",
            ),
        ),
        migrations.AddIndex(
            model_name="dealset",
            index=models.Index(fields=["maker", "created"], name="sets_in_order"),
        ),
        migrations.AddConstraint(
            model_name="dealset",
            constraint=models.UniqueConstraint(
                fields=("day", "rules_digest"), name="one_set_a_day"
            ),
        ),
        migrations.AddConstraint(
            model_name="deal",
            constraint=models.UniqueConstraint(fields=("deal_set", "number"), name="dealt_once"),
        ),
        migrations.AddConstraint(
            model_name="reply",
            constraint=models.UniqueConstraint(fields=("deal", "position"), name="one_reply"),
        ),
    ]
