from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("play", "0011_records_of_finished_hands")]

    operations = [
        migrations.AddField(
            model_name="variant",
            name="published_options",
            field=models.JSONField(editable=False, null=True),
        ),
    ]
