"""A club's lessons and puzzles are easy to find, and stay whatever becomes of its variant."""

import pytest
from django.test import Client

from play.engine import PRESETS
from play.models import Variant
from tests.pages import press, soup, submission, text
from tests.play.test_admin import VARIANTS, act, address, delete, save
from tests.tutorial.answering import give
from tests.tutorial.test_admin import ADD, GUARD
from tests.tutorial.test_staff_lessons import TRUMP_IT
from tutorial.models import StaffLesson, StaffPuzzle, StaffStep, StepDone
from tutorial.puzzles.picking import staff_puzzle

pytestmark = pytest.mark.django_db
LESSON = "How we trump in at Ely on Tuesday nights, and why we <do> it"
PUZZLE = "The hand that Marge lost in the final of the winter league!"
PAGES = ("/rules/ely/", "/puzzles/")
ELY = "Rules: classic target=15"


def slow(value):
    return pytest.param(value, marks=pytest.mark.thorough)


def add_lesson(variant, title=LESSON, is_published=True):
    lesson = StaffLesson.objects.create(
        title=title, variant=variant, options=variant.options, is_published=is_published
    )
    StaffStep.objects.create(lesson=lesson, task="pick take-trick", record=f"{TRUMP_IT}\n{ELY}")
    return lesson


def add_puzzle(admin_client, record=GUARD, **fields):
    data = {"record": record, "goal": "best", "title": PUZZLE, "is_published": "on"} | fields
    assert admin_client.post(ADD, data).status_code == 302
    return StaffPuzzle.objects.latest("pk")


@pytest.fixture
def ely(admin_client, client):
    """A club's variant, with a lesson and a puzzle. The visitor is a member."""
    options = {"target": "15"}
    variant = Variant.objects.create(name="Ely", slug="ely", options=options, is_published=True)
    client.post("/rules/ely/mine/")
    add_lesson(variant)
    add_puzzle(admin_client, variant=variant.pk)
    return variant


def listed(client, page):
    return [text(row.strong) for row in soup(client.get(page)).select("#club li")]


def marks(client, page):
    return [text(mark) for mark in soup(client.get(page)).select("#club small")]


def finish_both(client):
    lesson, puzzle = (link["href"] for link in soup(client.get("/puzzles/")).select("#club li a"))
    press(client, soup(client.get(lesson)), "#card-3H")
    exercise = staff_puzzle(StaffPuzzle.objects.get()).exercise
    give(client, soup(client.get(puzzle)), exercise, exercise.solution())


def notices(admin_client):
    return text(soup(admin_client.get(VARIANTS)).select_one(".messagelist"))


def test_they_are_listed_for_their_own_game_and_drafts_never(client, admin_client, ely):
    add_lesson(ely, "Draft lesson", is_published=False)
    add_puzzle(admin_client, f"# Draft\n{GUARD}", variant=ely.pk, is_published="")
    for page in PAGES:
        assert listed(client, page) == [LESSON, PUZZLE]
    assert listed(admin_client, "/rules/ely/") == [LESSON, PUZZLE]
    for page in ("/rules/classic/", "/puzzles/", "/puzzles/?rules=smear"):
        assert not soup(Client().get(page)).select("#club")
    for link in soup(Client().get("/rules/ely/")).select("#club li a"):
        assert soup(Client().get(link["href"])).select_one("[data-rules]")["data-rules"] == "ely"


def test_a_puzzles_page_repeats_a_title_that_a_phone_would_cut_short(client, ely):
    address = StaffPuzzle.objects.get().get_absolute_url()
    assert text(soup(client.get(address)).select_one(".whole-title")) == PUZZLE
    assert not soup(client.get("/puzzles/7/")).select(".whole-title")


def test_a_long_list_is_folded_with_the_newest_puzzles_in_sight(client, ely):
    puzzle = StaffPuzzle.objects.get()
    for number in range(9):
        puzzle.pk, puzzle.title = None, f"Week {number}"
        puzzle.save()
    section = soup(client.get("/puzzles/")).select_one("#club")
    assert text(section.summary) == "4 more puzzles"
    assert text(section.details.select("strong")[-1]) == PUZZLE
    assert listed(client, "/puzzles/")[:2] == [LESSON, "Week 8"]


@pytest.mark.parametrize(
    "edit", [{"sides": "solo"}, slow({"follow": "strict"}), slow({"slug": "ely-mn"})]
)
def test_an_edit_keeps_them_with_what_was_done(client, admin_client, ely, edit):
    finish_both(client)
    assert save(admin_client, address("ely"), **edit).status_code == 302
    for page in PAGES:
        assert (listed(client, page), marks(client, page)) == ([LESSON, PUZZLE], ["Done", "Solved"])
    course = soup(client.get("/learn/"))
    assert text(course.select_one("#club li small")) == "Done"
    assert "1 lesson " not in text(course)  # as if it were kept under another game
    for link in soup(client.get("/puzzles/")).select("#club li a"):
        assert ("Not your rules" in client.get(link["href"]).text) == ("slug" not in edit)
    press(client, soup(client.get("/progress/")), '[action*="club-"] button')
    assert not StepDone.objects.exists()


def test_staff_are_told_what_an_edit_leaves_under_the_old_rules(admin_client, ely):
    notices(admin_client)
    save(admin_client, address("ely"), name="Ely, MN")
    assert "earlier rules" not in notices(admin_client)
    save(admin_client, address("ely"), follow="strict")
    said = notices(admin_client)
    assert LESSON in said
    assert PUZZLE in said
    assert "no longer" in said


@pytest.mark.thorough
def test_a_puzzle_can_still_be_edited_once_its_variant_has_changed(client, admin_client, ely):
    save(admin_client, address("ely"), follow="strict")
    before = StaffPuzzle.objects.get()
    form = soup(admin_client.get(f"/admin/tutorial/staffpuzzle/{before.pk}/change/"))
    admin_client.post(*submission(form.select_one('[name="_save"]'), title="New"))
    assert StaffPuzzle.objects.get().record == before.record
    assert listed(client, "/puzzles/") == [LESSON, "New"]


@pytest.mark.thorough
def test_a_puzzle_with_no_variant_goes_by_its_rules_and_is_kept_by_an_edit(
    client, admin_client, ely
):
    StaffPuzzle.objects.update(variant=None)
    add_puzzle(admin_client, title="For classic")
    assert listed(client, "/rules/classic/") == ["For classic"]
    save(admin_client, address("ely"), follow="strict")
    assert listed(client, "/puzzles/") == [LESSON, PUZZLE]
    assert listed(client, "/rules/classic/") == ["For classic"]


@pytest.mark.thorough
def test_an_edit_takes_no_puzzle_from_another_game_and_says_so(client, admin_client):
    save(admin_client, f"{VARIANTS}add/", name="Ely", slug="ely", is_published="on")
    add_puzzle(admin_client)
    assert listed(client, "/rules/ely/") == [PUZZLE]
    notices(admin_client)
    save(admin_client, address("ely"), target=15)
    assert f"no longer listed on this variant’s page: {PUZZLE}" in notices(admin_client)
    assert (listed(client, "/rules/ely/"), listed(client, "/rules/classic/")) == ([], [PUZZLE])
    save(admin_client, address("ely"), sides="solo")
    assert f"players no longer get them: {PUZZLE}" in notices(admin_client)


@pytest.mark.parametrize("fate", ["withdrawn", "deleted", slow("deleted from the list")])
def test_members_keep_them_when_the_variant_goes(client, admin_client, ely, fate):
    finish_both(client)
    lesson = StaffLesson.objects.get()
    save(admin_client, address("ely"), slug="ely-mn")
    notices(admin_client)
    if fate == "withdrawn":
        save(admin_client, address("ely-mn"), is_published="", name="Secret", target=17)
    elif fate == "deleted":
        delete(admin_client, "ely-mn")
    else:
        act(admin_client, "delete_selected", [ely], post="yes")
    assert "1 lesson and 1 puzzle" in notices(admin_client)
    for page in (*PAGES, "/rules/ely-mn/", "/puzzles/?rules=ely"):
        assert (listed(client, page), marks(client, page)) == ([LESSON, PUZZLE], ["Done", "Solved"])
    end = soup(Client().get(f"/learn/{lesson.slug}/end/"))
    course = soup(Client().get(end.select_one(".onward-link a")["href"]))
    assert LESSON in text(course.select_one("#club"))
    assert "Secret" not in text(course) + text(end)

    # Someone who only happens to play the same rules is not of the club.
    own_link = soup(client.get("/rules/ely/")).select_one(".callout input")["value"]
    assert "/rules/~1" in own_link
    assert not soup(Client().get(own_link)).select("#club")

    StaffLesson.objects.update(is_published=False)
    StaffPuzzle.objects.update(is_published=False)
    assert client.get(lesson.get_absolute_url()).status_code == 404
    assert not soup(client.get("/puzzles/")).select("#club")


@pytest.mark.parametrize("is_deleted", [False, True])
def test_a_variant_that_was_never_published_shows_no_lesson(client, admin_client, is_deleted):
    Variant.objects.filter(slug="pedro").delete()  # so the draft has a preset's slug
    draft = Variant.objects.create(name="Ours", slug="pedro", options={"target": "15"})
    lesson = add_lesson(draft)
    if is_deleted:
        delete(admin_client, "pedro")
    assert client.get(lesson.get_absolute_url()).status_code == 404
    page = soup(client.get("/rules/pedro/"))
    assert (text(page.h1), page.select("#club")) == (PRESETS["pedro"].name, [])


def test_the_days_session_goes_on_with_a_lesson_whose_variant_is_edited(
    client, admin_client, ely, monkeypatch
):
    monkeypatch.setattr(
        "tutorial.today.planning._lessons_to_do",
        lambda progress, _: iter([progress[StaffLesson.objects.get().slug]]),
    )
    task = client.post("/today/", follow=True).request["PATH_INFO"]
    assert LESSON in text(soup(client.get(task)))
    save(admin_client, address("ely"), follow="strict")
    page = soup(client.get(task, follow=True))
    assert (LESSON in text(page.h1), "withdrawn" in text(page)) == (True, False)
