"""Each move of a plan counts toward its own theme."""

import pytest
from django.test import Client

from tests.pitchsite.visits import sign_in, sign_up
from tutorial.models import Skill
from tutorial.puzzles.bank import shipped_puzzle
from tutorial.puzzles.results import _themes_of_move

pytestmark = pytest.mark.django_db


def miss(client, number, move, **sent):
    """Plays a plan rightly up to this move, counted from 0, and then goes wrong."""
    puzzle = shipped_puzzle(number)
    steps = [puzzle.working, puzzle.working["then"]]
    kept = [step["right"][0] for step in steps[:move]]
    client.post(f"/puzzles/{number}/", {"kept": kept} | (sent or {"move": steps[move]["tempting"]}))
    return [_themes_of_move(decision) for decision in puzzle.exercise.decisions[:2]]


def counts():
    return {skill.name: (skill.right, skill.tried) for skill in Skill.objects.filter(tried__gt=0)}


@pytest.mark.parametrize("number", [1116, 10532])
@pytest.mark.parametrize("sent", [{}, {"do": "hint"}, {"do": "solution"}])
def test_missing_the_second_move_brings_back_its_own_theme(client, number, sent):
    first, second = miss(client, number, 1, **sent)
    assert first[0] == shipped_puzzle(number).themes[0] != second[0]
    assert [skill.name for skill in Skill.objects.exclude(due=None)] == second[:1]
    assert counts() == dict.fromkeys(first, (1, 1)) | dict.fromkeys(second, (0, 1))


def test_a_move_that_was_never_reached_is_not_counted(client):
    first, second = miss(client, 1116, 0)
    assert {*second} - {*first}
    assert counts() == dict.fromkeys(first, (0, 1))


def test_signing_in_takes_back_just_what_a_second_attempt_was_credited(client):
    sign_up(owner := Client())
    miss(owner, 1116, 0)
    before = counts()
    miss(client, 1116, 1)
    sign_in(client)
    assert counts() == before
