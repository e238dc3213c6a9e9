import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0018_report_names_and_last_slugs"),
        ("tutorial", "0013_whose_moves"),
    ]

    operations = [
        migrations.AddField(
            model_name="stafflesson",
            name="former_slug",
            field=models.ForeignKey(
                editable=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                to="play.formerslug",
            ),
        ),
        migrations.AddField(
            model_name="staffpuzzle",
            name="former_slug",
            field=models.ForeignKey(
                editable=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                to="play.formerslug",
            ),
        ),
        migrations.AddField(
            model_name="staffpuzzle",
            name="variant",
            field=models.ForeignKey(
                blank=True,
                help_text="It is listed on this game's page. The game's rules are copied into the "
                "record, so editing them never changes the puzzle.",
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                to="play.variant",
            ),
        ),
    ]
