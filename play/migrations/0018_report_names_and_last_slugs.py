from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0017_coaching_for_each_person"),
    ]

    operations = [
        migrations.AddField(
            model_name="formerslug",
            name="last_slug",
            field=models.SlugField(blank=True, db_index=False),
        ),
        migrations.AddField(
            model_name="rulesreport",
            name="name",
            field=models.CharField(blank=True, max_length=40),
        ),
    ]
