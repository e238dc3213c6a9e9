"""A lesson, read as one article."""

import re

import pytest

from play.engine import PRESETS, Rules
from play.models import Player, Variant
from play.variants.links import write_key
from tests.pages import press, soup, text, verdict
from tests.sweeps import sweep
from tutorial.authoring.content_check import course_faults
from tutorial.course.lessons import CLASSIC, Lesson, course, read_content
from tutorial.models import StaffLesson, StaffStep

pytestmark = pytest.mark.django_db
ODD = Rules().changed({"players": "7", "sides": "solo", "jokers": "2", "trump_by": "name"})
SWEPT = sweep(
    [("classic", "corners"), ("call-partner", "calling-a-partner"), ("cinch", "the-draw")],
    [(game, slug) for game in ("classic", "call-partner") for slug in ("first-hand", "corners")]
    + [("classic", "tricks"), ("classic", "naming-trump"), ("call-partner", "calling-a-partner")]
    + [("cinch", "the-draw"), ("smear", "smearing"), ("ten-point", "scoring-cards")],
)
TRUMP_IT = "Dealer: South\nSouth: 8H 3H 2H 9C KD 6D\nBids: 2 pass pass pass\nPlay:\n"
TRUMP_IT += "AH 5H 6H 8H\nAS 7S KS"
MARKS = ".trump, .best, .standing, .turn, .tally, .card-values, .scorebar, .dealer"


def article(client, slug, key="classic"):
    response = client.get(f"/learn/{slug}/read/?rules={key}")
    assert response.status_code == 200
    return soup(response)


def spoken(element):
    """Gives what a screen reader says of an element, with each card by its name."""
    element = element.__copy__()
    for image in element.select('[role="img"]'):
        image.replace_with(image["aria-label"])
    return text(element).replace(" .", ".").replace(" ,", ",")


def marks(board):
    """Lists a table's cards in sight, and each mark that might tell a learner something."""
    for hidden in board.select("dialog, .calls, .calling"):
        hidden.decompose()
    cards = sorted(card["aria-label"] for card in board.select("[aria-label]:not([role=group])"))
    return cards, [text(mark) for mark in board.select(MARKS)]


def check_article(client, key, lesson):
    """Holds an article to the lesson's own pages, which a learner takes step by step."""
    page = article(client, lesson.slug, key)
    body = page.select_one("article")
    assert not body.select("form, input, dialog, button:not(#print)")
    assert not re.search(r"\b(tap|glows)\b|\[\[|[{}]", text(body), re.IGNORECASE)
    ids = [element["id"] for element in page.select("[id]")]
    assert len(ids) == len({*ids})
    if lesson.is_preview:
        assert len(body.select(".posed")) == len(lesson.steps[0].exercise.solution())
        return
    folded = body.select("details:not([open])")
    assert len(folded) == len(body.select(".answer-key .keyed")) == len(lesson.steps) > 0
    for number, (answer, keyed) in enumerate(zip(folded, body.select(".keyed"), strict=True), 1):
        answer.summary.decompose()
        assert spoken(answer) == spoken(keyed.div) != ""
        step = soup(client.get(f"/learn/{lesson.slug}/{number}/?rules={key}"))
        picture = body.select_one(f"#step-{number} > .picture")
        on_screen = step.select_one(".board")
        if on_screen.select(".felt"):  # the picture lays open what the screen has in its sheets
            for laid_open in picture.select(".line, .shown-cards"):
                laid_open.decompose()
        if on_screen.select(".calling, .calls"):  # these take the place of the seats or the tally
            assert body.select(f"#step-{number} .offered li")
            picture, on_screen = picture.select_one(".hand"), on_screen.select_one(".hand")
        if lesson.steps[number - 1].exercise.view.table.trump is None:
            for empty in on_screen.select(".tally"):  # only a table to play on has it so early
                empty.decompose()
        assert marks(picture) == marks(on_screen), (lesson.slug, number)


@pytest.mark.parametrize(("game", "slug"), SWEPT)
def test_a_picture_shows_no_more_than_its_step_does(client, game, slug):
    check_article(client, game, course(PRESETS[game].rules)[slug])


def test_house_rules_have_their_own_article(client):
    check_article(client, write_key(ODD), course(ODD)["tricks"])


def test_the_lesson_and_its_article_lead_to_each_other(client):
    step = soup(client.get("/learn/tricks/2/?rules=pedro"))
    page = soup(client.get(step.select_one(".masthead .aside")["href"]))
    assert page.select_one("article")["data-rules"] == "pedro"
    assert page.select_one(".button.gold")["href"] == "/learn/tricks/?rules=pedro"
    assert page.select_one("nav .primary")["href"] == "/learn/trumps/read/?rules=pedro"
    assert not Player.objects.exists()


def test_another_games_lesson_opens_in_that_game(client):
    assert client.get("/learn/smearing/read/").url == "/learn/smearing/read/?rules=smear"
    assert client.get("/learn/trix/read/").status_code == 404


def test_a_hand_to_play_out_gives_every_right_start_and_a_line_that_works(client):
    section = article(client, "trumps").select_one("#step-5")
    assert len(section.select(".open-cards")) == 3
    assert spoken(section.details.p) == (
        "Lead the jack of spades. "
        "The ace of spades, the king of spades or the queen of spades is right too."
    )
    page = soup(client.get("/learn/trumps/5/"))
    for row in section.details.select("tbody tr"):
        name = row.td.select_one(".tile")["aria-label"].removesuffix(", trump").capitalize()
        page = press(client, page, f'.hand [aria-label^="{name}"]')
    assert verdict(page) == "right"


def test_the_first_hand_is_told_move_by_move(client):
    page = article(client, "first-hand")
    assert not page.select("details, .answer-key")
    assert [card["aria-label"] for card in page.select(".advised")][:2] == [
        "Ace of hearts, ringed",
        "Eight of spades, ringed",
    ]
    assert (
        "The trick has your eight of spades, West's king of spades, North's three of spades and "
        "East's five of spades. West took the trick"
    ) in spoken(page.select(".passage")[2]).replace("' s", "'s")
    assert "We bid 3 and made it" in text(page.select_one(".summary"))


def test_a_hand_to_score_asks_for_the_points_and_the_totals(client):
    section = article(client, "corners").select_one("#step-6")
    assert "High, Low, Jack and Game. What are the totals" in text(section.select_one(".posed"))
    answer = "High: Them. Low: Them. Jack: Nobody. Game: Us. Totals: Us 7, Them −2."
    assert text(section.details.b) == answer


def test_a_note_names_the_wrong_answer_that_it_is_about(client):
    assert "Not the ace of clubs. An ace ranks" in spoken(article(client, "counting-points").main)
    assert "Not “We win”. Nearly every" in spoken(article(client, "defending-past-21").main)


def test_tricks_that_the_screen_keeps_behind_a_button_are_laid_open(client):
    section = article(client, "reading-the-table").select_one("#step-1")
    step = soup(client.get("/learn/reading-the-table/1/"))
    assert spoken(section.select_one(".line tbody")) == spoken(step.select_one("#last-trick tbody"))
    assert "Tap Tricks" in text(step)
    assert "Tap Tricks" not in text(section)


def test_words_for_the_screen_need_a_case_for_paper():
    data = read_content("lessons/tricks")
    data["step"][0]["ask"] = "Tap a spade."
    faults = "\n".join(course_faults([Lesson("tricks", data, CLASSIC)]))
    assert 'Its article would say "Tap"' in faults


def test_a_staff_lesson_has_an_article_that_follows_its_edits(client, admin_client):
    ely = Variant.objects.create(name="Ely", slug="ely", is_published=True)
    lesson = StaffLesson.objects.create(title='"Ours" <i>', variant=ely)
    words = {"text": "**Look** <script>x</script> [[no]]", "then": "<i>So.</i>"}
    StaffStep.objects.create(lesson=lesson, record=TRUMP_IT, task="pick take-trick", **words)
    assert client.get(f"/learn/{lesson.slug}/read/").status_code == 404
    page = article(admin_client, lesson.slug)
    assert page.title.text.startswith('"Ours" <i>: how to play Ely')
    assert page.select_one(".prose strong").text == "Look"
    assert "<script>x</script> [[no]]" in text(page.article)
    assert not page.select("article script, article details i")
    answer = spoken(page.details)
    assert re.search(
        r"Play the (two|three) of hearts\..* The (two|three) of hearts is right", answer
    )

    StaffLesson.objects.update(is_published=True)
    StaffStep.objects.update(text="Changed.")
    assert "Changed." in text(article(client, lesson.slug).article)
