from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tutorial", "0002_report_player"),
    ]

    operations = [
        migrations.AddField(
            model_name="checkanswer",
            name="is_revisited",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="checkanswer",
            name="retake",
            field=models.CharField(
                blank=True, choices=[("waiting", "Waiting"), ("missed", "Missed")], max_length=7
            ),
        ),
        migrations.AddField(
            model_name="handreview",
            name="digest",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="handreview",
            name="given_turns",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="skill",
            name="missed_under",
            field=models.TextField(blank=True),
        ),
    ]
