import pytest
from django.contrib.admin.models import LogEntry
from django.db import connection
from django.utils import timezone

from play.coach.themes import THEMES
from play.models import Variant
from tests.pages import soup, submission, text, verdict
from tests.tutorial.answering import give
from tutorial.admin import puzzles as admin
from tutorial.course.lessons import read_content
from tutorial.models import PuzzleAttempt, Skill, StaffPuzzle
from tutorial.puzzles.bank import GAMES, shipped
from tutorial.puzzles.picking import listings, staff_puzzle

pytestmark = pytest.mark.django_db
ADD = "/admin/tutorial/staffpuzzle/add/"
GUARD = "Dealer: North\r\nSouth: QC JC KH TH 9H 8S\r\nBids: 3 pass pass pass\r\nPlay: AC"
EASTS_TURN = GUARD.replace("North", "West").replace("South", "East")
OPEN = read_content("lessons/the-jack")["step"][-1]["position"]
TEN_POINT = """
Rules: ten-point
Dealer: South
Score: NS 0, EW 0
North: 9D AH 6C joker1 JC joker2 7S AS JH
East: 5D JD 6S KH 2S TD 9H 5S 4S
South: AD 7C 3C 2C 4H 8H 9C TS 8D
West: QD 2H KC AC 9S TC 7D 4D 8C
Bids: 7 pass pass pass
Trump: clubs
North discards: AS 7S AH JH 9D
East discards: 6S 5S 4S 2S KH 9H JD TD 5D
South discards: TS 8H 4H AD 8D
West discards: 9S 2H QD 7D 4D
North draws: 2D 6D
East draws: KS 5H KD 8S 4C 3H
South draws: 6H 3S
West draws: TH 7H
West discards again: QS QH TH 7H 3D 5C
Play:
AC 6C 4C 7C
KC joker2 out
"""


def add(client, record, goal="best", **fields):
    return soup(client.post(ADD, {"record": record, "goal": goal, **fields}))


@pytest.mark.parametrize(
    ("record", "goal", "theme"),
    [
        (GUARD, "best", "save-the-jack"),
        (EASTS_TURN, "best", "save-the-jack"),
        (OPEN, "jack", "hold-back"),
        (TEN_POINT, "best", "save-the-three"),
    ],
)
@pytest.mark.thorough
def test_a_pasted_record_is_graded_previewed_and_published(
    client, admin_client, record, goal, theme
):
    add(admin_client, record, goal)
    saved = StaffPuzzle.objects.get()
    address, exercise = saved.get_absolute_url(), staff_puzzle(saved).exercise
    assert saved.themes[0] == theme
    change = f"/admin/tutorial/staffpuzzle/{saved.pk}/change/"
    assert soup(admin_client.get(change)).select(f'a[href="{address}"]')
    preview = soup(admin_client.get(address))
    assert verdict(give(admin_client, preview, exercise, exercise.solution())) == "right"
    assert not PuzzleAttempt.objects.exists()
    assert client.get(address).status_code == 404
    assert saved.number not in {entry.id for entry in listings(exercise.view.table.rules)}

    admin_client.post(change, {"record": record, "goal": goal, "is_published": "on"})
    assert saved.number in {entry.id for entry in listings(exercise.view.table.rules)}
    page = give(client, soup(client.get(address)), exercise, exercise.solution())
    assert page.select(".rated")

    edited = admin_client.post(change, {"record": f"# New\n{record}", "goal": goal})
    assert "Players have tried this puzzle" in edited.text


@pytest.mark.parametrize(
    ("record", "goal", "reason"),
    [
        ("Dealer: South\nSouth: 8D 2D JC 7C QH 7H\nBids: 2 p p p\nPlay: AD 3H 4D 8D 5H 5S 9H",
         "best", "It is not fair: the 7♥ is 0."),
        (GUARD.replace("QC JC", "8C 7C"), "best", "No move is wrong here"),
        (GUARD.replace("QC", "QD"), "best", "only one legal move"),
        (GUARD.replace("QC", "ZC"), "best", "line 2"),
        (GUARD + " QC", "best", "does not give West's cards"),
        (GUARD, "jack", "does not give North's cards"),
        (OPEN, "make", "can only set the bid"),
        (OPEN, "game", "No line reaches the goal."),
        (OPEN + "QD 7C 8C", "jack", "line"),
        ("x" * 200_000, "best", "at most 64 KB"),
    ],
    ids=range(10),
)  # fmt: skip
def test_a_faulty_puzzle_is_refused_with_the_reason(admin_client, record, goal, reason):
    page = add(admin_client, record, goal)
    assert reason in text(page.select_one(".errorlist"))
    assert page.textarea.text.split() == record.split()
    assert not StaffPuzzle.objects.exists()


@pytest.mark.parametrize(("line", "target"), [("Rules: ely", 15), ("rules:ely target=11 # a", 11)])
def test_a_record_may_name_a_staff_variant_and_outlives_it(admin_client, line, target):
    ely = Variant.objects.create(name="Ely", slug="ely", options={"target": "15", "floor": "zero"})
    add(admin_client, f"{line}\r\n{GUARD}")
    ely.delete()
    rules = staff_puzzle(StaffPuzzle.objects.get()).exercise.view.table.rules
    assert (rules.target, rules.floor) == (target, "zero")


def test_a_stale_form_does_not_withdraw_a_puzzle(admin_client):
    add(admin_client, GUARD)
    change = f"/admin/tutorial/staffpuzzle/{StaffPuzzle.objects.get().pk}/change/"
    _, opened = submission(soup(admin_client.get(change)).select_one('[name="_save"]'))
    admin_client.post(change, opened | {"is_published": "on"})
    assert "Someone has changed this" in admin_client.post(change, opened).text
    assert StaffPuzzle.objects.get().is_published


def test_grading_holds_no_transaction(admin_client, monkeypatch):
    depth, depths, make_puzzle = len(connection.atomic_blocks), [], admin.make_puzzle

    def watched(*args):
        depths.append(len(connection.atomic_blocks))
        return make_puzzle(*args)

    admin.graded.cache_clear()
    monkeypatch.setattr(admin, "make_puzzle", watched)
    add(admin_client, GUARD)
    assert depths == [depth]


def test_saving_twice_makes_one_puzzle(admin_client):
    sent = {"record": GUARD, "goal": "best", "title": "Guard", "note": "So.\r\nThere."}
    assert [admin_client.post(ADD, sent).status_code for _ in range(2)] == [302, 302]
    assert (StaffPuzzle.objects.count(), LogEntry.objects.count()) == (1, 1)

    # Back, a change of mind, and Save again.
    page = add(admin_client, GUARD, title="Better")
    saved = StaffPuzzle.objects.get()
    assert page.select(f'.errorlist a[href$="/{saved.pk}/change/"]')
    assert (saved.title, page.select_one("#id_title")["value"]) == ("Guard", "Better")


def test_saving_an_edit_twice_is_not_taken_for_anothers(admin_client):
    add(admin_client, GUARD)
    change = f"/admin/tutorial/staffpuzzle/{StaffPuzzle.objects.get().pk}/change/"
    _, sent = submission(soup(admin_client.get(change)).select_one('[name="_save"]'), title="New")
    assert [admin_client.post(change, sent).status_code for _ in range(2)] == [302, 302]


@pytest.mark.parametrize("field", ["title", "record", "note", "goal", "variant"])
def test_a_nul_is_refused_before_any_grading(admin_client, monkeypatch, field):
    admin.graded.cache_clear()
    monkeypatch.setattr(admin, "make_puzzle", lambda *_: pytest.fail("It was graded."))
    sent = {"record": GUARD, "goal": "best"}
    page = soup(admin_client.post(ADD, sent | {field: f"{sent.get(field, '')} # \0"}))
    assert page.select(f".field-{field} .errorlist")
    assert not StaffPuzzle.objects.exists()


def test_a_theme_that_has_been_removed_is_passed_over(client, admin_client):
    add(admin_client, GUARD, is_published="on")
    StaffPuzzle.objects.update(themes=["gone", "save-the-jack"])
    saved = StaffPuzzle.objects.get()
    for page in ("", f"{saved.pk}/change/"):
        shown = soup(admin_client.get(f"/admin/tutorial/staffpuzzle/{page}"))
        assert text(shown.select_one(".field-its_themes")).endswith("Save the jack")
    exercise = staff_puzzle(saved).exercise
    page = give(client, soup(client.get(saved.get_absolute_url())), exercise, exercise.solution())
    assert verdict(page) == "right"
    assert [skill.name for skill in Skill.objects.all()] == ["save-the-jack"]

    Skill.objects.update(name="gone", due=timezone.now())
    assert "Revisit" not in text(soup(client.get("/puzzles/")).main)


def test_every_shipped_puzzles_themes_exist():
    """The retired ones too, as their links still open."""
    themes = {theme for game in GAMES for each in shipped(game).values() for theme in each.themes}
    assert themes
    assert themes <= THEMES.keys()
