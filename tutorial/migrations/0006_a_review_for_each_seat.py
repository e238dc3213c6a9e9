import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0007_seats_and_pads"),
        ("tutorial", "0005_staff_lessons_and_streaks"),
    ]

    operations = [
        migrations.AlterField(
            model_name="review",
            name="game",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                to="play.savedgame",
            ),
        ),
        migrations.AddConstraint(
            model_name="review",
            constraint=models.UniqueConstraint(fields=("game", "player"), name="one_review_each"),
        ),
    ]
