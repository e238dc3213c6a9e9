from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("play", "0008_seat_each_player")]

    operations = [
        migrations.RemoveIndex(
            model_name="savedgame",
            name="games_in_order",
        ),
        migrations.RemoveField(
            model_name="savedgame",
            name="has_won",
        ),
        migrations.RemoveField(
            model_name="savedgame",
            name="help_given",
        ),
        migrations.RemoveField(
            model_name="savedgame",
            name="hints",
        ),
        migrations.RemoveField(
            model_name="savedgame",
            name="own_bids",
        ),
        migrations.RemoveField(
            model_name="savedgame",
            name="player",
        ),
        migrations.RemoveField(
            model_name="savedgame",
            name="seat",
        ),
        migrations.RemoveField(
            model_name="savedgame",
            name="take_backs",
        ),
    ]
