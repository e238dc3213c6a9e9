"""A teacher gets a step's position with no notation, and loses nothing on the way."""

import pytest
from django.contrib.auth.models import Permission, User
from django.test import Client

from play.engine import read_record
from play.models import Variant
from tests.hands import RECORD
from tests.pages import press, soup, text, verdict
from tests.tutorial.test_staff_lessons import ADMIN, COUNT, STEP, TRUMP_IT, ely, teacher, write
from tutorial.models import StaffLesson, StaffStep
from tutorial.puzzles.picking import find_puzzle

__all__ = ["ely", "teacher"]
pytestmark = pytest.mark.django_db
ADD = f"{ADMIN}add/"
USE = 'form#for-a-lesson [name="position"]'


@pytest.fixture
def typed(ely):
    return {"title": "Our way", "variant": ely.pk, "steps-0-text": "Mine.", "steps-0-then": "So."}


def do(teacher, page, act, **fields):
    return press(teacher, page, f'[name="do"][value="{act}"]', **fields)


def use(teacher, page):
    form = page.select_one("#for-a-lesson")
    fields = {field["name"]: field["value"] for field in form.select("input")}
    return soup(teacher.post(form["action"], fields, follow=True))


def position(page, index=0):
    return page.select_one(f"#id_steps-{index}-position").text.strip().replace("\r\n", "\n")


def offered(page):
    return {box["value"] for box in page.select("#steps-0 details[open] [type=radio]")}


def assert_kept(page):
    assert page.select_one("#id_title")["value"] == "Our way"
    assert text(page.select_one("#id_steps-0-text")) == "Mine."
    assert page.select_one("#id_steps-0-then")["value"] == "So."


def test_a_position_is_tapped_in_and_the_tasks_that_fit_it_are_offered(teacher, typed):
    page = do(teacher, soup(teacher.get(ADD)), "tap 0", **typed)
    assert not page.select("#use")
    page = press(teacher, page, "#tap-8H", tap="8H 3H AC 9C KD 6D 2 pass pass pass AH 5H 6H 8H")
    for tap in ("AS", "7S", "KS"):
        page = press(teacher, page, f"#tap-{tap}")
    assert "Take this trick." in text(page.select_one(".askable"))
    assert_kept(soup(teacher.get(ADD)))  # as after Back

    page = press(teacher, page, "#use")
    assert_kept(page)
    assert len(page.select("#steps-0 .board .hand .card")) == 5
    assert {"pick take-trick", "select trumps"} <= offered(page)
    assert not {"pick cheapest-bid", "score hand", "play low", "pick legal"} & offered(page)
    page = press(teacher, page, "[name=_try]", **{"steps-0-task": "pick take-trick"})
    assert text(page.select_one(".teaching")) == "Mine."
    assert read_record(StaffStep.objects.get().position).held == read_record(TRUMP_IT).held
    assert not soup(teacher.get(ADD)).select_one("#id_title").get("value")


def test_a_position_is_dealt_and_the_one_before_can_be_put_back(teacher, typed):
    page = do(teacher, soup(teacher.get(ADD)), "deal 0")
    assert "choose the lesson's game" in text(page.select_one("#steps-0 [role=alert]"))
    page = do(teacher, page, "deal 0", **typed, **{"steps-0-position": "half a thought"})
    assert "Choose a task" in text(page.select_one("#steps-0-task [role=status]"))
    first = do(teacher, page, "deal 0", **{"steps-0-task": "choose trick-winner"})
    page = do(teacher, first, "deal 0")
    assert_kept(page)
    assert position(page) != position(first)
    assert not page.select(".errors")
    page = do(teacher, page, "back 0")
    assert position(page) == position(first)
    assert position(do(teacher, page, "back 0")) == "half a thought"
    assert not StaffLesson.objects.exists()


def test_a_puzzle_goes_to_the_step_that_is_waiting_for_it(client, teacher, typed):
    page = do(teacher, soup(teacher.get(ADD)), "add", **typed)
    assert "Use in a lesson" in text(do(teacher, page, "puzzle 1").select_one(".messages"))
    assert not soup(client.get("/puzzles/1/")).select(USE)
    page = use(teacher, soup(teacher.get("/puzzles/1/")))
    assert_kept(page)
    assert position(page, 0) == ""
    taken, view = read_record(position(page, 1)), find_puzzle(1).exercise.view
    assert {*taken.held[2]} == {*view.cards}
    assert page.select("#steps-1 [type=radio][checked]")
    assert not page.select(".errors")


@pytest.mark.thorough
def test_a_position_from_another_game_is_refused_and_nothing_is_lost(teacher, typed):
    do(teacher, soup(teacher.get(ADD)), "puzzle 0", **typed, **{"steps-0-position": TRUMP_IT})
    puzzle = teacher.get("/puzzles/next/?rules=ten-point", follow=True)
    page = use(teacher, soup(puzzle))
    assert "cannot arise in Ely" in text(page.select_one(".messages"))
    assert_kept(page)
    assert position(page) == TRUMP_IT.replace("\r", "")


ONE_SIDED = "Dealer: East\nSouth: 8H 3H AC 9C KD 6D\nBids: 2 pass pass pass\nPlay: 8H AH 5H 6H"


@pytest.mark.thorough
@pytest.mark.parametrize("record", [RECORD, ONE_SIDED])
def test_a_reviewed_move_starts_a_lesson_with_its_player_at_south(teacher, record):
    address = teacher.post("/analyze/", {"record": record}).url
    page = use(teacher, soup(teacher.get(address, {"go": 5})))
    assert text(page.select_one("#id_variant [selected]")) == "Classic Pitch"
    table = read_record(position(page)).table
    assert (table.turn, len(table.bids), table.plays) == (2, 4, ())
    assert "choose bidder" in offered(page)


@pytest.mark.thorough
def test_a_finished_hand_is_added_to_the_lesson_that_is_chosen(teacher, ely):
    write(teacher, ely, STEP)
    lesson, address = StaffLesson.objects.get(), teacher.post("/analyze/", {"record": RECORD}).url
    page = use(teacher, soup(teacher.get(address, {"go": 28})))
    page = press(teacher, page, f'[name="lesson"][value="{lesson.pk}"]')
    assert lesson.steps.count() == 1
    press(teacher, page, "[name=_save]", **{"steps-1-task": "score hand"})
    assert [step.task for step in lesson.steps.all()] == ["pick take-trick", "score hand"]


def test_steps_are_moved_and_removed_and_keep_their_ids(teacher, ely):
    write(teacher, ely, STEP, COUNT, STEP | {"number": 3})
    first, _, third = StaffStep.objects.all()
    page = soup(teacher.get(f"{ADMIN}{first.lesson_id}/change/"))
    page = do(teacher, do(teacher, page, "up 2", **{"steps-1-DELETE": "on"}), "up 2")
    press(teacher, do(teacher, page, "add"), "[name=_save]")
    assert list(StaffStep.objects.all()) == [third, first]


def test_a_draft_can_be_discarded_and_never_overwrites_a_colleague(teacher, ely):
    write(teacher, ely, STEP)
    address = f"{ADMIN}{StaffLesson.objects.get().pk}/change/"
    page = do(teacher, soup(teacher.get(address)), "show 0", title="Mine")
    assert do(teacher, page, "discard").select_one("#id_title")["value"] == "Our way"

    do(teacher, page, "show 0")
    StaffStep.objects.all().delete()
    page = press(teacher, soup(teacher.get(address)), "[name=_save]")
    assert "Someone has changed this" in text(page)
    assert page.select_one("#id_title")["value"] == "Mine"
    assert soup(teacher.get(address)).select_one("#id_title")["value"] == "Our way"


def test_someone_who_may_only_read_lessons_gets_no_way_to_write(teacher, ely):
    write(teacher, ely, STEP)
    user, reader = User.objects.create_user("reader", is_staff=True), Client()
    rights = Permission.objects.filter(codename__in=["view_stafflesson", "view_staffstep"])
    user.user_permissions.set(rights)
    reader.force_login(user, "django.contrib.auth.backends.ModelBackend")
    key = StaffLesson.objects.get().pk
    assert "3H : right." in text(soup(reader.get(f"{ADMIN}{key}/change/")))
    assert reader.post(f"{ADMIN}{key}/change/", {"do": "deal 0"}).status_code == 403
    assert reader.get(f"{ADMIN}{key}/tap/0/").status_code == 403
    assert reader.post(f"{ADMIN}take/", {"position": TRUMP_IT}).status_code == 403


def test_a_way_to_a_lesson_that_is_gone_leads_somewhere(teacher, typed):
    page = do(teacher, soup(teacher.get(ADD)), "tap 0", **typed)
    Variant.objects.filter(slug="ely").delete()
    assert_kept(press(teacher, page, "#tap-AH"))
    assert teacher.get(f"{ADMIN}{'9' * 30}/tap/0/").url == ADMIN


def test_taps_that_make_no_position_say_why(teacher):
    variant = Variant.objects.get(slug="ten-point")
    page = do(teacher, soup(teacher.get(ADD)), "tap 0", variant=variant.pk)
    taps = "AH 9H 3H JD 4C 5C 6S 7S 8S 5 pass pass pass hearts plain drew-0 drew-0 drew-0"
    page = soup(teacher.get(page.address, {"dealer": "West", "taps": taps}))
    assert "cannot be used as it stands" in text(page.select_one("#tapped .errors"))
    assert not page.select("#use")


@pytest.mark.thorough
def test_the_coach_judges_a_tapped_hand_whose_plain_draws_have_no_names(client, teacher):
    variant = Variant.objects.get(slug="ten-point")
    page = do(teacher, soup(teacher.get(ADD)), "tap 0", variant=variant.pk, title="Threes")
    taps = "AH 9H 3H JD 4C 5C 6S 7S 8S 5 pass pass pass hearts plain drew-4 drew-4 drew-4 QH 5H"
    page = press(teacher, soup(teacher.get(page.address, {"dealer": "West", "taps": taps})), "#use")
    page = press(teacher, page, "[name=_try]", **{"steps-0-task": "best move"})
    assert len(page.select(".hand .card")) == 6
    assert verdict(press(teacher, page, "#card-3H")) in ("right", "wrong")
