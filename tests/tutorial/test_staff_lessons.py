"""A teacher writes a lesson and a puzzle in the admin."""

import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Group, User
from django.db import connection
from django.test import Client

from play.engine import read_record
from play.models import Variant
from tests.hands import RECORD
from tests.pages import press, soup, submission, text, verdict
from tests.tutorial.answering import give
from tests.tutorial.test_admin import GUARD
from tutorial.authoring import staff_check
from tutorial.course.staff_lessons import set_task
from tutorial.exercises.base import Exercise
from tutorial.exercises.kinds.best import Best
from tutorial.models import StaffLesson, StaffPuzzle, StaffStep, StepDone
from tutorial.puzzles.picking import staff_puzzle

pytestmark = pytest.mark.django_db
ADMIN = "/admin/tutorial/stafflesson/"
TRUMP_IT = "Dealer: South\r\nSouth: 8H 3H AC 9C KD 6D\r\nBids: 2 pass pass pass\r\nPlay:\r\n"
TRUMP_IT += "AH 5H 6H 8H\r\nAS 7S KS"
STEP = {"position": TRUMP_IT, "task": "pick take-trick", "hint": "Trump it.", "text": "**Look.**"}
COUNT = STEP | {"task": "select trumps", "number": 2}
SCRIPT = "<script>x</script> [[no]] {us}"


@pytest.fixture
def teacher():
    user, client = User.objects.create_user("teacher", is_staff=True), Client()
    user.groups.add(Group.objects.get(name="Teachers"))
    client.force_login(user, "django.contrib.auth.backends.ModelBackend")
    return client


@pytest.fixture
def ely():
    options = {"target": "15", "slam": "none"}
    return Variant.objects.create(name="Ely", slug="ely", options=options, is_published=True)


def write(client, variant, *steps, **fields):
    data = {"title": "Our way", "variant": variant.pk, "position": 1, **fields}
    data |= {"steps-TOTAL_FORMS": len(steps), "steps-INITIAL_FORMS": 0}
    for n, step in enumerate(steps):
        data |= {f"steps-{n}-{name}": value for name, value in ({"number": 1} | step).items()}
    return soup(client.post(f"{ADMIN}add/", data))


def edit(client, **changes):
    page = soup(client.get(f"{ADMIN}{StaffLesson.objects.get().pk}/change/"))
    address, data = submission(page.select_one('[name="_save"]'), **changes)
    return client.post(address, {name: value for name, value in data.items() if value is not None})


def test_a_lesson_is_checked_previewed_published_and_counted(client, teacher, ely):
    write(teacher, ely, COUNT, STEP)
    lesson = StaffLesson.objects.get()
    page = soup(teacher.get(f"{ADMIN}{lesson.pk}/change/"))
    told = {row.b.span["aria-label"]: text(row) for row in page.select("#steps-0 .answers li")}
    assert ": right." in told["three of hearts"]
    assert ": wrong." in told["ace of clubs"]
    address = lesson.get_absolute_url()
    assert soup(teacher.get(address)).select_one(".teaching strong").text == "Look."
    assert client.get(address).status_code == 404
    assert "Our way" not in client.get("/learn/?rules=ely").text

    assert edit(teacher, is_published="on").status_code == 302
    assert LogEntry.objects.count() == 2
    assert "Our way" not in client.get("/learn/").text
    assert "Our way" in text(soup(client.get("/learn/?rules=ely")).select_one("#club"))
    page = soup(client.get(address))
    assert page.select_one("[data-rules]")["data-rules"] == "ely"
    page = press(client, page, "#card-3H")
    page = soup(client.get(page.select_one(".controls .primary")["href"]))
    page = press(client, page, "#check", answer="3H")
    end = soup(client.get(page.select_one(".controls .primary")["href"]))
    assert end.select(".cheer")
    assert press(client, end, ".deal-in button").select(".game")
    assert "Done" in text(soup(client.get("/learn/?rules=ely")).select_one("#club li"))


def test_editing_or_withdrawing_loses_no_progress(client, teacher, ely):
    write(teacher, ely, STEP, is_published="on")
    press(client, soup(client.get(StaffLesson.objects.get().get_absolute_url())), "#card-3H")
    assert edit(teacher, is_published=None, title="Renamed").status_code == 302
    assert not soup(client.get("/learn/?rules=ely")).select("#club")
    edit(teacher, is_published="on", **{"steps-0-text": "New words.", "steps-0-number": 5})
    row = text(soup(client.get("/learn/?rules=ely")).select_one("#club li"))
    assert (row, StepDone.objects.count()) == ("Renamed Done", 1)


@pytest.mark.parametrize(
    ("change", "field", "said"),
    [
        ({"position": TRUMP_IT.replace("8H 3H", "ZH 3H")}, "position", "Line 2"),
        ({"position": f"Rules: smear\n{TRUMP_IT}"}, "position", "Line"),
        ({"position": f"Rules: classic\n{TRUMP_IT}"}, "position", "not the chosen variant's"),
        ({"position": TRUMP_IT.replace("3H", "3C")}, "task", "None of South's cards is sure"),
        ({"task": "pick legal"}, "task", "No answer is wrong"),
        ({"task": "play low"}, "task", "every player's cards"),
        ({"position": ""}, "position", "needs a position"),
        ({"position": "\n" * 2000 + "AH " * 2000}, "position", "at most 4,000"),
        ({"task": ""}, "task", "Choose what"),
    ],
)
def test_what_is_wrong_is_said_beside_its_field(teacher, ely, change, field, said):
    page = write(teacher, ely, STEP, STEP | change)
    assert said in text(page.select_one(f"#steps-1 .field-{field} .errorlist"))
    assert not page.select("#steps-0 .errorlist")
    assert not StaffLesson.objects.exists()


@pytest.mark.parametrize(
    ("field", "words", "advice"),
    [
        ("text", "word " * 70, "more than 60 words"),
        ("then", "We have no smudge here.", 'no "smudge"'),
        ("hint", "Play a red card.", "not their color"),
        ("text", "Trumps are gold.", "leaves that help off"),
    ],
)
def test_style_is_advice_and_no_refusal(teacher, ely, field, words, advice):
    write(teacher, ely, STEP | {field: words})
    page = soup(teacher.get(f"{ADMIN}{StaffLesson.objects.get().pk}/change/"))
    assert advice in text(page.select_one(f"#steps-0 .field-{field} .style-advice"))
    assert "There is advice" in text(page.select_one(".messages"))


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"title": "Our\0way"}, "Null characters"),
        ({"steps-0-position": f"{GUARD}\0"}, "Null characters"),
        ({"steps-0-hint": "\0"}, "Null characters"),
        ({"variant": "1\0"}, "Null characters"),
        ({"other": "\0"}, "null character"),
        ({"steps-TOTAL_FORMS": "10"}, "at most 9 steps"),
        ({"steps-TOTAL_FORMS": "9" * 12}, "at most 9 steps"),
    ],
)
def test_a_nul_or_too_many_steps_is_refused_before_any_work(
    teacher, ely, monkeypatch, change, said
):
    staff_check.worked_out.cache_clear()
    monkeypatch.delattr(Best, "work_out")
    monkeypatch.delattr(Exercise, "work_out")
    data = {"title": "Our way", "variant": ely.pk, "position": 1, "steps-INITIAL_FORMS": 0}
    data |= {"steps-TOTAL_FORMS": 1, "steps-0-number": 1, "steps-0-text": "Mine."}
    data |= {"steps-0-position": GUARD, "steps-0-task": "best move"}
    page = soup(teacher.post(f"{ADMIN}add/", data | change))
    assert said in text(page)
    assert [text(field) for field in page.select(".field-text textarea")] == ["Mine."]
    assert not StaffLesson.objects.exists()


def test_saving_twice_makes_one_lesson(teacher, ely):
    for _ in range(2):
        write(teacher, ely, STEP, COUNT)
    page = soup(teacher.get(f"{ADMIN}{StaffLesson.objects.get().pk}/change/"))
    for _ in range(2):
        assert not press(teacher, page, "[name=_save]", title="New").select(".errorlist")
    assert (StaffStep.objects.count(), LogEntry.objects.count()) == (2, 2)


def test_a_lesson_in_a_draft_variant_says_that_nobody_can_see_it(client, teacher):
    draft = Variant.objects.create(name="Ely", slug="ely", options={"target": "15"})
    write(teacher, draft, STEP, is_published="on")
    lesson = StaffLesson.objects.get()
    assert client.get(lesson.get_absolute_url()).status_code == 404
    page, said = soup(teacher.get(f"{ADMIN}{lesson.pk}/change/")), "because Ely is still a draft"
    assert said in text(page.select_one("#standing"))
    assert said in teacher.get(ADMIN).text


def test_a_step_that_would_now_be_refused_still_opens_and_can_be_withdrawn(client, teacher, ely):
    write(teacher, ely, STEP, is_published="on")
    StaffStep.objects.update(task="choose bidder")
    lesson = StaffLesson.objects.get()
    page = soup(client.get(lesson.get_absolute_url()))
    assert verdict(press(client, page, '[value="West"]')) == "right"
    assert "just as the bidding ends" in teacher.get(f"{ADMIN}{lesson.pk}/change/").text
    assert edit(teacher, is_published=None).status_code == 302
    assert not StaffLesson.objects.get().is_published


def test_an_empty_lesson_is_not_published(teacher, ely):
    assert "needs a step" in text(write(teacher, ely, is_published="on"))


def test_it_keeps_its_rules_until_it_is_checked_under_the_variants_new_ones(client, teacher, ely):
    write(teacher, ely, STEP, is_published="on")
    address = StaffLesson.objects.get().get_absolute_url()
    Variant.objects.filter(pk=ely.pk).update(options={"target": "11"})
    assert "to 15" in text(soup(client.get(address)).select_one(".totals"))
    assert "earlier rules" in teacher.get(ADMIN).text
    assert edit(teacher).status_code == 302
    assert "to 11" in text(soup(client.get(address)).select_one(".totals"))


def test_staff_text_stays_text(client, teacher, ely):
    words = dict.fromkeys(StaffStep.WORDS, SCRIPT) | {"text": f'{SCRIPT} [a](javascript:x "K♥") K♥'}
    write(teacher, ely, STEP | words, title=SCRIPT, summary=SCRIPT, is_published="on")
    page = soup(client.get(StaffLesson.objects.get().get_absolute_url()))
    assert page.select(".teaching .chip")
    hinted = press(client, press(client, page, "#card-AC"), '[value="hint"]')
    for each in (
        page,
        hinted,
        press(client, page, "#card-3H"),
        soup(client.get("/learn/?rules=ely")),
    ):
        assert SCRIPT in text(each.main)
        assert not each.select('main script, [href^="javascript"]')


def test_the_coach_grades_a_step_outside_the_transaction(client, teacher, ely, monkeypatch):
    depth, depths = len(connection.atomic_blocks), []

    def watched(*args):
        depths.append(len(connection.atomic_blocks))
        return set_task(*args)

    staff_check.worked_out.cache_clear()
    monkeypatch.setattr(staff_check, "set_task", watched)
    write(teacher, ely, {"position": GUARD, "task": "best move"}, is_published="on")
    assert depths == [depth]
    page = soup(client.get(StaffLesson.objects.get().get_absolute_url()))
    assert verdict(press(client, page, "#card-JC")) == "wrong"


def test_a_teacher_sees_no_account_and_changes_no_variant(teacher, ely):
    assert not soup(teacher.get("/admin/")).select('[href*="/auth/"], [href*="/axes/"]')
    for address in ("auth/user/", "auth/group/", "axes/accessattempt/", "play/variant/add/"):
        assert teacher.get(f"/admin/{address}").status_code == 403


def test_a_tapped_position_becomes_a_puzzle_with_a_title_and_a_note(client, teacher, ely):
    tapped = "/analyze/?dealer=North&taps=QC+JC+KH+TH+9H+8S+3+pass+pass+pass+AC"
    assert "Make a puzzle" not in client.get(tapped).text
    form = soup(teacher.get(soup(teacher.get(tapped)).select_one('[href^="/admin"]')["href"]))
    press(teacher, form, '[name="_save"]', title=SCRIPT, note=f"So. {SCRIPT}", is_published="on")
    saved = StaffPuzzle.objects.get()
    exercise, page = staff_puzzle(saved).exercise, soup(client.get(saved.get_absolute_url()))
    assert (text(page.h1), "So." in text(page)) == (SCRIPT, False)
    assert f"So. {SCRIPT}" in text(
        give(client, page, exercise, exercise.solution()).select_one(".feedback")
    )


def test_a_puzzle_takes_a_variant_from_the_list(teacher, ely):
    teacher.post(
        "/admin/tutorial/staffpuzzle/add/", {"record": GUARD, "goal": "best", "variant": ely.pk}
    )
    assert staff_puzzle(StaffPuzzle.objects.get()).exercise.view.table.rules == ely.rules


def test_any_move_of_a_review_is_offered_as_a_puzzle(teacher):
    address = teacher.post("/analyze/", {"record": RECORD}).url
    link = soup(teacher.get(address, {"go": 5})).select_one('[href^="/admin"]')["href"]
    view = set_task(
        "best move", read_record(soup(teacher.get(link)).select_one("#id_record").text)
    ).view
    assert (len(view.table.bids), view.table.plays, len(view.cards)) == (4, (), 6)


def test_a_takeaway_and_a_note_take_markdown(client, teacher, ely):
    write(teacher, ely, STEP | {"then": "Keep the **K♥** & smile."}, is_published="on")
    page = press(client, soup(client.get(StaffLesson.objects.get().get_absolute_url())), "#card-3H")
    assert page.select_one(".feedback .takeaway strong .chip")
    assert page.select_one(".feedback")["data-say"].endswith("Keep the king of hearts & smile.")

    fields = {"record": GUARD, "goal": "best", "note": "- *One*\n- Two", "is_published": "on"}
    teacher.post("/admin/tutorial/staffpuzzle/add/", fields)
    saved = StaffPuzzle.objects.get()
    exercise, address = staff_puzzle(saved).exercise, saved.get_absolute_url()
    solved = give(client, soup(client.get(address)), exercise, exercise.solution())
    for page in (solved, soup(client.get(f"{address}study/"))):
        assert page.select_one("main li em").text == "One"


def test_an_answer_goes_to_the_step_that_was_shown_wherever_it_is_now(client, teacher, ely):
    write(teacher, ely, STEP, COUNT, is_published="on")
    first, second = StaffStep.objects.all()
    address = first.lesson.get_absolute_url()
    shown = soup(client.get(address))
    last = soup(client.get(address.replace("/1/", "/2/")))
    edit(teacher, **{"steps-0-number": 3})
    assert verdict(press(client, shown, "#card-3H")) == "right"
    assert StepDone.objects.get().step == str(first.pk)

    second.delete()
    page = press(client, last, "#check", answer="3H")
    assert (verdict(page), StepDone.objects.count()) == (None, 1)
    assert "taken out of the lesson" in text(page)
    assert client.get(last.address, follow=True).status_code == 200
