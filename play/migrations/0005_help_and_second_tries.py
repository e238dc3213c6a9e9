from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0004_report_player"),
    ]

    operations = [
        migrations.AddField(
            model_name="savedgame",
            name="given_turns",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="savedgame",
            name="help_given",
            field=models.JSONField(default=list),
        ),
    ]
