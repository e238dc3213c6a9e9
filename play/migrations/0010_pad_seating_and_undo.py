from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0009_games_without_a_player"),
    ]

    operations = [
        migrations.AddField(
            model_name="pad",
            name="next_dealer",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="pad",
            name="removals",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="pad",
            name="seating",
            field=models.JSONField(default=list),
        ),
    ]
