import pytest
from django.test import Client

from tests.pages import press, soup, text, verdict
from tutorial.lessons import course
from tutorial.models import PuzzleAttempt, StepDone
from tutorial.puzzles import puzzles

pytestmark = pytest.mark.django_db
CHECK = ".controls button"


def give(client, page, exercise, answer):
    """Enters an answer through the page's own controls."""
    if exercise.kind in ("pick", "play", "choose"):
        for value in answer:
            page = press(client, page, f'button[value="{value}"]')
        return page
    if exercise.kind == "score":
        awarded, answer = answer[: len(exercise.points)], answer[len(exercise.points) :]
        named = {page.select_one(f'[value="{value}"]')["name"]: value for value in awarded}
        page = press(client, page, CHECK, **named)
    return press(client, page, CHECK, answer=answer) if answer else page


def a_wrong_answer(exercise):
    return next(a for a in exercise.answers() if exercise.grade(a).verdict == "wrong")


def test_the_whole_course_by_plain_forms():
    client = Client(enforce_csrf_checks=True)
    address = soup(client.get("/")).select_one(".hero a")["href"]
    for lesson in course().values():
        for step in lesson.steps:
            page = give(client, soup(client.get(address)), step.exercise, step.exercise.solution())
            assert verdict(page) == "right", (lesson.slug, step.id)
            address = page.select_one(".controls a")["href"]
    assert address == "/play/"
    assert len(soup(client.get("/learn/")).select(".badge.done")) == len(course())


@pytest.mark.parametrize("slug", course())
def test_every_step_offers_a_reason_a_hint_and_then_the_solution(client, slug):
    for number, step in enumerate(course()[slug].steps, 1):
        page = soup(client.get(f"/learn/{slug}/{number}/"))
        assert not page.select(".help, [data-verdict]")
        page = give(client, page, step.exercise, a_wrong_answer(step.exercise))
        assert verdict(page) == "wrong"
        page = press(client, page, 'button[value="hint"]')
        assert len(text(page.select_one(".feedback"))) > len("Hint Show solution")
        page = press(client, page, 'button[value="solution"]')
        assert page.select_one("[data-solution]")
        assert page.select_one(".controls a")


def test_a_lesson_resumes_at_the_first_step_not_done(client):
    for _ in range(2):
        client.post("/learn/tricks/1/", {"move": "KS"})
    assert StepDone.objects.count() == 1
    assert "2 of" in text(soup(client.get("/learn/tricks/")).h1)
    assert "Continue: Tricks" in text(soup(client.get("/")))
    assert "1 of" in text(soup(Client().get("/learn/tricks/")).h1)


def test_a_question_hides_what_would_answer_it(client):
    assert not soup(client.get("/learn/tricks/3/")).select(".best, .turn")
    assert soup(client.post("/learn/tricks/3/", {"answer": "East"})).select(".laid.right.best")
    assert not soup(client.get("/learn/bidding/5/")).select(".standing, .contract, .turn")
    assert not soup(client.get("/learn/made-or-set/6/")).select(".tally")


def test_a_wrong_number_stays_in_its_box(client):
    page = soup(client.post("/learn/counting-points/2/", {"answer": "6"}))
    assert page.select_one("#number")["value"] == "6"


@pytest.mark.parametrize(
    "data",
    [
        {},
        {"move": "<b>"},
        {"answer": ["x"] * 40},
        {"kept": ["AS", "AS"], "do": "solution"},
        {"kept": "junk", "do": "hint"},
        {"help": "<b>", "do": "what"},
    ],
)
def test_nonsense_gets_a_notice_and_no_verdict(client, data):
    steps = {
        step.exercise.kind: f"/learn/{slug}/{number}/"
        for slug, lesson in course().items()
        for number, step in enumerate(lesson.steps, 1)
    }
    for address in (*steps.values(), "/puzzles/1/"):
        page = soup(client.post(address, data))
        assert page.select_one(".feedback")
        assert not verdict(page)
        assert not page.select(".panel b")


@pytest.mark.parametrize(
    "address", ["/learn/no/", "/learn/tricks/0/", "/learn/tricks/9/", "/puzzles/0/"]
)
def test_what_does_not_exist(client, address):
    assert client.get(address).status_code == 404


def test_every_term_links_to_its_entry(client):
    glossary = soup(client.get("/glossary/"))
    links = [link["href"] for link in soup(client.get("/learn/tricks/")).select("a.term")]
    assert links
    assert all(glossary.select_one(link.removeprefix("/glossary/")) for link in links)


def test_a_wrong_card_in_a_puzzle_is_shown_how_it_is_beaten(client):
    exercise = puzzles()[1].step.exercise
    page = give(client, soup(client.get("/puzzles/1/")), exercise, a_wrong_answer(exercise))
    assert "which is Low" in text(page.select_one('[data-verdict="wrong"]'))
    assert page.select(".line tbody tr")

    page = give(client, press(client, page, '[value="retry"]'), exercise, exercise.solution())
    assert verdict(page) == "right"
    assert page.select_one(".controls a")["href"] == "/puzzles/2/"
    attempt = PuzzleAttempt.objects.get()
    assert (attempt.solved, attempt.right_first_time) == (True, False)
    assert "solved 1 of" in text(soup(client.get("/puzzles/")))


def test_a_puzzle_whose_solution_was_shown_is_not_solved(client):
    client.post("/puzzles/1/", {"do": "solution"})
    assert not PuzzleAttempt.objects.get().solved
