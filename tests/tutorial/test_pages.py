import pytest
from django.test import Client

from play.engine import SUITS, read_card
from play.models import SavedGame
from tests.pages import LEGAL_MOVE, press, soup, text, verdict
from tests.sweeps import sweep
from tests.tutorial.answering import a_wrong_answer, give
from tutorial.course.lessons import course, units
from tutorial.models import StepDone

pytestmark = pytest.mark.django_db


@pytest.mark.thorough
def test_the_whole_course_by_plain_forms():
    client = Client(enforce_csrf_checks=True)
    asked = soup(client.get(soup(client.get("/")).select_one(".hero a")["href"]))
    address = press(client, asked, 'button[value="classic"]').address
    for unit in units().values():
        for lesson in unit.lessons:
            for step in lesson.steps[: sweep(2, None)]:
                page = soup(client.get(address))
                page = give(client, page, step.exercise, step.exercise.solution())
                assert verdict(page) == "right", (lesson.slug, step.id)
                address = page.select_one(".controls a")["href"]
            end = soup(client.get(sweep(f"/learn/{lesson.slug}/end/", address)))
            assert lesson.follows_the_rules or end.select('a[href^="/puzzles/next/?theme="]')
            address = end.select_one(".onward-link a")["href"]
        result = take_check(client, address, unit)
        assert not result.select("#revisit")
        onward = result.select_one('.actions a[href^="/learn/"]')
        address = onward and onward["href"]
    assert address is None
    assert len(soup(client.get("/learn/")).select(".badge.done")) == len(course()) == 29


def take_check(client, address, unit, missing=()):
    for lesson, step in unit.questions:
        exercise = step.exercise
        answer = a_wrong_answer(exercise) if lesson.slug in missing else exercise.solution()
        page = give(client, soup(client.get(address, follow=True)), exercise, answer)
        assert not page.select('[value="retry"], button[value="hint"]')
        address = page.select_one(".controls a")["href"]
    return soup(client.get(address))


def test_a_check_shows_what_to_revisit_and_where_to_start(client):
    address = soup(client.get("/learn/")).select_one('.lede a[href^="/checks/"]')["href"]
    result = take_check(client, address, units()["first-game"], missing=["made-or-set"])
    assert text(result.h1) == "7 of 8 right"
    assert [link["href"] for link in result.select("#revisit a")] == ["/learn/made-or-set/"]
    assert soup(client.get("/")).select_one(".doors a")["href"] == "/learn/made-or-set/"

    asked = soup(client.get(result.select_one('a[href$="/again/"]')["href"]))
    assert text(soup(client.get(address)).h1) == "7 of 8 right"
    assert "1 of 8" in text(press(client, asked, ".actions button").h1)


def labels(client):
    rows = soup(client.get("/learn/")).select('.rows a[href^="/learn/"]:has(small)')
    return {row["href"].split("/")[2]: text(row.select("small")[-1]) for row in rows}


def test_a_retake_never_takes_back_a_pass(client):
    unit, address = units()["first-game"], "/checks/first-game/"
    take_check(client, address, unit, missing=["made-or-set"])
    client.post(address)
    assert labels(client)["tricks"] == "Passed"
    result = take_check(client, address, unit, missing=["tricks"])
    missed = len(course()["tricks"].checks)
    assert text(result.h1) == f"{8 - missed} of 8 right"
    assert {labels(client)[lesson.slug] for lesson in unit.lessons[1:]} == {"Passed"}


def test_revisit_goes_when_the_lesson_is_gone_through_again(client):
    lesson, _ = units()["first-game"].questions[0]
    for _ in range(2):  # before the lesson was ever done, and after
        client.post("/checks/first-game/")
        client.post("/checks/first-game/1/", {"do": "solution"})
        for number in range(1, len(lesson.steps) + 1):
            assert labels(client)[lesson.slug] == "Revisit"
            client.post(f"/learn/{lesson.slug}/{number}/", {"do": "solution"})
        assert labels(client)[lesson.slug] == "Done"


def test_next_lesson_skips_those_that_are_passed(client):
    def after(slug):
        return soup(client.get(f"/learn/{slug}/end/")).select_one(".onward-link a")["href"]

    take_check(client, "/checks/first-game/", units()["first-game"], missing=["made-or-set"])
    assert after("tricks") == "/learn/made-or-set/1/"
    assert after("made-or-set") == f"/learn/{list(units().values())[1].lessons[0].slug}/1/"


def test_only_the_first_answer_in_a_check_counts(client):
    lesson, step = units()["bidding"].questions[0]
    for answer in (a_wrong_answer(step.exercise), step.exercise.solution()):
        posted = soup(client.post("/checks/bidding/1/", {"answer": answer}))
    for page in (posted, soup(client.get("/checks/bidding/1/"))):
        assert "You missed this" in text(page.select_one(".panel"))
        assert not page.select('[data-verdict="right"], [name="answer"]')
        assert page.select_one(".controls a")["href"] == "/checks/bidding/"
    assert "Revisit" in text(soup(client.get("/learn/")).select_one(f'[href*="{lesson.slug}"]'))


@pytest.mark.parametrize("slug", course())
def test_a_lesson_ends_with_hands_that_use_its_idea(client, slug):
    hands = course()[slug].hands
    end = soup(client.get(f"/learn/{slug}/end/"))
    for _ in range(2):  # a double click
        page = press(client, end, ".deal-in button")
    assert page.select_one(f'a[href="/learn/{slug}/end/?rules=classic"]')
    assert SavedGame.objects.count() == 1
    assert is_dealt(SavedGame.objects.get(), hands.practice.holdings)


def is_dealt(saved, holdings):
    dealt = dict(zip(saved.rules.seat_names, saved.current().hand.dealt, strict=True))
    wanted = [(seat, rank) for seat, ranks in holdings.items() for rank in ranks.split()]
    return any(all(read_card(r + suit) in dealt[seat] for seat, r in wanted) for suit in SUITS)


def test_a_new_deal_keeps_the_lessons_cards(client):
    page = press(client, soup(client.get("/learn/the-jack/end/")), ".deal-in button")
    while not page.select("#result"):
        page = press(client, page, LEGAL_MOVE)
    press(client, page, '[value="deal"]')
    saved = SavedGame.objects.get()
    assert len(saved.hands) == 2
    assert is_dealt(saved, {"South": "J 8 5"})


@pytest.mark.parametrize("slug", list(course())[:: sweep(5, 1)])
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
    assert not soup(client.get("/learn/the-draw-and-the-off-jack/3/")).select(".tally")
    assert not soup(client.get("/learn/corners/6/")).select(".tally")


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
        {"watch": "<b> 0"},
        {"watch": "AS 99"},
    ],
)
def test_nonsense_gets_a_notice_and_no_verdict(client, data):
    steps = {
        step.exercise.kind: f"/learn/{slug}/{number}/"
        for slug, lesson in course().items()
        for number, step in enumerate(lesson.steps, 1)
    }
    for address in (*steps.values(), "/puzzles/1/", "/drills/count-game/1/"):
        page = soup(client.post(address, data))
        assert page.select_one(".feedback")
        assert not verdict(page)
        assert not page.select(".panel b")


@pytest.mark.parametrize(
    "address",
    [
        "/learn/no/",
        "/learn/tricks/0/",
        "/learn/tricks/9/",
        "/learn/no/end/",
        "/checks/no/",
        "/checks/bidding/9/",
    ],
)
def test_what_does_not_exist(client, address):
    assert client.get(address).status_code == 404


def test_every_term_links_to_its_entry(client):
    glossary = soup(client.get("/glossary/"))
    links = [link["href"] for link in soup(client.get("/learn/tricks/")).select("a.term")]
    assert links
    assert all(glossary.select_one(link.removeprefix("/glossary/")) for link in links)
