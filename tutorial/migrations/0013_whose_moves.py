from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tutorial", "0012_days_of_practice"),
    ]

    operations = [
        migrations.AddField(
            model_name="handreview",
            name="credits",
            field=models.JSONField(null=True),
        ),
    ]
