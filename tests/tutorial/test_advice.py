import pytest
from django.core.management import CommandError, call_command

from play.coach.maxims import ADVICE, Maxim, classic
from play.engine import PRESETS
from play.engine.families import MODELS
from tutorial.authoring.advice_trials import gains_in_a_game
from tutorial.course.lessons import course


@pytest.mark.parametrize("game", MODELS.values())
def test_each_piece_of_advice_is_taught_in_the_game_that_bears_it_out(game):
    lessons = course(PRESETS[game].rules).values()
    taught = {name for lesson in lessons for name in lesson.advice if ADVICE[name].rules == game}
    assert taught == {name for name, maxim in ADVICE.items() if maxim.rules == game}


@pytest.mark.thorough
def test_simulation_bears_a_piece_out(capsys):
    call_command("check_advice", "match", "--positions=15")
    assert "| 15 | +" in capsys.readouterr().out


@pytest.mark.thorough
def test_simulation_refutes_its_opposite(monkeypatch):
    def opposite(facts):
        return (choice := classic.match(facts)) and choice[::-1]

    monkeypatch.setitem(ADVICE, "raise", Maxim("Raise", "raise", opposite))
    gains = [
        gain for seed in "abc" for gain in gains_in_a_game("classic", ["raise"], seed)["raise"]
    ]
    assert sum(gains) < -len(gains)


def test_unknown_advice():
    with pytest.raises(CommandError, match="No advice is named bluff"):
        call_command("check_advice", "bluff")
