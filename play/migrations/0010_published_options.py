from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("play", "0009_games_without_a_player")]

    operations = [
        migrations.AddField(
            model_name="variant",
            name="published_options",
            field=models.JSONField(editable=False, null=True),
        ),
    ]
